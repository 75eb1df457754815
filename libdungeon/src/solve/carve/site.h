#pragma once

#include "geometry/spaced_index.h"
#include "solve/carve/chamber.h"
#include "solve/search/random.h"

#include <dungeon/solve.h>

namespace dungeon::carve {

/// The rock and the rooms in it, with what all stages of one start share.
class Site {
public:
    Site(const CarvedMethod& wanted, const Catalogue& catalogue);

    /// Empties it.
    void begin(Seed seed, Trace* trace);

    int count() const { return static_cast<int>(m_chambers.size()); }
    const Chamber& operator[](int id) const { return m_chambers[id]; }
    Chamber& operator[](int id) { return m_chambers[id]; }
    /// The rooms whose boxes meet this one. Valid until the next search.
    std::span<const int> near(const Box& box) { return m_index.find(box); }
    /// Around all the rooms.
    Box extent() const;
    /// Such a room leaves no space for corridors, and is meant to be joined door to door.
    bool fillsSlot(const Shape& shape) const;

    /// The padding test: a room that this one, grown by the padding, shares a cell with, or none.
    int firstHit(const Chamber& chamber, int ignored = noIndex);

    /// Counts one roll, and keeps the room if the padding holds.
    bool offer(const Chamber& chamber);
    /// Counts a roll that is thrown away for another reason.
    void reject(const Chamber& chamber, Try::Outcome why);
    /// The padding must hold. Counts nothing.
    void keep(Chamber chamber);
    void replace(int id, Chamber chamber);
    /// Numbers the rooms of a large floor anew, so that neighbours lie near each other in memory.
    void sortByPlace();
    /// Only adds to the trace. Gives the try's index there, if it has one.
    int record(const Chamber& chamber, Try::Outcome outcome, int hit = noIndex) {
        return m_trace != nullptr ? addToTrace(chamber, outcome, hit) : noIndex;
    }
    bool isTraced() const { return m_trace != nullptr; }

    bool isCancelled() const {
        return cancel != nullptr && cancel->load(std::memory_order_relaxed);
    }

    const CarvedMethod& method;
    const Box interior;  ///< Of the map; as good as endless if there is none.
    const int mostRooms; ///< What the recipe allows, but no more than the map has cells.
    const int typicalSide;
    const int longestSide;
    const int pitch; ///< About how far the middles of neighbouring rooms lie apart.

    Random random;
    Effort effort;
    std::int64_t steps = 0;
    const std::atomic<bool>* cancel = nullptr;
    int start = noIndex; ///< None leaves it to be chosen.
    int goal = noIndex;  ///< None means the deepest room.

private:
    int addToTrace(const Chamber& chamber, Try::Outcome outcome, int hit);

    std::vector<Chamber> m_chambers;
    BoxIndex m_index;
    Trace* m_trace = nullptr;
};

} // namespace dungeon::carve
