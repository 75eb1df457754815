#pragma once

#include "solve/carve/tree.h"

namespace dungeon::carve {

/// Adds to a finished tree: locks on its main path, then corridors that lead round none of them.
class Loops {
public:
    Loops(Site& site, const Doors& doors, const Tree& tree, const Neighbours& neighbours,
          Tunnels& tunnels, Router& router);

    /// Comes first. False if the main path has too few places for them.
    bool placeLocks();
    /// Gives a room whose required door got no corridor, or none.
    int joinRequiredDoors();
    /// False if the count of loops is not one that the recipe allows. If `isChoosy`, none is long,
    /// and rooms that fill their slots are joined only where their doors meet.
    bool closeLoops(bool isChoosy);

    int locks() const { return m_locks; }
    int count() const { return m_tunnels.joins() + 1 - static_cast<int>(m_tree.rooms().size()); }

private:
    /// First simple corridors that are spread over the floor, and at last whatever can be had.
    enum class Round : std::uint8_t { Spread, Direct, Around, Anyhow };

    struct Pair {
        int cost = 0;
        int first = noIndex;
        int second = noIndex;

        friend auto operator<=>(const Pair&, const Pair&) = default;
    };

    std::vector<int> lockPlaces(const std::vector<int>& path) const;
    bool mayJoin(int first, int second) const;
    bool joinDoor(int room, int door);
    int stepsApart(int first, int second, int enough) const;
    void listPairs();
    bool wouldTunnelBetweenTiles(int first, int second) const;
    bool closeLoop(const Pair& pair, Round round, int longest);

    Site& m_site;
    const Doors& m_doors;
    const Tree& m_tree;
    const Neighbours& m_neighbours;
    Tunnels& m_tunnels;
    Router& m_router;
    const GrowMethod& m_course;
    bool m_keepsDepths;
    int m_locks = 0;
    std::vector<int> m_zones; ///< For each room, the locks before it. Empty if there are none.
    std::vector<Pair> m_pairs;
    std::vector<bool> m_hasLoop;
};

} // namespace dungeon::carve
