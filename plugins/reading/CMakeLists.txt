find_package(nlohmann_json 3.10 REQUIRED)

add_library(source_reading STATIC json_file.cpp json_limits.cpp source_file.cpp tilesets.cpp)
add_library(dungeon::reading ALIAS source_reading)
target_link_libraries(source_reading PUBLIC dungeon::plugin_api Qt6::Gui
                      PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(source_reading REUSE_FROM core_headers)
set_target_properties(source_reading PROPERTIES UNITY_BUILD ON)
