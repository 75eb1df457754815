target_sources(libdungeon PRIVATE
    comments.cpp
    floor_writer.cpp
    library_format.cpp
    library_paths.cpp
    library_reader.cpp
    library_writer.cpp
    reading.cpp
    recipe_reader.cpp
    saved_floor_checks.cpp)
