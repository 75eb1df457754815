add_test_program(ldtk_tests TESTS ldtk_read_test.cpp ldtk_write_test.cpp SOURCES loader_rules.cpp
                 LIBRARIES art_fixtures DEPENDS ldtk_plugin)
