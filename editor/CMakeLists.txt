add_subdirectory(cli)

# Dependencies point one way: shell -> features -> widgets -> document and edits -> libdungeon.
function(add_editor_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_library(${name} STATIC ${ARG_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/editor)
    target_link_libraries(${name} PUBLIC ${ARG_LIBRARIES})
    if(name MATCHES "document|edits")
        target_precompile_headers(${name} REUSE_FROM core_headers)
    else()
        target_precompile_headers(${name} REUSE_FROM widget_headers)
    endif()
endfunction()

foreach(folder document edits widgets rooms recipes audit import preview shell)
    add_subdirectory(${folder})
endforeach()
