add_test_program(
    solve_tests
    TESTS carve_test.cpp
          carve_verify_test.cpp
          graph_test.cpp
          grow_test.cpp
          pins_test.cpp
          rules_test.cpp
          samples_test.cpp
          solver_test.cpp
          variety_test.cpp
          verify_test.cpp
    SOURCES solving.cpp)
