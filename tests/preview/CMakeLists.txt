add_test_program(preview_tests
    TESTS coverage_page_test.cpp export_panel_test.cpp findings_panel_test.cpp node_editor_test.cpp
          preview_panel_test.cpp recipe_page_test.cpp sweep_page_test.cpp
    SOURCES panels.cpp
    LIBRARIES editor_harness)
