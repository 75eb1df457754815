# The programs, their plugins, and the libraries that they need.
set(runtime_folder ${private_folder}/runtime)
install(TARGETS ${programs} RUNTIME DESTINATION bin)
install(TARGETS ${plugins} LIBRARY DESTINATION ${private_folder}/plugins)

if(WIN32)
    include(utf8.cmake)
    use_utf8(dungeon)
endif()

if(LINUX)
    set_target_properties(${programs} PROPERTIES INSTALL_RPATH "$ORIGIN/../${runtime_folder}")
    set_target_properties(${plugins} PROPERTIES INSTALL_RPATH "$ORIGIN/../runtime")
    # A path that the install has to rewrite is padded with entries that mean the working folder.
    set_target_properties(${programs} ${plugins} PROPERTIES BUILD_WITH_INSTALL_RPATH ON
                          INSTALL_RPATH_USE_LINK_PATH ON)
endif()

# The system's C++ library may be older than the compiler. It cannot be linked statically, as
# streams and exceptions pass between the programs and their plugins.
if(LINUX AND DUNGEON_CARRY_LIBSTDCXX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    foreach(library libstdc++.so.6 libgcc_s.so.1)
        find_file(${library}_FILE ${library} PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
                  NO_DEFAULT_PATH REQUIRED)
        add_custom_command(OUTPUT ${library} DEPENDS ${${library}_FILE} VERBATIM
                           COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${library} ${${library}_FILE})
        target_sources(shipped PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${library})
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${library} DESTINATION ${runtime_folder})
    endforeach()
endif()

if(DUNGEON_DEPLOY_QT)
    list(TRANSFORM plugins REPLACE ".+" "${private_folder}/plugins/$<TARGET_FILE_NAME:\\0>"
         OUTPUT_VARIABLE plugin_files)
    list(JOIN plugin_files " " plugin_files)
    # The command draws pictures with no display.
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QOffscreenIntegrationPlugin
            DESTINATION plugins/platforms)
    install(CODE "
        set(QT_DEPLOY_LIB_DIR ${runtime_folder})
        include(\"${QT_DEPLOY_SUPPORT}\")
        qt_deploy_runtime_dependencies(
            EXECUTABLE bin/$<TARGET_FILE_NAME:dungeon-editor>
            ADDITIONAL_EXECUTABLES bin/$<TARGET_FILE_NAME:dungeon>
            ADDITIONAL_MODULES ${plugin_files}
            GENERATE_QT_CONF NO_TRANSLATIONS)")
endif()
