# The desktop entry, the file type, man pages and completions.
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES dungeon-editor.desktop DESTINATION ${share}/applications)
install(FILES dungeon-editor.xml DESTINATION ${share}/mime/packages)
install(FILES ../icons/app.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME dungeon-editor.svg)

# Installs, as `path`, what the shell command prints.
function(install_output path command)
    string(MAKE_C_IDENTIFIER ${path} file)
    add_custom_command(OUTPUT ${file} COMMAND sh -c "${command} > ${file}" DEPENDS ${ARGN} VERBATIM)
    target_sources(shipped PRIVATE ${file})
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET path FILENAME name)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder} RENAME ${name})
endfunction()

set(dungeon "'$<TARGET_FILE:dungeon>'")
set(man ${CMAKE_INSTALL_MANDIR}/man1)
install_output(${share}/bash-completion/completions/dungeon "${dungeon} completions bash" dungeon)
install_output(${share}/zsh/vendor-completions/_dungeon "${dungeon} completions zsh" dungeon)
install_output(${share}/fish/vendor_completions.d/dungeon.fish "${dungeon} completions fish" dungeon)
install_output(${man}/dungeon.1.gz "${dungeon} manual > dungeon.1 && gzip -9nc dungeon.1" dungeon)
configure_file(dungeon-editor.1.in dungeon-editor.1 @ONLY)
install_output(${man}/dungeon-editor.1.gz "gzip -9nc dungeon-editor.1"
               ${CMAKE_CURRENT_BINARY_DIR}/dungeon-editor.1)
