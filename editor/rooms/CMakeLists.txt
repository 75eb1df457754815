add_editor_library(editor_rooms
    SOURCES rooms_feature.cpp
            canvas/finding_marks.cpp canvas/ghosts.cpp canvas/room_canvas.cpp canvas/room_page.cpp
            canvas/room_strip.cpp
            library/library_page.cpp library/tileset_picker.cpp
            list/clipboard.cpp list/room_list.cpp list/room_list_model.cpp list/room_list_view.cpp
            model/drawing.cpp model/shapes.cpp model/sheet.cpp
            properties/item_forms.cpp properties/properties_panel.cpp properties/property_form.cpp
            properties/property_table.cpp properties/room_form.cpp properties/table.cpp
            tools/item_tools.cpp tools/overlay.cpp tools/paint_tools.cpp tools/select_tool.cpp
            tools/tool_options.cpp
    LIBRARIES editor_widgets)
