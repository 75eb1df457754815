#pragma once

#include "solve/carve/casting.h"
#include "solve/carve/neighbours.h"
#include "solve/carve/router.h"

namespace dungeon::carve {

/// Joins the rooms one by one from the start, the nearest first (Prim's spanning tree).
class Tree {
public:
    /// What kept a room out, in the order of how far the attempt got.
    enum class Hindrance : std::uint8_t { Rules, Doors, Space };

    struct Branch {
        int depth = noIndex; ///< None until the room is joined.
        int parent = noIndex;
        int network = noIndex; ///< The one between it and its parent.
        Hindrance hindrance = Hindrance::Rules;
    };

    Tree(Site& site, Casting& casting, const Doors& doors, Neighbours& neighbours, Tunnels& tunnels,
         Router& router);

    /// Joins as many as it can.
    void grow();

    const Branch& operator[](int room) const { return m_branches[room]; }
    bool has(int room) const { return m_branches[room].depth != noIndex; }
    /// The rooms that are joined, each after its parent.
    std::span<const int> rooms() const { return m_order; }

    /// Whether the rules let these two be joined, whatever their depths.
    bool mayAdjoin(int first, int second) const;
    /// How far from its rooms a corridor may stray, as a last resort.
    int wideMargin() const { return 2 * m_site.typicalSide + m_site.method.padding; }

private:
    /// Each is tried once those before it have failed, and after shorter corridors elsewhere.
    enum class Means : std::uint8_t { Shortcut, Direct, Around, Recast, Junction, Anyhow };

    struct Edge {
        int cost = 0;
        int to = noIndex;
        int from = noIndex;
        Means means = Means::Direct;
        bool isMeasured = false; ///< The cost goes by the rooms' doors, and not by their boxes.

        friend auto operator<=>(const Edge&, const Edge&) = default;
    };

    const RoomRules& rulesOf(int room) const { return m_casting.rulesOf(m_site[room].room()); }
    void propose(int from, int to, int distance, Means means);
    void enqueue(const Edge& edge);
    void proposeShortcuts(int room, int network);
    void add(int room, int parent, int network);
    bool mayEnter(int from, int room, const RoomRules& rules) const;
    bool postpone(Edge edge);
    void attempt(const Edge& edge);
    int digCorridor(const Edge& edge);
    bool branchOff(const Edge& edge);
    bool recast(int from, int to);
    bool lookFurther(int radius);

    Site& m_site;
    Casting& m_casting;
    const Doors& m_doors;
    Neighbours& m_neighbours;
    Tunnels& m_tunnels;
    Router& m_router;
    bool m_staysShallow; ///< Some rule is best met if depth follows the distance from the start.
    int m_deepest = 0;
    int m_depthLimit = unlimited;
    std::vector<Branch> m_branches;
    std::vector<int> m_order;
    std::vector<Edge> m_queue; ///< A heap. Equal edges are alike, so every library pops alike.
};

} // namespace dungeon::carve
