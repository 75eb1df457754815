#include "audit/obstacle.h"

#include "audit/recipe_checks.h"
#include "audit/rooms/room_checks.h"
#include "audit/selector_lists.h"
#include "audit/slips/near_miss.h"

#include <dungeon/audit.h>

namespace dungeon {
namespace {

/// A room whose "tags" are misspelt is passed over for that very reason.
bool mayHideRoom(const Library& library, const Recipe& recipe, const Finding& slip) {
    bool usesTags = false;
    forEachSelectorList(recipe, [&](const Selectors& selectors, auto...) {
        usesTags = usesTags || std::ranges::any_of(selectors, [](const std::string& selector) {
                       return selector.starts_with("tag:");
                   });
    });
    return usesTags && !library.rooms[slip.room].isDraft() && slip.door == noIndex &&
           looksLike(slip.key, "tags");
}

} // namespace

std::optional<Finding> findObstacle(const Library& library, int recipe, const RecipeRooms& rooms,
                                    FactsByRoom facts) {
    // A slip comes first, as it may be the cause of all the rest.
    for (const Finding& slip : findSlips(library, recipe)) {
        if (slip.isError() &&
            (slip.room == noIndex || std::ranges::binary_search(rooms.all, slip.room) ||
             mayHideRoom(library, library.recipes[recipe], slip))) {
            return slip;
        }
    }
    for (const int index : rooms.all) {
        if (facts[index]->hasError()) {
            return roomFindings(library, library.rooms[index], index, *facts[index]).front();
        }
    }
    const std::vector<Finding> errors =
        recipeFindings(library, library.recipes[recipe], rooms, facts, Severity::Error);
    return errors.empty() ? std::nullopt : std::optional(errors.front());
}

} // namespace dungeon
