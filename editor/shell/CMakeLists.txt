add_editor_library(editor_shell
    SOURCES commands.cpp features.cpp main_window.cpp style.cpp workspace.cpp
    LIBRARIES editor_widgets)

add_executable(dungeon-editor WIN32 main.cpp)
target_compile_definitions(dungeon-editor PRIVATE DUNGEON_VERSION="${PROJECT_VERSION}")
target_link_libraries(dungeon-editor PRIVATE editor_shell)
