#pragma once

#include "solve/search/pool.h"

namespace dungeon {

/// What lies between two joined rooms: nothing, or a corridor. Either way it moves a doorway of the
/// first room to where the second room's must be, so the search joins room to room and places the
/// corridor afterwards.
struct Passage {
    Cell shift;     ///< From the first room's doorway to the second's.
    int socket = 0; ///< What the second room must answer.
    const Shape* corridor = nullptr;
    const Port* entry = nullptr;
    const Port* exit = nullptr;
    Cell entryAt; ///< The entry's doorway, in the corridor's cells.
};

/// How a kind of edge may be built, seen from the room at one of its ends.
class Way {
public:
    /// `flow` is `Out` for a one-way edge that leaves this end; none allows any doors that match.
    /// An empty `type` allows any. `corridors` may be null.
    Way(const Catalogue& catalogue, std::optional<Flow> flow, std::string_view type,
        Pool* corridors);

    const Choices<Passage>& passages(int socket) const { return m_passages[socket]; }
    /// Whether a doorway between matching sockets has the edge's type.
    bool allows(int first, int second) const { return m_typed[first] != 0 || m_typed[second] != 0; }
    /// The usual and the longest walk that its corridors add.
    int typicalStride() const { return m_typicalStride; }
    int longestStride() const { return m_longestStride; }

private:
    void addCorridors(int socket, std::optional<Flow> flow, Pool& corridors, bool mayTurnBack);

    std::vector<Choices<Passage>> m_passages;
    std::vector<char> m_typed;
    int m_typicalStride = 0;
    int m_longestStride = 0;
};

} // namespace dungeon
