#include "room_fuzzer.h"

void fuzz(std::string_view input) {
    const bool isJson = input.starts_with('{');
    importFiles(input, {isJson ? "room.tmj" : "room.tmx", isJson ? "set.tsj" : "set.tsx",
                        isJson ? "door.tj" : "door.tx", "game.tiled-project"});
}
