cmake_minimum_required(VERSION 4.4)
include(cmake/version.cmake)
project(libdungeon VERSION ${DUNGEON_VERSION} LANGUAGES CXX
        DESCRIPTION "Builds dungeon floors from a library of rooms")
include(cmake/settings.cmake)

option(DUNGEON_INSTALL "Install libdungeon, also when it is part of another project" OFF)

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

# A C++ interface across a DLL ties both sides to one compiler, so Windows has only the C one.
if(WIN32)
    set(BUILD_SHARED_LIBS OFF)
endif()

add_library(libdungeon)
add_library(dungeon::dungeon ALIAS libdungeon)
set_target_properties(libdungeon PROPERTIES OUTPUT_NAME dungeon EXPORT_NAME dungeon)
target_compile_features(libdungeon PUBLIC cxx_std_23)
target_include_directories(libdungeon PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           PRIVATE src)
target_compile_definitions(libdungeon PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS
                                              BOOST_BIND_GLOBAL_PLACEHOLDERS)
# Boost 1.74 does not know that libc++ has dropped std::unary_function.
target_compile_definitions(libdungeon PRIVATE
                           $<$<CXX_COMPILER_ID:Clang,AppleClang>:BOOST_NO_CXX98_FUNCTION_BASE=>)
# A game's fast maths, or a fused multiply-add, would round otherwise and give another floor.
target_compile_options(libdungeon PRIVATE
                       "$<IF:$<BOOL:${MSVC}>,/fp:precise,-fno-fast-math;-ffp-contract=off>")
# The presets ask for -O2, which builds sooner; the search gains from more.
target_compile_options(libdungeon PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
target_link_libraries(libdungeon PRIVATE $<BUILD_LOCAL_INTERFACE:Boost::headers>
                      $<BUILD_LOCAL_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads)
target_precompile_headers(libdungeon PRIVATE <algorithm> <array> <functional> <map> <memory>
                          <numeric> <optional> <set> <span> <string> <variant> <vector>)

foreach(folder model geometry audit solve sweep disk json formats c)
    add_subdirectory(src/${folder})
endforeach()

include(cmake/shared_libraries.cmake)
if(DUNGEON_INSTALL OR CMAKE_PROJECT_NAME MATCHES "^(libdungeon|DungeonEditor)$")
    include(cmake/install.cmake)
endif()
