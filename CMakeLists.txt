cmake_minimum_required(VERSION 4.4)
include(libdungeon/cmake/version.cmake)
project(DungeonEditor VERSION ${DUNGEON_VERSION} LANGUAGES CXX)

option(DUNGEON_EDITOR "Build the editor, the command and the plugins, which need Qt"
       ${PROJECT_IS_TOP_LEVEL})
set(DUNGEON_SANITIZE "" CACHE STRING "Sanitizers for all code, as Clang's -fsanitize takes them")

include(libdungeon/cmake/settings.cmake)
if(DUNGEON_SANITIZE)
    # The checks vptr and function compare types by address, and each plugin has its own.
    add_compile_options(-fsanitize=${DUNGEON_SANITIZE} -fno-sanitize=vptr,function
                        -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${DUNGEON_SANITIZE})
endif()
if(NOT DUNGEON_EDITOR)
    add_subdirectory(libdungeon)
    return()
endif()

# The programs have the solver linked in, and the same layout when built as when installed.
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_INSTALL_LIBDIR lib)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_subdirectory(libdungeon)
if(DUNGEON_SANITIZE)
    target_compile_options(libdungeon PRIVATE -O1) # The search is too slow to test otherwise.
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Test)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH)

# Reading the standard library and Qt is most of the work of compiling a source, so it is done once.
# A target takes these with target_precompile_headers(NAME REUSE_FROM core_headers).
function(add_precompiled_headers name module)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC ${PROJECT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${module})
    target_precompile_headers(${name} PRIVATE <algorithm> <filesystem> <functional> <map> <memory>
                              <set> <span> <sstream> <QCoreApplication> <QDir> <QRect> <QVariant>
                              ${ARGN})
endfunction()
add_precompiled_headers(core_headers Qt6::Core)
add_precompiled_headers(widget_headers Qt6::Widgets <QAction> <QApplication> <QBoxLayout> <QLabel>
                        <QMouseEvent> <QPainter> <QTimer> <QToolButton> <QUndoStack>)

add_subdirectory(plugins)
add_subdirectory(editor)
add_subdirectory(resources/packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
