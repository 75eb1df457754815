find_package(Boost 1.74 REQUIRED CONFIG)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

add_library(libdungeon STATIC)
add_library(dungeon::dungeon ALIAS libdungeon)
set_target_properties(libdungeon PROPERTIES OUTPUT_NAME dungeon)
target_compile_features(libdungeon PUBLIC cxx_std_23)
target_include_directories(libdungeon PUBLIC include PRIVATE src)
target_compile_definitions(libdungeon PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS
                                              BOOST_BIND_GLOBAL_PLACEHOLDERS)
target_link_libraries(libdungeon PRIVATE Boost::headers nlohmann_json::nlohmann_json
                                         Threads::Threads)
target_precompile_headers(libdungeon PRIVATE <algorithm> <array> <functional> <map> <memory>
                          <numeric> <optional> <set> <span> <string> <variant> <vector>)

foreach(folder model geometry audit solve io)
    add_subdirectory(src/${folder})
endforeach()
