# What a plugin outside this tree is built against.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/dungeon-editor)
set(package_folder lib/cmake/DungeonEditor)

set_target_properties(plugin_api PROPERTIES OUTPUT_NAME dungeon-plugin-api)
set_target_properties(floor_art PROPERTIES OUTPUT_NAME dungeon-art EXPORT_NAME art)
install(TARGETS plugin_api floor_art EXPORT DungeonEditor INCLUDES DESTINATION ${headers})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/plugins/api ${PROJECT_SOURCE_DIR}/plugins/art
        DESTINATION ${headers} FILES_MATCHING PATTERN *.h)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/plugins/example/
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libdungeon-dev/examples/plugin)

install(EXPORT DungeonEditor NAMESPACE dungeon:: FILE DungeonEditorTargets.cmake
        DESTINATION ${package_folder})
configure_package_config_file(DungeonEditorConfig.cmake.in DungeonEditorConfig.cmake
                              INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(DungeonEditorConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/DungeonEditorConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/DungeonEditorConfigVersion.cmake
        DESTINATION ${package_folder})
