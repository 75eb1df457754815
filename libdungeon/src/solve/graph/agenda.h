#pragma once

#include "solve/graph/pieces.h"

namespace dungeon {

/// Which pieces are placed, and which comes next: of those whose neighbours are there, the one that
/// failed last, or else the first in order. So what was crowded out goes before what crowded it.
class Agenda {
public:
    explicit Agenda(const Pieces& pieces) : m_pieces(pieces) {}

    void begin();
    bool isPlaced(int piece) const { return m_entries[piece].isPlaced; }
    unsigned failures(int piece) const { return m_entries[piece].failures; }
    /// How often it has failed, or been in the way.
    unsigned crowding(int piece) const { return failures(piece) + m_entries[piece].timesInTheWay; }
    void markCrowding(int piece) { ++m_entries[piece].timesInTheWay; }
    /// Counts a failure below the piece, and gives the count.
    unsigned strain(int piece) { return ++m_entries[piece].strain; }

    int mostFailed() const {
        return static_cast<int>(std::ranges::max_element(m_entries, {}, &Entry::failures) -
                                m_entries.begin());
    }

    /// None once all are placed.
    int next();
    void markPlaced(int piece);
    void markFailed(int piece);
    /// Makes the piece's ancestors, up to that one, as urgent as the last failure.
    void hurry(int piece, int until);
    /// Unplaces the piece and all that depend on it. Gives them, latest first.
    std::span<const int> withdraw(int piece);

private:
    struct Entry {
        int missing = 0; ///< Doorways to earlier pieces that are not placed.
        unsigned failures = 0;
        unsigned strain = 0;
        unsigned timesInTheWay = 0;
        int lastFailure = 0;
        bool isPlaced = false;
    };

    bool isReady(int piece) const { return !isPlaced(piece) && m_entries[piece].missing == 0; }
    void offer(int piece);

    const Pieces& m_pieces;
    std::vector<Entry> m_entries;
    int m_first = 0; ///< Every piece before this one is placed.
    int m_clock = 0;
    std::vector<std::pair<int, int>> m_urgent; ///< A heap of last failures and their pieces.
    std::vector<int> m_withdrawn;
};

} // namespace dungeon
