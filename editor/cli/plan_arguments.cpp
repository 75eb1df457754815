#include "cli/plan_arguments.h"

#include "cli/arguments.h"
#include "cli/audit_text.h"
#include "cli/library_file.h"
#include "cli/terminal.h"

#include <dungeon/audit.h>
#include <dungeon/maxima.h>

#include <iostream>

namespace dungeon::cli {
namespace {

void overrideRooms(Recipe& recipe, std::string_view text) {
    if (recipe.course() == nullptr) {
        throw UsageError("--rooms does not apply to '" + recipe.id +
                         "', whose nodes are its rooms");
    }
    const auto [least, most] =
        parseRange("--rooms", text, 1,
                   recipe.carved() != nullptr ? maxima::carvedRooms : maxima::roomsInFloor);
    recipe.course()->rooms = {static_cast<int>(least), static_cast<int>(most)};
    recipe.roomsOverridden = true;
}

/// A source that is gone may only be on another machine. One that is here holds newer work.
void refuseBrokenSources(const Library& library) {
    for (const Room& room : library.rooms) {
        std::error_code unknown;
        if (room.source && room.source->isLost &&
            std::filesystem::exists(pathFrom(room.source->file), unknown)) {
            throw FileError(room.source->file + ": it no longer gives the room '" + room.id +
                            "'. Mend it, or unlink the room");
        }
    }
}

} // namespace

std::vector<Option> PlanArguments::optionsAnd(const std::vector<Option>& others) {
    std::vector<Option> options{
        {"LIBRARY", "", "The library of rooms and recipes", &libraryFile},
        {"--recipe", "ID", "The recipe (default: the first)", &recipe},
        {"--rooms", "N|A..B", "How many rooms, in place of the recipe's count", &rooms}};
    options.append_range(others);
    return options;
}

Plan PlanArguments::plan() const {
    const LibraryFile file(libraryFile);
    auto library = std::make_shared<Library>(file.loadWithSources());
    refuseBrokenSources(*library);
    const int chosen = chooseRecipe(*library, recipe);
    if (rooms) {
        overrideRooms(library->recipes[chosen], *rooms);
    }
    const std::vector<Finding> slips = findSlips(*library, chosen);
    if (!slips.empty()) {
        printFindings(Stream::Error, *library, slips, libraryFile, file.sourceMap());
    }
    Plan plan(std::move(library), chosen);
    if (plan.obstacle()) {
        const std::string why = plan.obstacle()->message();
        const bool isTold = std::ranges::any_of(
            slips, [&](const Finding& slip) { return why.ends_with(slip.message); });
        std::cerr << (isTold ? "refused: mend the error above" : printable(why)) << '\n';
    }
    return plan;
}

} // namespace dungeon::cli
