add_library(faulty_exporter MODULE faulty_exporter.cpp)
set_target_properties(faulty_exporter PROPERTIES AUTOMOC ON)
target_link_libraries(faulty_exporter PRIVATE dungeon::plugin_api)

add_test_program(plugin_tests
                 TESTS exporters_test.cpp mishaps_test.cpp names_test.cpp registry_test.cpp
                 LIBRARIES art_fixtures Qt6::Svg
                 DEPENDS dungeon dungeon-editor dungeon_plugins faulty_exporter)
target_compile_definitions(plugin_tests PRIVATE FAULTY_EXPORTER="$<TARGET_FILE:faulty_exporter>")
