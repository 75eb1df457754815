#include "room_fuzzer.h"

void fuzz(std::string_view input) {
    importFiles(input, {"world.ldtk", "level.ldtkl"});
}
