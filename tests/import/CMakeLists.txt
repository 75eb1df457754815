add_library(import_fixtures STATIC room_files.cpp)
target_include_directories(import_fixtures PUBLIC ..)
target_link_libraries(import_fixtures PUBLIC dungeon::import Qt6::Gui)
target_precompile_headers(import_fixtures REUSE_FROM core_headers)

add_test_program(import_tests
                 TESTS door_habits_test.cpp links_test.cpp sources_test.cpp wall_habits_test.cpp
                 LIBRARIES import_fixtures DEPENDS dungeon)
set_target_properties(import_tests PROPERTIES UNITY_BUILD ON)

add_test_program(editor_import_tests TESTS import_dialog_test.cpp
                 LIBRARIES import_fixtures editor_harness)

# Timings depend on the machine, so CTest does not run this.
find_package(benchmark REQUIRED)
add_executable(import-bench import_bench.cpp)
target_link_libraries(import-bench PRIVATE import_fixtures benchmark::benchmark)
target_precompile_headers(import-bench REUSE_FROM core_headers)
add_dependencies(import-bench dungeon_plugins)
