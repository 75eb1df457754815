add_editor_library(editor_widgets
    SOURCES art_backdrop.cpp
            controls.cpp empty_state.cpp icons.cpp pan_zoom_view.cpp placard.cpp room_painter.cpp
            theme.cpp tile_grid.cpp toast.cpp tooltips.cpp
    LIBRARIES editor_document dungeon::art Qt6::Widgets Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(editor_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
