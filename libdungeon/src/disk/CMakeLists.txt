target_sources(libdungeon PRIVATE files.cpp temporary_file.cpp)
