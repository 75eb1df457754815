#include "room_fuzzer.h"

void fuzz(std::string_view input) {
    importFiles(input, {"room.tscn", "tiles.tres", "door.tscn"});
}
