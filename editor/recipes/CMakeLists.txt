add_editor_library(editor_recipes
    SOURCES form.cpp form_view.cpp graph_diagram.cpp graph_editor.cpp graph_item_form.cpp
            graph_page.cpp graph_painter.cpp graph_view.cpp node_canvas.cpp pick_box.cpp
            recipe_form.cpp recipe_page.cpp recipes_feature.cpp
    LIBRARIES editor_widgets)
