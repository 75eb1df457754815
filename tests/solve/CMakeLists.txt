add_test_program(
    solve_tests
    TESTS carve_test.cpp
          carve_verify_test.cpp
          graph_test.cpp
          grow_test.cpp
          hard_floors_test.cpp
          pins_test.cpp
          rules_test.cpp
          samples_test.cpp
          solver_test.cpp
          variety_test.cpp
          verify_test.cpp
    SOURCES solving.cpp
    LIBRARIES audit_sketches)
# In a unity batch, GCC takes each source for a header and warns of its file-local types.
target_compile_options(solve_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
