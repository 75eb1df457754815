#pragma once

#include "solve/search/random.h"

#include <dungeon/recipe.h>

namespace dungeon {

/// The numbers that one attempt tries for, rolled from the recipe's ranges so that they agree.
struct Aims {
    int rooms = 1;
    int loops = 0;
    int locks = 0;
    int mainPath = 0; ///< 0 where none is planned.
    Count branches;
    /// How many required doors each room in hand is trusted to answer.
    int doorsPerRoom = 1;
    bool mayStrand = false; ///< Only where the recipe has no goal and no locks.
};

/// `goalDepth` is what the rules allow the goal; `leastRooms` is what quotas and pins come to.
Aims rollAims(const GrowMethod& grow, Count goalDepth, int leastRooms, Random& random);

} // namespace dungeon
