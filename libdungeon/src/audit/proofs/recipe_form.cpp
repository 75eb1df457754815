#include "audit/proofs/recipe_form.h"

#include "audit/proofs/carved_proofs.h"

#include <dungeon/maxima.h>

#include <set>

namespace dungeon {

Proof formFault(const Library& library, const Recipe& recipe, const RecipeRooms& sets) {
    std::set<std::string_view> kinds;
    for (const MarkerCount& wanted : recipe.markers) {
        if (!kinds.insert(wanted.kind).second) {
            return invalid("markers", words("the marker ", inQuotes(wanted.kind),
                                            " has two counts. Keep one of them."));
        }
    }
    for (const int index : sets.all) {
        const Room& room = library.rooms[index];
        if ((room.turns ? *room.turns : library.turns).empty()) {
            return invalid("", room.id + " is allowed no turn at all, not even 0. Allow one.");
        }
        if (std::ssize(room.doors) > maxima::doorsInRoom) {
            return invalid("", words(room.id, " has more than ", maxima::doorsInRoom,
                                     " doors. Use a strip in place of many."));
        }
    }
    if (recipe.carved() != nullptr) {
        return carvedFormFault(library, recipe, sets);
    }
    return recipe.grow() != nullptr ? growFormFault(library, *recipe.grow(), sets)
                                    : graphFormFault(*recipe.graph(), sets);
}

} // namespace dungeon
