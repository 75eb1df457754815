# What `cmake --install` installs beside libdungeon, and the packages.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

option(DUNGEON_DEPLOY_QT "Install Qt's libraries with the programs" ${WIN32})
option(DUNGEON_CARRY_LIBSTDCXX "On Linux, install GCC's C++ library with the programs" ON)

set(private_folder lib/dungeon)
set(data_folder ${CMAKE_INSTALL_DATADIR}/dungeon-editor)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/dungeon-editor)
set(programs dungeon dungeon-editor)
get_target_property(plugins dungeon_plugins MANUALLY_ADDED_DEPENDENCIES)

# All that is installed, without the tests.
add_custom_target(shipped ALL)
add_dependencies(shipped ${programs} dungeon_c floor_art)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
include(programs.cmake)
install(DIRECTORY ../samples ../schemas DESTINATION ${data_folder})
install(FILES ${PROJECT_SOURCE_DIR}/plugins/tiled/extension/dungeon-editor.js
        DESTINATION ${data_folder}/add-ons/tiled)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/plugins/godot/demo/ DESTINATION ${data_folder}/add-ons/godot
        PATTERN .godot EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${doc_folder}/manual)
if(UNIX)
    include(desktop.cmake)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
include(plugin_kit.cmake)

include(packages.cmake)
