target_sources(libdungeon PRIVATE
    comments.cpp
    files.cpp
    floor_reader.cpp
    floor_writer.cpp
    json_document.cpp
    json_reading.cpp
    json_writer.cpp
    library_format.cpp
    library_paths.cpp
    library_reader.cpp
    library_writer.cpp
    recipe_reader.cpp
    source_map.cpp
    temporary_file.cpp)
