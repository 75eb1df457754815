#include "fuzzer.h"

#include <dungeon/audit.h>
#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <future>
#include <sstream>

using namespace dungeon;

namespace {

/// A search that does not heed the cancellation shows as a timeout.
void solveBriefly(const std::shared_ptr<const Library>& library, int recipe, Seed seed) {
    Solver solver(Plan(library, recipe));
    std::atomic<bool> cancel = false;
    auto solved =
        std::async(std::launch::async, [&] { return solver.solve(seed, {.cancel = &cancel}); });
    solved.wait_for(std::chrono::milliseconds(20));
    cancel = true;
    if (solved.get()) {
        std::ostringstream text;
        writeFloor(text, *library, solver.floor(), false);
        const auto faults = verifyFloorText(*library, text.view(), "floor");
        require(faults.empty(), faults.empty() ? "" : faults.front());
    }
}

} // namespace

void fuzz(std::string_view input) {
    const auto library = std::make_shared<Library>();
    try {
        *library = parseLibrary(input, "input");
    } catch (const FileError&) {
        return;
    }
    require(parseLibrary(libraryText(*library), "saved") == *library, "saving changes nothing");

    // One recipe a run keeps the runs many.
    const int recipes = static_cast<int>(library->recipes.size());
    const int recipe = recipes == 0 ? noIndex : static_cast<int>(input.size() % recipes);
    audit(*library, recipe);
    if (recipe != noIndex) {
        solveBriefly(library, recipe, input.size());
    }
}
