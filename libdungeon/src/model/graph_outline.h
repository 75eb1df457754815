#pragma once

#include <dungeon/recipe.h>

#include <functional>

namespace dungeon {

/// A graph recipe with its names resolved. Every edge must join two known nodes.
class GraphOutline {
public:
    struct End {
        int edge = noIndex;
        int side = 0; ///< 0 at the edge's `from`, 1 at its `to`.

        End other() const { return {edge, 1 - side}; }
    };
    /// Whether one may go along an edge from this end.
    using Passable = std::function<bool(End)>;

    explicit GraphOutline(const GraphMethod& graph);

    const GraphMethod& graph() const { return m_graph; }
    int nodeCount() const { return static_cast<int>(m_endsAt.size()); }
    int edgeCount() const { return static_cast<int>(m_nodes.size()); }
    const std::vector<End>& endsAt(int node) const { return m_endsAt[node]; }
    int nodeAt(End end) const { return m_nodes[end.edge][end.side]; }
    int nodeBeyond(End end) const { return m_nodes[end.edge][1 - end.side]; }
    bool canWalk(End from) const { return from.side == 0 || !m_graph.edges[from.edge].oneWay; }

    /// Whether it is on every floor, whichever optional nodes are left out.
    bool isCertain(int node) const { return m_certain[node]; }
    bool isCertainEdge(int edge) const {
        return m_certain[m_nodes[edge][0]] && m_certain[m_nodes[edge][1]];
    }

    /// For each node, whether one can get there from any of these.
    std::vector<bool> reach(std::vector<int> from, const Passable& isPassable) const;
    /// These edges, less the trees that hang from the rest.
    std::vector<int> withoutTrees(const std::vector<int>& edges) const;

    const std::string& nameOf(int node) const { return m_graph.nodes[node].id; }
    /// "a to b".
    std::string edgeName(int edge) const;

private:
    const GraphMethod& m_graph;
    std::vector<std::array<int, 2>> m_nodes;
    std::vector<std::vector<End>> m_endsAt;
    std::vector<bool> m_certain;
};

} // namespace dungeon
