#include "solve/verify/verifier.h"

#include <dungeon/solve.h>

namespace dungeon {

Verifier::Verifier(const Library& library, const Recipe& recipe, const RecipeRooms& rooms)
    : m_inspection(library, recipe, rooms) {
    if (const GrowMethod* grow = recipe.grow()) {
        m_growChecks.emplace(m_inspection, *grow);
    } else if (const GraphMethod* graph = recipe.graph()) {
        m_graphChecks.emplace(*graph);
    }
}

const std::vector<std::string>& Verifier::check(const Floor& floor) {
    m_inspection.floor = &floor;
    m_inspection.faults.clear();
    constexpr std::array checks{checkRooms, checkDoorways, checkSpacing, findPlaces,
                                checkWalk,  checkMainPath, checkLocks,   checkQuotas,
                                checkPins,  checkMarkers};
    if (std::ranges::all_of(checks, [&](auto passes) { return passes(m_inspection); })) {
        checkMethod();
    }
    return m_inspection.faults;
}

bool Verifier::checkMethod() {
    if (m_growChecks) {
        return (*m_growChecks)(m_inspection);
    }
    return m_graphChecks ? (*m_graphChecks)(m_inspection)
                         : m_inspection.fault("this version does not know the recipe's method");
}

std::vector<std::string> verify(const Library& library, const Floor& floor) {
    if (floor.recipe < 0 || floor.recipe >= std::ssize(library.recipes)) {
        return {"the floor's recipe is not in the library"};
    }
    const Recipe& recipe = library.recipes[floor.recipe];
    const RecipeRooms rooms(library, recipe);
    return Verifier(library, recipe, rooms).check(floor);
}

void deriveDepths(const Library& library, Floor& floor) {
    const Recipe& recipe = library.recipes.at(floor.recipe);
    const RecipeRooms rooms(library, recipe);
    Inspection inspection(library, recipe, rooms);
    inspection.floor = &floor;
    // A floor that cannot be walked has no depths, and `verify` will say why.
    if (!checkRooms(inspection) || !checkDoorways(inspection) || !findPlaces(inspection) ||
        !checkWalk(inspection)) {
        return;
    }
    const GraphMethod* graph = recipe.graph();
    const int goalNode = graph != nullptr ? indexOf(graph->nodes, graph->goal) : noIndex;
    const auto rank = [&](int index) {
        const PlacedRoom& room = floor.rooms[index];
        const bool isGoal = graph != nullptr ? room.node != noIndex &&
                                                   (goalNode == noIndex || room.node == goalNode)
                                             : std::ranges::binary_search(rooms.goal, room.room);
        return std::pair(isGoal, room.depth);
    };
    floor.goal = 0;
    for (int index = 0; index < inspection.roomCount(); ++index) {
        floor.rooms[index].depth = inspection.depths[index];
        floor.rooms[index].onMainPath = false;
        floor.goal = rank(index) >= rank(floor.goal) ? index : floor.goal;
    }
    for (int place = floor.goal; place != noIndex; place = inspection.parents[place]) {
        floor.rooms[inspection.roomOfPlace(place)].onMainPath = true;
    }
}

} // namespace dungeon
