add_editor_library(editor_import
    SOURCES clue_list.cpp import_dialog.cpp import_feature.cpp live_links.cpp source_view.cpp
    LIBRARIES editor_widgets dungeon::import)
