#include "audit/obstacle.h"

#include "audit/recipe_checks.h"
#include "audit/room_checks.h"

namespace dungeon {
namespace {

Failure failureOf(const Finding& error) {
    return {.kind = error.code == codes::recipeImpossible ? Failure::Kind::Impossible
                                                          : Failure::Kind::Refused,
            .reason = error.message,
            .cause = error.message,
            .node = error.nodes.empty() ? noIndex : error.nodes.front(),
            .room = error.room};
}

} // namespace

std::optional<Failure> findObstacle(const Library& library, int recipe, const RecipeRooms& rooms) {
    const auto facts = gatherFacts(library, rooms.all);
    for (const int index : rooms.all) {
        if (facts[index]->hasError()) {
            return failureOf(roomFindings(library, library.rooms[index], index, *facts[index])[0]);
        }
    }
    const std::vector<Finding> errors =
        recipeFindings(library, library.recipes[recipe], rooms, facts, Severity::Error);
    return errors.empty() ? std::nullopt : std::optional(failureOf(errors.front()));
}

} // namespace dungeon
