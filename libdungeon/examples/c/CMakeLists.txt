cmake_minimum_required(VERSION 4.4)
project(floor_c LANGUAGES C)

find_package(dungeon 0.1 REQUIRED)
add_executable(floor floor.c)
target_compile_features(floor PRIVATE c_std_23)
target_link_libraries(floor PRIVATE dungeon::c)
