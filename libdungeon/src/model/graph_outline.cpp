#include "model/graph_outline.h"

#include <iterator>

namespace dungeon {

GraphOutline::GraphOutline(const GraphMethod& graph)
    : m_graph(graph), m_endsAt(graph.nodes.size()) {
    std::map<std::string_view, int> numbers;
    for (int node = 0; node < nodeCount(); ++node) {
        numbers.emplace(nameOf(node), node);
    }
    for (const Edge& edge : graph.edges) {
        const int number = edgeCount();
        m_nodes.push_back({numbers.at(edge.from), numbers.at(edge.to)});
        for (const int side : {0, 1}) {
            m_endsAt[m_nodes[number][side]].push_back({number, side});
        }
    }
    m_certain = reach(
        {0}, [&](End end) { return canWalk(end) && graph.nodes[nodeBeyond(end)].chance >= 1; });
}

std::vector<bool> GraphOutline::reach(std::vector<int> from, const Passable& isPassable) const {
    std::vector<bool> reached(nodeCount());
    for (const int node : from) {
        reached[node] = true;
    }
    while (!from.empty()) {
        const int node = from.back();
        from.pop_back();
        for (const End end : m_endsAt[node]) {
            if (const int next = nodeBeyond(end); !reached[next] && isPassable(end)) {
                reached[next] = true;
                from.push_back(next);
            }
        }
    }
    return reached;
}

std::vector<int> GraphOutline::withoutTrees(const std::vector<int>& edges) const {
    std::vector<bool> kept(edgeCount());
    std::vector<int> degrees(nodeCount());
    for (const int edge : edges) {
        kept[edge] = true;
        ++degrees[m_nodes[edge][0]];
        ++degrees[m_nodes[edge][1]];
    }
    for (int first = 0; first < nodeCount(); ++first) {
        for (int leaf = first; degrees[leaf] == 1;) {
            const End stem =
                *std::ranges::find_if(m_endsAt[leaf], [&](End end) { return kept[end.edge]; });
            kept[stem.edge] = false;
            --degrees[leaf];
            leaf = nodeBeyond(stem);
            --degrees[leaf];
        }
    }
    std::vector<int> left;
    std::ranges::copy_if(edges, std::back_inserter(left), [&](int edge) { return kept[edge]; });
    return left;
}

std::string GraphOutline::edgeName(int edge) const {
    return m_graph.edges[edge].from + " to " + m_graph.edges[edge].to;
}

} // namespace dungeon
