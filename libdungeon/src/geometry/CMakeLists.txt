target_sources(libdungeon PRIVATE overlap.cpp room_shape.cpp)
