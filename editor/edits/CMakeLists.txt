add_editor_library(editor_edits
    SOURCES graph_layout.cpp library_edits.cpp recipe_edits.cpp
    LIBRARIES dungeon::dungeon Qt6::Gui)
