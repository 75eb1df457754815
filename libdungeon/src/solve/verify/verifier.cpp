#include "solve/verify/verifier.h"

#include <dungeon/solve.h>

namespace dungeon {

Verifier::Verifier(const Library& library, const Recipe& recipe, const RecipeRooms& rooms)
    : m_inspection(library, recipe, rooms) {
    if (const CarvedMethod* carved = recipe.carved()) {
        m_carvedChecks.emplace(m_inspection, *carved);
    }
    if (const GrowMethod* course = recipe.course()) {
        m_growChecks.emplace(m_inspection, *course);
    } else {
        m_graphChecks.emplace(*recipe.graph());
    }
}

const std::vector<std::string>& Verifier::check(const Floor& floor) {
    if (walk(floor) && checkContents()) {
        checkMethod();
    }
    return m_inspection.faults;
}

bool Verifier::walk(const Floor& floor) {
    m_inspection.floor = &floor;
    m_inspection.faults.clear();
    return checkLayout() &&
           (floor.rooms.front().isRolled() ? findRolledPlaces : findPlaces)(m_inspection) &&
           checkWalk(m_inspection);
}

bool Verifier::checkLayout() {
    if (m_carvedChecks) {
        return m_carvedChecks->checkRooms() && m_carvedChecks->checkConnections() &&
               m_carvedChecks->checkPadding() && m_carvedChecks->checkCorridors();
    }
    return checkRooms(m_inspection) && checkDoorways(m_inspection) && checkSpacing(m_inspection);
}

bool Verifier::checkContents() {
    if (!checkMainPath(m_inspection) || !checkLocks(m_inspection)) {
        return false;
    }
    return m_inspection.floor->rooms.front().isRolled()
               ? checkRolledMarkers(m_inspection)
               : checkQuotas(m_inspection) && checkPins(m_inspection) && checkMarkers(m_inspection);
}

bool Verifier::checkMethod() {
    return m_growChecks ? (*m_growChecks)(m_inspection) : (*m_graphChecks)(m_inspection);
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
    Verifier(library, recipe, rooms).deriveDepths(floor);
}

void Verifier::deriveDepths(Floor& floor) {
    // A floor that cannot be walked has no depths, and `check` will say why.
    if (!walk(floor)) {
        return;
    }
    const Inspection& inspection = m_inspection;
    const GraphMethod* graph = inspection.recipe.graph();
    const int goalNode = graph != nullptr ? indexOf(graph->nodes, graph->goal) : noIndex;
    const auto rank = [&](int index) {
        const PlacedRoom& room = floor.rooms[index];
        const bool isGoal =
            graph != nullptr
                ? room.node != noIndex && (goalNode == noIndex || room.node == goalNode)
                : std::ranges::binary_search(inspection.usable.goal, room.room);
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
