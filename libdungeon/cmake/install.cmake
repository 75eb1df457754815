include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dungeon)

install(TARGETS libdungeon dungeon_c EXPORT dungeon
        LIBRARY COMPONENT library NAMELINK_COMPONENT development
        RUNTIME COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/dungeon TYPE INCLUDE)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libdungeon-dev)

install(EXPORT dungeon NAMESPACE dungeon:: FILE dungeon-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(dungeon-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/dungeon-config.cmake ${PROJECT_BINARY_DIR}/dungeon-config-version.cmake
        DESTINATION ${package_folder})

# The editor's Debian packages have no folder for each architecture, and Debian then wants these
# files in share.
set(pkg_config_parent LIBDIR)
if(DUNGEON_EDITOR)
    set(pkg_config_parent DATADIR)
endif()
foreach(folder LIBDIR INCLUDEDIR)
    file(RELATIVE_PATH relative_${folder} ${CMAKE_INSTALL_FULL_${pkg_config_parent}}/pkgconfig
         ${CMAKE_INSTALL_FULL_${folder}})
endforeach()
function(install_pkg_config name api)
    list(JOIN ARGN " " private_libraries)
    configure_file(cmake/dungeon.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc
            DESTINATION ${CMAKE_INSTALL_${pkg_config_parent}}/pkgconfig)
endfunction()
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(TRANSFORM runtime PREPEND -l)
install_pkg_config(dungeon "C++ and C" ${runtime} ${CMAKE_THREAD_LIBS_INIT})
install_pkg_config(dungeon-c "C")
