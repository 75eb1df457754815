# Has Windows give a program its arguments in UTF-8, as every other system does.
if(NOT MSVC)
    enable_language(RC)
endif()

function(use_utf8 program)
    set(source $<IF:$<BOOL:${MSVC}>,utf8.manifest,utf8.rc>)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${source})
endfunction()
