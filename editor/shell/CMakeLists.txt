add_editor_library(editor_shell
    SOURCES banner.cpp command_palette.cpp commands.cpp features.cpp main_window.cpp
            start_page.cpp style.cpp undo_keys.cpp window_commands.cpp workspace.cpp
            files/file_dialogs.cpp files/files.cpp files/outside_changes.cpp files/recent_files.cpp
            files/recovery_offer.cpp files/samples.cpp files/saver.cpp
    LIBRARIES editor_audit editor_import editor_preview editor_recipes editor_rooms)

add_dependencies(editor_shell dungeon_plugins)

file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/*.dungeon.json)
qt_add_resources(editor_shell samples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${samples})

add_executable(dungeon-editor WIN32 main.cpp)
target_compile_definitions(dungeon-editor PRIVATE DUNGEON_VERSION="${PROJECT_VERSION}")
target_link_libraries(dungeon-editor PRIVATE editor_shell)
