#pragma once

#include "solve/carve/tree.h"

namespace dungeon::carve {

/// Writes rooms and corridors down as a floor: rooms in the order that they are reached from the
/// start, and the top left at 0, 0.
class FloorMaker {
public:
    FloorMaker(Site& site, const Tree& tree, const Tunnels& tunnels)
        : m_site(site), m_tree(tree), m_tunnels(tunnels) {}

    /// The rooms that are joined, and all that joins them.
    void make(Floor& floor);
    /// Every room, joined or not, and the corridors if any were dug.
    void makePartial(Floor& floor, bool isDug);
    /// Follows `make`.
    void hideKeys(Floor& floor, int locks);

private:
    void orderRooms();
    void writeRooms(Floor& floor, bool isDug) const;
    void writeConnections(Floor& floor) const;

    Site& m_site;
    const Tree& m_tree;
    const Tunnels& m_tunnels;
    std::vector<int> m_order;   ///< The site's id for each room of the floor.
    std::vector<int> m_indices; ///< The reverse of that.
    std::vector<int> m_parents; ///< For each room of the floor, the one that it was reached from.
};

/// Puts the recipe's markers on free cells of rolled rooms. False if there are too few cells.
bool scatterMarkers(const Recipe& recipe, Floor& floor, Random& random);

} // namespace dungeon::carve
