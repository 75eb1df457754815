#pragma once

#include "solve/search/random.h"

#include <dungeon/floor.h>

namespace dungeon {

/// Decides which of their rooms' markers a floor has: by chance, or to the recipe's counts.
class MarkerPlacer {
public:
    MarkerPlacer(const Library& library, const Recipe& recipe, const std::vector<int>& rooms);

    void place(Floor& floor, Random& random);

private:
    const Library& m_library;
    const Recipe& m_recipe;
    std::vector<Box> m_footprints; ///< For the rooms that have markers; empty if none has.
    /// For each of the recipe's counts: the markers that compete for it, each with its lot.
    std::vector<std::vector<std::pair<std::uint64_t, std::size_t>>> m_lots;
};

} // namespace dungeon
