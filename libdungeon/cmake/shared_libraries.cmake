# The shared libraries, and what they export.

# Without a list, instances of the standard library's templates would be exported too.
function(export_only target)
    set(list ${PROJECT_BINARY_DIR}/${target}.exports)
    if(APPLE)
        list(JOIN ARGN "\n_" symbols)
        file(CONFIGURE OUTPUT ${list} CONTENT "_${symbols}\n")
        target_link_options(${target} PRIVATE LINKER:-exported_symbols_list,${list})
    elseif(WIN32)
        list(JOIN ARGN "\n" symbols)
        file(CONFIGURE OUTPUT ${list}.def CONTENT "EXPORTS\n${symbols}\n")
        target_sources(${target} PRIVATE ${list}.def)
    else()
        file(CONFIGURE OUTPUT ${list} CONTENT "{ global: ${ARGN}; local: *; };\n")
        target_link_options(${target} PRIVATE LINKER:--version-script=${list})
        set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${list})
    endif()
endfunction()

set(c_header ${PROJECT_SOURCE_DIR}/include/dungeon/dungeon.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${c_header})
file(STRINGS ${c_header} c_functions REGEX "^[a-zA-Z].* dungeon[A-Za-z]+\\(")
list(TRANSFORM c_functions REPLACE "^[^(]* (dungeon[A-Za-z]+)\\(.*" "\\1")

# The C API alone, in one file that needs no C++ runtime: a game's engine may have loaded an older.
add_library(dungeon_c SHARED $<TARGET_OBJECTS:libdungeon>)
add_library(dungeon::c ALIAS dungeon_c)
set_target_properties(dungeon_c PROPERTIES OUTPUT_NAME dungeon-c EXPORT_NAME c LINKER_LANGUAGE CXX
                      VERSION ${PROJECT_VERSION} SOVERSION 0)
target_include_directories(dungeon_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(dungeon_c PRIVATE Threads::Threads)
export_only(dungeon_c ${c_functions})
if(WIN32)
    set_target_properties(dungeon_c PROPERTIES PREFIX "")
endif()
if(MINGW)
    target_link_options(dungeon_c PRIVATE -static)
elseif(LINUX)
    target_link_options(dungeon_c PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endif()

if(BUILD_SHARED_LIBS)
    # Each source sees the public headers first, as visible. All that it declares later is hidden.
    file(GLOB includes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include include/dungeon/*.h)
    list(TRANSFORM includes REPLACE ".+" "#include <\\0>\n")
    string(CONCAT visible "#pragma GCC visibility push(default)\n" ${includes}
                  "#pragma GCC visibility pop\n")
    file(CONFIGURE OUTPUT visible.h CONTENT "${visible}")
    target_precompile_headers(libdungeon PRIVATE ${PROJECT_BINARY_DIR}/visible.h)
    # The model's layout is part of the interface, and may change with each minor release.
    set_target_properties(libdungeon PROPERTIES DISABLE_PRECOMPILE_HEADERS OFF
                          VERSION ${PROJECT_VERSION}
                          SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    # The mangled names of functions, of const members, and of the classes' types.
    export_only(libdungeon ${c_functions} _ZN7dungeon* _ZNK7dungeon* _ZT?N7dungeon*)
endif()
