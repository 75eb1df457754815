add_test_program(c_tests TESTS c_api_test.cpp)
