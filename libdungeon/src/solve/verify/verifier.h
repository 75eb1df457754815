#pragma once

#include "solve/verify/graph_checks.h"
#include "solve/verify/grow_checks.h"

namespace dungeon {

/// The one judge of floors. It knows nothing of the search, and reuses its memory between floors.
class Verifier {
public:
    Verifier(const Library& library, const Recipe& recipe, const RecipeRooms& rooms);

    /// What is wrong with the floor. It stops at the first kind of fault, as the rest would follow.
    const std::vector<std::string>& check(const Floor& floor);

private:
    bool checkMethod();

    Inspection m_inspection;
    std::optional<GrowChecks> m_growChecks;
    std::optional<GraphChecks> m_graphChecks;
};

} // namespace dungeon
