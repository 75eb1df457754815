add_test_program(cli_tests TESTS command_test.cpp DEPENDS dungeon)
