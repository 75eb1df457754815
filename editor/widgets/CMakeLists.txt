add_editor_library(editor_widgets
    SOURCES art_backdrop.cpp controls.cpp count_box.cpp empty_state.cpp fields.cpp icons.cpp
            pan_zoom_view.cpp placard.cpp recipe_box.cpp room_painter.cpp theme.cpp tile_grid.cpp
            toast.cpp tooltips.cpp workbench.cpp
    LIBRARIES editor_document editor_edits dungeon::art Qt6::Widgets Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(editor_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
