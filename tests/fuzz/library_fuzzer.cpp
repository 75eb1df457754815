#include "fuzzer.h"
#include "json_mutation.h"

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
    const std::string saved = libraryText(*library);
    const Library again = parseLibrary(saved, "saved");
    require(libraryText(again) == saved, "a second saving changes nothing");
    // A comment may move, if what it stood on is saved in another form.
    require(input.contains('/') || again == *library, "saving changes nothing");

    // One recipe a run keeps the runs many.
    const int recipes = static_cast<int>(library->recipes.size());
    const int recipe = recipes == 0 ? noIndex : static_cast<int>(input.size() % recipes);
    audit(*library, recipe);
    if (recipe != noIndex) {
        solveBriefly(library, recipe, input.size());
    }
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    return mutateJson(data, size, most, seed);
}
