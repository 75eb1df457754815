cmake_minimum_required(VERSION 4.4)
project(dot_exporter LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(DungeonEditor 0.1 REQUIRED)

add_library(dot_exporter MODULE dot_exporter.cpp)
set_target_properties(dot_exporter PROPERTIES AUTOMOC ON PREFIX "" CXX_VISIBILITY_PRESET hidden)
target_link_libraries(dot_exporter PRIVATE dungeon::plugin_api)
install(TARGETS dot_exporter DESTINATION ${DUNGEON_PLUGIN_FOLDER})
