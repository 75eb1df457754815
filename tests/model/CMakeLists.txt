add_test_program(model_tests TESTS door_rules_test.cpp floor_test.cpp orientation_test.cpp
                                   recipe_rooms_test.cpp)
