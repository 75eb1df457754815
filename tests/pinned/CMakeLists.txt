# Needs only the C API, so that tests/matrix can build it for any platform.
find_package(Threads REQUIRED)
add_executable(pinned_floors pinned_floors.cpp)
target_link_libraries(pinned_floors PRIVATE dungeon::c Threads::Threads)

set(files floors.txt ../formats/version-1/crypt.dungeon.json ../formats/version-1/mine.dungeon.json
          ../formats/version-1/warren.dungeon.json methods.dungeon.json)
add_test(NAME pinned_floors_test COMMAND pinned_floors check ${files}
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(pin_floors COMMAND pinned_floors pin ${files}
                  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
