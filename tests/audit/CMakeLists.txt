add_library(audit_sketches STATIC finding_examples.cpp sketch.cpp)
target_link_libraries(audit_sketches PUBLIC test_floors PRIVATE Qt6::Core)
target_precompile_headers(audit_sketches REUSE_FROM core_headers)

add_test_program(
    audit_tests
    TESTS audit_command_test.cpp
          auditor_test.cpp
          findings_page_test.cpp
          partner_checks_test.cpp
          proofs_test.cpp
          room_checks_test.cpp
          sweep_test.cpp
    LIBRARIES audit_sketches
    DEPENDS dungeon)

add_executable(finding_painter finding_pictures.cpp)
target_link_libraries(finding_painter PRIVATE audit_sketches editor_widgets)
target_precompile_headers(finding_painter REUSE_FROM widget_headers)
add_custom_target(finding_pictures
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:finding_painter>
            ${PROJECT_SOURCE_DIR}/docs/images/findings)
