#pragma once

#include "solve/grow/sprouts.h"

namespace dungeon {

/// Places the rooms that a floor must have, however rare their weight or strict their rules.
class Demands {
public:
    Demands(GrowingFloor& floor, Sprouts& sprouts, Pool& pool);

    /// The part of a start or goal pool that pays a debt which later rooms could not.
    Pool& forOwnDebts(Pool& pool);
    /// The pool, or the part of it that should come next on a main path with so many places left.
    Pool& dueOnMainPath(Pool& pool, int depth, int placesLeft);
    /// Whether a room is owed that only the main path could have taken.
    bool missedOnMainPath() const;
    /// Now and then, and ever more often toward the end, tries to place a room that is owed.
    bool placeIfDue(int setbacks);

private:
    struct Demand {
        int account = 0;
        Pool* pool = nullptr;
        bool onlyOnMainPath = true;
        int deepest = 0;
    };

    int roomsOwed(const Demand& demand) const;
    Pool& paying(const Pool& pool, const Demand& demand);
    bool place(const Demand& demand, int setbacks);
    int chooseRoot(Count depth);

    GrowingFloor& m_floor;
    Search& m_search;
    Sprouts& m_sprouts;
    std::vector<Demand> m_demands;
};

} // namespace dungeon
