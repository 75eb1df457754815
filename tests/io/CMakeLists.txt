add_test_program(io_tests TESTS files_test.cpp floor_file_test.cpp library_errors_test.cpp
                                library_file_test.cpp)
