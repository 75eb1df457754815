add_library(floor_art INTERFACE)
add_library(dungeon::art ALIAS floor_art)
target_link_libraries(floor_art INTERFACE dungeon::plugin_api Qt6::Gui)
