target_sources(libdungeon PRIVATE carved_map.cpp door_rules.cpp floor.cpp library.cpp orientation.cpp
                                  recipe_rooms.cpp)
