#pragma once

#include "model/graph_outline.h"
#include "solve/search/search.h"

namespace dungeon {

/// For each shape of the catalogue, the ports through which one edge can leave it.
using Support = std::vector<PortMask>;

/// The graph that one floor is to have: the recipe's, less the nodes that chance left out, with its
/// chains strung.
struct Topology {
    struct Vertex {
        int node = noIndex; ///< None for a room of a chain.
        int edge = noIndex; ///< The edge whose chain it is in.
        int pin = noIndex;
        Pool* pool = nullptr;
        std::vector<int> arcs; ///< Those that leave it.
    };
    /// An edge seen from one end. `arc ^ 1` is the same from the other, and `arc / 2` names both.
    struct Arc {
        int to = 0;
        int edge = 0;
        Flow flow = Flow::Both;
        bool isLocked = false; ///< Its doorway at this end.
        Pool* corridors = nullptr;
        const Way* way = nullptr;
        const Support* support = nullptr;
    };

    int from(int arc) const { return arcs[arc ^ 1].to; }

    std::vector<Vertex> vertices; ///< The first is the start.
    std::vector<Arc> arcs;
};

/// Rolls a recipe's optional nodes and chains.
class TopologyRoller {
public:
    explicit TopologyRoller(Search& search);

    /// Whether every roll gives the same.
    bool isFixed() const { return m_isFixed; }
    void roll(Topology& topology);

private:
    std::vector<bool> rollNodes();
    std::vector<bool> reached(int from, const std::vector<bool>& among, bool isBackward) const;
    void addEdge(Topology& topology, int index, int from, int to);

    Search& m_search;
    const GraphMethod& m_graph;
    GraphOutline m_outline;
    std::vector<int> m_pins; ///< For each node.
    std::vector<Pool*> m_nodePools;
    std::vector<Pool*> m_chainPools;
    Pool* m_corridors = nullptr;
    bool m_isFixed = true;
};

} // namespace dungeon
