cmake_minimum_required(VERSION 4.4)
project(floor_cpp LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(dungeon 0.1 REQUIRED)
add_executable(floor floor.cpp)
target_link_libraries(floor PRIVATE dungeon::dungeon)
