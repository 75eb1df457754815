add_test_program(tiled_tests TESTS tiled_reader_test.cpp
                 LIBRARIES dungeon::art Qt6::Gui
                 DEPENDS tiled_plugin)
