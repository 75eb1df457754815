#include "fuzzer.h"
#include "json_mutation.h"

#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <sstream>

using namespace dungeon;

namespace {

const Library& everyMethod() {
    static const Library library =
        loadLibrary(PROJECT_SOURCE_DIR "/tests/pinned/methods.dungeon.json");
    return library;
}

std::vector<std::string> floorOfEachRecipe() {
    const auto library = std::make_shared<const Library>(everyMethod());
    std::vector<std::string> floors;
    for (int recipe = 0; recipe < std::ssize(library->recipes); ++recipe) {
        Solver solver(Plan(library, recipe));
        require(solver.solve(1), "each recipe has a floor");
        std::ostringstream text;
        writeFloor(text, *library, solver.floor(), true);
        floors.push_back(text.str());
    }
    return floors;
}

} // namespace

void fuzz(std::string_view input) {
    try {
        verifyFloorText(everyMethod(), input, "input");
    } catch (const FileError&) {
        return;
    }
}

/// Now and then it starts again from a valid floor, which blind changes would never arrive at.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    static const std::vector<std::string> floors = floorOfEachRecipe();
    if (const std::size_t pick = seed % (7 * floors.size());
        pick < floors.size() && floors[pick].size() <= most) {
        size = std::ranges::copy(floors[pick], data).out - data;
    }
    return mutateJson(data, size, most, seed);
}
