add_test_program(godot_tests TESTS godot_read_test.cpp godot_write_test.cpp
                 LIBRARIES art_fixtures dungeon::import
                 DEPENDS godot_plugin json_exporter tiled_plugin)
