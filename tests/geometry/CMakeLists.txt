add_test_program(geometry_tests TESTS overlap_test.cpp room_shape_test.cpp)
target_include_directories(geometry_tests PRIVATE ${PROJECT_SOURCE_DIR}/libdungeon/src)
