add_test_program(godot_tests TESTS godot_read_test.cpp godot_write_test.cpp
                 LIBRARIES art_fixtures dungeon::import
                 DEPENDS godot_plugin json_exporter tiled_plugin)

# Timings depend on the machine, so CTest does not run this.
find_package(benchmark REQUIRED)
add_executable(godot-bench godot_bench.cpp)
target_include_directories(godot-bench PRIVATE ..)
target_link_libraries(godot-bench PRIVATE dungeon::art dungeon::import benchmark::benchmark)
target_precompile_headers(godot-bench REUSE_FROM core_headers)
add_dependencies(godot-bench godot_plugin)
