#include "audit/obstacle.h"

#include "audit/recipe_checks.h"
#include "audit/rooms/room_checks.h"

namespace dungeon {

std::optional<Finding> findObstacle(const Library& library, int recipe, const RecipeRooms& rooms,
                                    FactsByRoom facts) {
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
