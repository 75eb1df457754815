add_test_program(io_tests TESTS comments_test.cpp files_test.cpp floor_file_test.cpp
                                library_errors_test.cpp library_file_test.cpp)
