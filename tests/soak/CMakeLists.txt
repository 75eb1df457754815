add_executable(dungeon-soak floor_search.cpp soak.cpp tightening.cpp tiny_library.cpp)
target_link_libraries(dungeon-soak PRIVATE audit_sketches)
add_test(NAME soak_test COMMAND dungeon-soak 200 4)
