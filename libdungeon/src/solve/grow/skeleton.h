#pragma once

#include "solve/grow/demands.h"
#include "solve/grow/loops.h"

namespace dungeon {

/// Lays what the rest of a floor grows from, and repair leaves alone: the start, the pins and the
/// ways to them, the main path and its locks.
class Skeleton {
public:
    Skeleton(GrowingFloor& floor, Sprouts& sprouts, Loops& loops, Demands& demands);

    /// What the rules allow the goal.
    Count goalDepth() const { return m_goalDepth; }
    /// If it fails, `impasse` says why.
    bool lay(std::int64_t steps);
    /// For a floor that was grown with no main path: chooses one by lot, and locks it.
    bool findMainPath();
    const Impasse& impasse() const { return m_impasse; }

private:
    bool placeStart();
    bool placePins();
    bool connectPins(std::int64_t deadline);
    bool reachPin(int pin);
    int pinnedGoal() const;
    bool layMainPath(std::int64_t steps);
    void markMainPath(int goal);
    bool placeLocks(int locks);
    bool fail(std::string cause, int room);

    GrowingFloor& m_floor;
    Search& m_search;
    Sprouts& m_sprouts;
    Loops& m_loops;
    Demands& m_demands;
    Pool& m_startPool;
    Pool& m_goalPool;
    Count m_goalDepth{unlimited, 0};
    Impasse m_impasse;
};

} // namespace dungeon
