add_test_program(godot_tests TESTS godot_read_test.cpp LIBRARIES dungeon::plugin_api Qt6::Gui
                 DEPENDS godot_plugin)
