find_package(benchmark REQUIRED)

# Timings depend on the machine, so CTest does not run this.
add_executable(editor-bench editing_bench.cpp feature_bench.cpp main.cpp preview_bench.cpp)
target_link_libraries(editor-bench PRIVATE editor_harness import_fixtures test_floors benchmark::benchmark)
