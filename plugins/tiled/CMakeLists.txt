find_package(ZLIB REQUIRED)
# Not every system has a CMake package for zstd.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

add_plugin(tiled_plugin
           SOURCES cell_data.cpp fitted_tileset.cpp json_writer.cpp map_reader.cpp
                   map_writer.cpp node.cpp object_reader.cpp object_writer.cpp property_reader.cpp property_writer.cpp
                   shared_files.cpp tiled_plugin.cpp tileset_reader.cpp tileset_writer.cpp
                   xml_reader.cpp xml_writer.cpp
           LIBRARIES dungeon::art dungeon::reading ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(tiled_plugin SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
# The sources are small and share their headers, so as one they compile much faster.
set_target_properties(tiled_plugin PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
