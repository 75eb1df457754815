add_test_program(tiled_tests
                 TESTS tiled_extension_test.cpp tiled_rasterizer_test.cpp tiled_reader_test.cpp
                       tiled_writer_test.cpp
                 LIBRARIES art_fixtures
                 DEPENDS tiled_plugin dungeon)
