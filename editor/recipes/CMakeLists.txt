add_editor_library(editor_recipes
    SOURCES count_box.cpp form.cpp form_view.cpp graph_diagram.cpp graph_editor.cpp
            graph_item_form.cpp graph_layout.cpp graph_page.cpp graph_painter.cpp graph_view.cpp
            node_canvas.cpp pick_box.cpp recipe_box.cpp recipe_edits.cpp recipe_form.cpp
            recipe_page.cpp
    LIBRARIES editor_rooms)
