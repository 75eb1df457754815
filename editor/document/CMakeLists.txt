add_editor_library(editor_document
    SOURCES disk_watch.cpp document.cpp file_watch.cpp latest_worker.cpp live_audit.cpp patch.cpp
            recovery.cpp selection.cpp
    LIBRARIES dungeon::dungeon Qt6::Gui)
