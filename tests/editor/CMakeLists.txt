add_library(editor_harness STATIC harness.cpp)
target_link_libraries(editor_harness PUBLIC editor_shell Qt6::Test)
target_include_directories(editor_harness PUBLIC ${PROJECT_SOURCE_DIR}/tests)
