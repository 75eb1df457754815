# add_fuzzer(NAME [LIBRARIES target...] [SEEDS glob...]) makes the program fuzz_NAME, for .ci/fuzz,
# from NAME_fuzzer.cpp and NAME.dict, if there is one. Globs start at the project's folder.
function(add_fuzzer name)
    cmake_parse_arguments(ARG "" "" "LIBRARIES;SEEDS" ${ARGN})
    set(target fuzz_${name})
    if(DUNGEON_SANITIZE MATCHES fuzzer)
        add_executable(${target} ${name}_fuzzer.cpp)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
        list(TRANSFORM ARG_SEEDS PREPEND ${PROJECT_SOURCE_DIR}/)
        file(GLOB seeds ${ARG_SEEDS})
        file(COPY ${seeds} DESTINATION ${PROJECT_BINARY_DIR}/seeds/${name})
    else()
        add_library(${target} OBJECT EXCLUDE_FROM_ALL ${name}_fuzzer.cpp) # For the lint.
    endif()
    target_link_libraries(${target} PRIVATE dungeon::dungeon ${ARG_LIBRARIES})
    target_compile_definitions(${target} PRIVATE PROJECT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endfunction()

add_fuzzer(library SEEDS resources/samples/faults.dungeon.json tests/io/*.json* tests/pinned/*.json)
add_fuzzer(floor)

add_fuzzer(tiled LIBRARIES dungeon::import Qt6::Gui SEEDS tests/fuzz/seeds/tiled_* tests/install/rooms/*.tmx)
add_fuzzer(ldtk LIBRARIES dungeon::import Qt6::Gui SEEDS tests/fuzz/seeds/ldtk_* tests/ldtk/*.ldtk)
add_fuzzer(godot LIBRARIES dungeon::import Qt6::Gui SEEDS tests/fuzz/seeds/godot_* tests/install/rooms/*.tscn)
foreach(format tiled ldtk godot)
    add_dependencies(fuzz_${format} ${format}_plugin)
endforeach()
