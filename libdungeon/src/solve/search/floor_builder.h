#pragma once

#include "solve/search/search.h"

namespace dungeon {

/// Writes a search's layout down as a floor: rooms in the order that they are reached from the
/// start, and the top left at 0, 0.
class FloorBuilder {
public:
    explicit FloorBuilder(Search& search) : m_search(search) {}

    /// Rooms, doorways, depths and the main path. The layout may be unfinished.
    void buildRooms(Floor& floor);
    /// Follows `buildRooms`.
    void hideKeys(Floor& floor);

private:
    void orderRooms();
    void markMainPath(Floor& floor) const;
    int hidingPlace(const Floor& floor, int lock);

    Search& m_search;
    std::vector<int> m_order;   ///< The layout's id for each room of the floor.
    std::vector<int> m_indices; ///< The reverse of that.
    std::vector<int> m_parents; ///< For each room of the floor, the one that it was reached from.
};

} // namespace dungeon
