# One archive of everything, and a Debian package for each component.
set(CPACK_PACKAGE_NAME dungeon-editor)
set(CPACK_PACKAGE_VENDOR "The Dungeon Editor contributors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <nobody@dungeon-editor.invalid>"
    CACHE STRING "The maintainer that the packages name")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dungeon floors from hand-drawn rooms")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER "dungeon-editor-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
    set(CPACK_GENERATOR TGZ DEB)
else()
    set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(copyright.in copyright @ONLY)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

function(add_debian_package component name section description)
    string(TOUPPER ${component} key)
    set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${name} PARENT_SCOPE)
    set(CPACK_DEBIAN_${key}_PACKAGE_SECTION ${section} PARENT_SCOPE)
    set(CPACK_DEBIAN_${key}_DESCRIPTION "${description}" PARENT_SCOPE)

    set(folder ${CMAKE_INSTALL_DATADIR}/doc/${name})
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${component})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${folder})
    if(LINUX)
        configure_file(changelog.in ${name}.changelog @ONLY)
        install_output(${folder}/changelog.gz "gzip -9nc ${name}.changelog"
                       ${CMAKE_CURRENT_BINARY_DIR}/${name}.changelog)
    endif()
endfunction()

add_debian_package(editor dungeon-editor devel
"Level designers draw rooms with doors, audit them, and preview floors and
export them for Tiled, LDtk, Godot or any other engine. This package has
the editor, the dungeon command, their plugins, samples and add-ons.")
# Qt loads these by itself, so no scan of the programs finds them.
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "qt6-wayland, fonts-dejavu-core")

add_debian_package(library libdungeon-c0 libs
"The solver of Dungeon Editor, for games that build their floors as they run.
This package has the shared library with the C API.")
# CPack's own list would also offer the editor's private C++ library to other packages.
configure_file(shlibs.in shlibs @ONLY NO_SOURCE_PERMISSIONS)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs)

add_debian_package(development libdungeon-dev libdevel
"The solver of Dungeon Editor, for games that build their floors as they run.
This package has the headers, static libraries and examples for C, C++ and
C#, and for writing plugins for the editor.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "libdungeon-c0 (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SUGGESTS qt6-base-dev)

include(CPack)
