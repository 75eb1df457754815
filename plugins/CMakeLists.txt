# Where programs look for plugins, from their own folder.
set(PLUGIN_FOLDER ../lib/dungeon/plugins)

add_subdirectory(api)
add_subdirectory(art)
add_subdirectory(import)
add_subdirectory(reading)

# A program that exports depends on this target, so that the plugins are there when it runs.
add_custom_target(dungeon_plugins)

function(add_plugin target)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_library(${target} MODULE ${ARG_SOURCES})
    set_target_properties(${target} PROPERTIES AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY
                          ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${PLUGIN_FOLDER})
    target_link_libraries(${target} PRIVATE dungeon::plugin_api ${ARG_LIBRARIES})
    target_precompile_headers(${target} REUSE_FROM core_headers)
    add_dependencies(dungeon_plugins ${target})
endfunction()

# Builds NAME/NAME_exporter.cpp, whose metadata is NAME/NAME.json.
function(add_exporter name)
    add_plugin(${name}_exporter SOURCES ${name}/${name}_exporter.cpp LIBRARIES ${ARGN})
endfunction()

add_exporter(json)
add_exporter(csv)
add_exporter(text)
add_subdirectory(ldtk)
add_subdirectory(tiled)

find_package(PNG REQUIRED)
add_library(floor_picture STATIC picture/caption.cpp picture/floor_picture.cpp picture/glyph.cpp
                                 picture/png_writer.cpp picture/room_shapes.cpp)
target_link_libraries(floor_picture PUBLIC dungeon::art PRIVATE PNG::PNG)
target_precompile_headers(floor_picture REUSE_FROM core_headers)

# Picture formats draw alike, so their metadata comes from one file.
function(add_picture_exporter name)
    add_exporter(${name} floor_picture ${ARGN})
    string(TOUPPER ${name} upper_name)
    configure_file(picture/picture.json.in metadata/${name}.json @ONLY)
    target_include_directories(${name}_exporter PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/metadata)
endfunction()

add_picture_exporter(png)
add_picture_exporter(svg Qt6::Svg)
add_subdirectory(godot)
