#pragma once

#include "solve/verify/carved_checks.h"
#include "solve/verify/graph_checks.h"
#include "solve/verify/grow_checks.h"

namespace dungeon {

/// The one judge of floors. It knows nothing of the search, and reuses its memory between floors.
class Verifier {
public:
    Verifier(const Library& library, const Recipe& recipe, const RecipeRooms& rooms);
    Verifier(const Verifier&) = delete;
    Verifier& operator=(const Verifier&) = delete;
    ~Verifier() = default;

    /// What is wrong with the floor. It stops at the first kind of fault, as the rest would follow.
    const std::vector<std::string>& check(const Floor& floor);
    void deriveDepths(Floor& floor);

private:
    /// Only as much as it takes to walk the floor.
    bool walk(const Floor& floor);
    bool checkLayout();
    bool checkContents();
    bool checkMethod();

    Inspection m_inspection;
    std::optional<CarvedChecks> m_carvedChecks;
    std::optional<GrowChecks> m_growChecks;
    std::optional<GraphChecks> m_graphChecks;
};

} // namespace dungeon
