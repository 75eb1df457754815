add_plugin(godot_plugin LIBRARIES Qt6::Gui SOURCES godot_plugin.cpp node_properties.cpp project.cpp
           resource_text.cpp room_reader.cpp scene_tree.cpp tile_sets.cpp)
