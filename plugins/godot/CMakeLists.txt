add_plugin(godot_plugin LIBRARIES dungeon::art dungeon::reading
           SOURCES godot_plugin.cpp node_outline.cpp node_properties.cpp placed_nodes.cpp project.cpp
                   resource_text.cpp room_reader.cpp scene_tree.cpp tile_layers.cpp tile_sets.cpp
                   scene_files.cpp scene_text.cpp write_instances.cpp write_nodes.cpp write_scene.cpp
                   write_tiles.cpp)
# The sources share their headers, so together they compile much faster.
set_target_properties(godot_plugin PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
