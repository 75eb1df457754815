cmake_minimum_required(VERSION 4.4)
project(DungeonEditor VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "GCC 16 is needed, and ${CMAKE_CXX_COMPILER} is "
                        "${CMAKE_CXX_COMPILER_VERSION}. Set CXX, and configure with --fresh.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and the scan reads each source once more.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this, ccache passes over every source that has a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

add_subdirectory(libdungeon)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Concurrent Test)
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

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
