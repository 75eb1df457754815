add_library(art_fixtures STATIC fixtures.cpp)
target_include_directories(art_fixtures PUBLIC ..)
target_link_libraries(art_fixtures PUBLIC dungeon::art)
target_precompile_headers(art_fixtures REUSE_FROM core_headers)

add_test_program(art_tests
                 TESTS doorway_art_test.cpp floor_art_test.cpp tileset_test.cpp turned_art_test.cpp
                 LIBRARIES art_fixtures)

add_test_program(editor_art_tests TESTS editor_art_test.cpp LIBRARIES art_fixtures editor_harness)

# Timings depend on the machine, so CTest does not run this.
find_package(benchmark REQUIRED)
add_executable(art-bench art_bench.cpp)
target_link_libraries(art-bench PRIVATE art_fixtures editor_preview test_floors benchmark::benchmark)
target_precompile_headers(art-bench REUSE_FROM widget_headers)
add_dependencies(art-bench dungeon_plugins)
