#pragma once

#include "solve/grow/growing_floor.h"

namespace dungeon {

/// Attaches rooms one at a time: at the next open door, at a given door, or in a row.
class Sprouts {
public:
    /// `throughPool` is the part of the pool that is no dead end.
    Sprouts(GrowingFloor& floor, Pool& pool, Pool& throughPool)
        : m_floor(floor), m_search(floor.search()), m_pool(pool), m_throughPool(throughPool) {}

    /// Attaches a room at the next open door that takes one. False if none does.
    bool growAnywhere();
    /// The rooms to draw from at a door: with no dead ends, while those are held back.
    Pool& poolFor(int room, const Port& port);
    /// Tries a few of the pool's rooms at the door. Gives the new room's id, or none.
    int tryFew(int room, const Port& port, Pool& pool, const Role& role);
    /// Tries every one of them.
    int tryAll(int room, const Port& port, Pool& pool, const Role& role);

    /// What to try next in a row, given how many rooms it still lacks and the last one.
    using NextInRow = std::function<std::pair<Pool*, Role>(int lacking, int tip)>;
    /// Attaches `length` rooms to `from`, each to the one before, backing up where it must. Gives
    /// the last one's id; or none, with the floor as it was, after about `steps` steps.
    int growRow(int from, int length, std::int64_t steps, const NextInRow& next);
    /// The rooms from which a row can end in `last`, so many rooms later.
    Pool& leadingTo(Pool& last, int rooms);

private:
    std::vector<Pool*> findApproach(Pool& last);
    int tryRoom(const Exit& exit, std::span<const Answer> answers, int tries, const Role& role);
    int tryAnyDoor(int room, Pool& pool, const Role& role);
    bool porchIsTaken(const OpenDoor& door) const;

    GrowingFloor& m_floor;
    Search& m_search;
    Pool& m_pool;
    Pool& m_throughPool;
    std::map<const Pool*, std::vector<Pool*>> m_approaches;
};

} // namespace dungeon
