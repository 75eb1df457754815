add_editor_library(editor_document
    SOURCES document.cpp latest_worker.cpp live_audit.cpp patch.cpp selection.cpp
    LIBRARIES dungeon::dungeon Qt6::Gui)
