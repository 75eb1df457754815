#include "audit/recipe_form.h"

#include "audit/carved_proofs.h"

namespace dungeon {

Proof formFault(const Library& library, const Recipe& recipe, const RecipeRooms& sets) {
    for (const MarkerCount& wanted : recipe.markers) {
        if (std::ranges::count(recipe.markers, wanted.kind, &MarkerCount::kind) > 1) {
            return invalid("markers", words("the marker ", inQuotes(wanted.kind),
                                            " has two counts. Keep one of them."));
        }
    }
    for (const int index : sets.all) {
        const Room& room = library.rooms[index];
        if ((room.turns ? *room.turns : library.turns).empty()) {
            return invalid("", room.id + " is allowed no turn at all, not even 0. Allow one.");
        }
    }
    if (recipe.carved() != nullptr) {
        return carvedFormFault(library, recipe, sets);
    }
    return recipe.grow() != nullptr ? growFormFault(library, *recipe.grow(), sets)
                                    : graphFormFault(*recipe.graph(), sets);
}

} // namespace dungeon
