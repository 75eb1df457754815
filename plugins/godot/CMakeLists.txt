add_plugin(godot_plugin LIBRARIES dungeon::art
           SOURCES godot_plugin.cpp node_properties.cpp project.cpp resource_text.cpp room_reader.cpp
                   scene_tree.cpp tile_sets.cpp
                   scene_files.cpp scene_text.cpp write_instances.cpp write_nodes.cpp write_scene.cpp
                   write_tiles.cpp)
