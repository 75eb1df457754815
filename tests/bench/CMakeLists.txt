find_package(benchmark REQUIRED)

# Timings depend on the machine, so CTest does not run this.
add_executable(dungeon-bench audit_bench.cpp c_api_bench.cpp carve_bench.cpp file_bench.cpp
                             solve_bench.cpp workloads.cpp)
target_link_libraries(dungeon-bench PRIVATE test_floors benchmark::benchmark_main)
target_compile_definitions(dungeon-bench PRIVATE PROJECT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
