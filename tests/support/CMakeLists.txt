# Free of Qt, so that benchmarks can use it too.
add_library(test_floors STATIC floor_check.cpp judge_carved.cpp judge_graph.cpp judge_grow.cpp
                               judge_locks.cpp plain_carving.cpp plain_floor.cpp random_library.cpp
                               random_recipe.cpp)
target_include_directories(test_floors PUBLIC ..)
target_link_libraries(test_floors PUBLIC dungeon::dungeon)
target_link_libraries(test_support PUBLIC test_floors)
if(DUNGEON_SANITIZE)
    target_compile_options(test_floors PRIVATE -O1) # It judges each floor cell by cell.
endif()
