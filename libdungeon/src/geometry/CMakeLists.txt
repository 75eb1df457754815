target_sources(libdungeon PRIVATE box_index.cpp overlap.cpp room_shape.cpp)
