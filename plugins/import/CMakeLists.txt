add_library(room_import STATIC candidates.cpp clue.cpp doors.cpp footprint.cpp found_room.cpp
                               guess.cpp import.cpp link.cpp markers.cpp sources.cpp
                               survey.cpp walls.cpp words.cpp)
add_library(dungeon::import ALIAS room_import)
target_link_libraries(room_import PUBLIC dungeon::plugin_api)
target_precompile_headers(room_import REUSE_FROM core_headers)
