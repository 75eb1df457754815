target_sources(libdungeon PRIVATE door_rules.cpp floor.cpp library.cpp orientation.cpp
                                  recipe_rooms.cpp)
