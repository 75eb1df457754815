find_package(CLI11 REQUIRED)

add_executable(dungeon
    arguments.cpp
    audit_command.cpp
    audit_page.cpp
    audit_text.cpp
    explain.cpp
    formats_command.cpp
    generate_command.cpp
    import_command.cpp
    installed_formats.cpp
    library_file.cpp
    main.cpp
    page_art.cpp
    parser.cpp
    plan_arguments.cpp
    reference_commands.cpp
    sweep_command.cpp
    sweep_text.cpp
    text_table.cpp
    terminal.cpp
    verify_command.cpp)
target_include_directories(dungeon PRIVATE ..)
target_compile_definitions(dungeon PRIVATE DUNGEON_VERSION="${PROJECT_VERSION}")
target_link_libraries(dungeon PRIVATE dungeon::plugin_api dungeon::import CLI11::CLI11)
target_precompile_headers(dungeon REUSE_FROM core_headers)
add_dependencies(dungeon dungeon_plugins)
