# Where programs look for plugins, from their own folder.
set(PLUGIN_FOLDER ../lib/dungeon/plugins)

add_subdirectory(api)

# A program that exports depends on this target, so that the plugins are there when it runs.
add_custom_target(dungeon_plugins)

# Builds NAME/NAME_exporter.cpp, whose metadata is NAME/NAME.json.
function(add_exporter name)
    set(target ${name}_exporter)
    add_library(${target} MODULE ${name}/${target}.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY
                          ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${PLUGIN_FOLDER})
    target_link_libraries(${target} PRIVATE dungeon::plugin_api ${ARGN})
    add_dependencies(dungeon_plugins ${target})
endfunction()

add_exporter(json)
