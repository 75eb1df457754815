#pragma once

#include <dungeon/recipe.h>

namespace dungeon {

/// The indices of each edge's two nodes; none for an id that no node has.
inline std::vector<std::array<int, 2>> edgeNodes(const GraphMethod& graph) {
    std::map<std::string_view, int> indices;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        indices.emplace(graph.nodes[node].id, node);
    }
    const auto find = [&](const std::string& id) {
        const auto found = indices.find(id);
        return found == indices.end() ? noIndex : found->second;
    };
    std::vector<std::array<int, 2>> nodes;
    nodes.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        nodes.push_back({find(edge.from), find(edge.to)});
    }
    return nodes;
}

} // namespace dungeon
