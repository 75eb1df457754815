add_library(floor_art STATIC art_painter.cpp auto_tiles.cpp builtin_sheets.cpp doorway_patches.cpp
                             floor_art.cpp floor_facts.cpp layer_stack.cpp linked_room.cpp
                             placement.cpp room_pieces.cpp value_tiles.cpp)
add_library(dungeon::art ALIAS floor_art)
target_link_libraries(floor_art PUBLIC dungeon::plugin_api Qt6::Gui)
target_precompile_headers(floor_art REUSE_FROM core_headers)
