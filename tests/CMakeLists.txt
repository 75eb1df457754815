find_package(rapidcheck REQUIRED)

add_library(test_support STATIC support/main.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC dungeon::dungeon Qt6::Test rapidcheck)
target_compile_definitions(test_support PUBLIC PROJECT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program a folder keeps linking and linting quick; each source file is one CTest test.
function(add_test_program name)
    cmake_parse_arguments(ARG "" "" "TESTS;SOURCES;LIBRARIES;DEPENDS" ${ARGN})
    add_executable(${name} ${ARG_TESTS} ${ARG_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support ${ARG_LIBRARIES})
    if(editor_harness IN_LIST ARG_LIBRARIES)
        target_precompile_headers(${name} REUSE_FROM widget_headers)
    else()
        target_precompile_headers(${name} REUSE_FROM core_headers)
    endif()
    if(ARG_DEPENDS)
        add_dependencies(${name} ${ARG_DEPENDS})
    endif()
    foreach(source ${ARG_TESTS})
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${suite} COMMAND ${name} ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 300 ENVIRONMENT
                             "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1")
    endforeach()
endfunction()

foreach(folder support model geometry io audit solve plugins art tiled ldtk godot import cli editor
               preview bench)
    add_subdirectory(${folder})
endforeach()
