add_library(plugin_api STATIC art.cpp batch.cpp destination.cpp export.cpp format.cpp palette.cpp
                              registry.cpp seal.cpp)
add_library(dungeon::plugin_api ALIAS plugin_api)
target_include_directories(plugin_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/..>)
target_compile_definitions(plugin_api PRIVATE PLUGIN_FOLDER="${PLUGIN_FOLDER}")
target_link_libraries(plugin_api PUBLIC dungeon::dungeon Qt6::Core)
target_precompile_headers(plugin_api REUSE_FROM core_headers)
