target_sources(libdungeon PRIVATE document.cpp parser.cpp source_map.cpp writer.cpp)
