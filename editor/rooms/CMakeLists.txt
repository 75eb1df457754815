add_editor_library(editor_rooms
    SOURCES clipboard.cpp drawing.cpp finding_marks.cpp ghosts.cpp item_forms.cpp item_tools.cpp
            library_page.cpp overlay.cpp paint_tools.cpp properties_panel.cpp
            property_form.cpp property_table.cpp room_canvas.cpp room_form.cpp room_list.cpp
            room_list_model.cpp room_list_view.cpp room_page.cpp room_strip.cpp rooms_feature.cpp
            select_tool.cpp shapes.cpp sheet.cpp table.cpp tileset_picker.cpp tool_options.cpp
    LIBRARIES editor_widgets)
