add_library(editor_harness STATIC drawing_editor.cpp harness.cpp)
target_link_libraries(editor_harness PUBLIC editor_shell Qt6::Test)
target_precompile_headers(editor_harness REUSE_FROM widget_headers)
target_include_directories(editor_harness PUBLIC ${PROJECT_SOURCE_DIR}/tests)

add_executable(doomed_editor doomed_editor.cpp)
target_link_libraries(doomed_editor PRIVATE editor_harness)

add_test_program(editor_tests
    TESTS document_test.cpp item_tools_test.cpp monkey_test.cpp names_test.cpp paint_tools_test.cpp
          properties_test.cpp room_list_test.cpp saving_test.cpp shell_test.cpp story_test.cpp
    SOURCES monkey.cpp
    LIBRARIES editor_harness import_fixtures
    DEPENDS doomed_editor)
target_compile_definitions(editor_tests PRIVATE DOOMED_EDITOR="$<TARGET_FILE:doomed_editor>")

add_executable(editor_screenshots screenshots.cpp)
target_link_libraries(editor_screenshots PRIVATE editor_harness import_fixtures)
add_custom_target(screenshots
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:editor_screenshots>
            ${PROJECT_SOURCE_DIR}/docs/images)

add_subdirectory(bench)
