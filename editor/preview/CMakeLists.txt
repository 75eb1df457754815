add_editor_library(editor_preview
    SOURCES bookmark.cpp cell_raster.cpp floor_look.cpp floor_page.cpp floor_painter.cpp
            floor_scene.cpp floor_view.cpp
            gallery.cpp preview_feature.cpp preview_model.cpp preview_panel.cpp replay.cpp
            replay_page.cpp replay_view.cpp seed_bar.cpp style_menu.cpp
            export/export_controller.cpp export/export_dialog.cpp export/export_job.cpp
            sweep/histogram.cpp sweep/sweep_page.cpp sweep/sweep_results.cpp
    LIBRARIES editor_widgets dungeon::import)
add_dependencies(editor_preview dungeon_plugins)
