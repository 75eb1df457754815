find_package(Threads REQUIRED)

add_library(room_import STATIC
            candidates.cpp clue.cpp door_guess.cpp doors.cpp exported_floors.cpp filler.cpp
            footprint.cpp found_room.cpp guess.cpp import.cpp link.cpp markers.cpp non_rooms.cpp
            sources.cpp start_room.cpp survey.cpp wall_guess.cpp walls.cpp words.cpp)
add_library(dungeon::import ALIAS room_import)
target_link_libraries(room_import PUBLIC dungeon::plugin_api PRIVATE Threads::Threads)
target_precompile_headers(room_import REUSE_FROM core_headers)
# The sources share their headers, so together they compile much faster.
set_target_properties(room_import PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
