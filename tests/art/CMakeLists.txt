add_library(art_fixtures STATIC fixtures.cpp)
target_include_directories(art_fixtures PUBLIC ..)
target_link_libraries(art_fixtures PUBLIC dungeon::art)
target_precompile_headers(art_fixtures REUSE_FROM core_headers)

add_test_program(art_tests TESTS floor_art_test.cpp tileset_test.cpp LIBRARIES art_fixtures)
