add_library(room_import INTERFACE)
add_library(dungeon::import ALIAS room_import)
target_link_libraries(room_import INTERFACE dungeon::plugin_api)
