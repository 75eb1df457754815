target_sources(libdungeon PRIVATE
    carved_map.cpp
    floor.cpp
    graph_outline.cpp
    library.cpp
    orientation.cpp
    recipe_rooms.cpp
    room.cpp
    room_index.cpp
    room_rules.cpp
    wording.cpp)
