# A game that takes libdungeon from a git URL. .ci/matrix builds it with each toolchain.
cmake_minimum_required(VERSION 4.4)
project(matrix LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(FetchContent)
FetchContent_Declare(dungeon GIT_REPOSITORY ${URL} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(dungeon)

enable_testing()
add_subdirectory(../pinned pinned)

add_executable(paths paths.cpp)
target_link_libraries(paths PRIVATE dungeon::dungeon)
if(WIN32)
    include(../../resources/packaging/utf8.cmake)
    use_utf8(paths)
endif()
add_test(NAME paths_test COMMAND paths "Gewölbe 地下")
