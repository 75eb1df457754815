// GCC sees an unset variable in Boost's search for the Kuratowski subgraph.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include "audit/proofs/recipe_form.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>

#include <numeric>
#include <set>

namespace dungeon {
namespace {

using PlainGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_index_t, int>>;

/// Some of these edges that cannot be drawn without a crossing; none if all can.
std::vector<int> tangleAmong(const GraphOutline& outline, const std::vector<int>& edges) {
    std::map<int, int> vertices;
    const auto vertexOf = [&](int node) {
        return vertices.try_emplace(node, static_cast<int>(vertices.size())).first->second;
    };
    PlainGraph graph;
    std::set<std::pair<int, int>> pairs;
    std::vector<int> sources;
    for (const int edge : edges) {
        const int from = vertexOf(outline.nodeAt({edge, 0}));
        const int to = vertexOf(outline.nodeAt({edge, 1}));
        if (pairs.insert(std::minmax(from, to)).second) {
            boost::add_edge(from, to, static_cast<int>(sources.size()), graph);
            sources.push_back(edge);
        }
    }
    // The smallest tangle, three houses and three wells, has three more edges than nodes.
    if (sources.size() < vertices.size() + 3) {
        return {};
    }
    std::vector<PlainGraph::edge_descriptor> found;
    const bool isPlanar = boost::boyer_myrvold_planarity_test(
        boost::boyer_myrvold_params::graph = graph,
        boost::boyer_myrvold_params::kuratowski_subgraph = std::back_inserter(found));
    if (isPlanar) {
        return {};
    }
    std::set<int> tangle;
    for (const auto& edge : found) {
        tangle.insert(sources[boost::get(boost::edge_index, graph, edge)]);
    }
    return outline.withoutTrees({tangle.begin(), tangle.end()});
}

/// Boost may leave in edges that play no part. Each is tried without, while that is cheap.
std::vector<int> smallestTangle(const GraphOutline& outline, std::vector<int> tangle) {
    constexpr std::size_t mostTrimmed = 64;
    for (std::size_t kept = 0; kept < tangle.size() && tangle.size() <= mostTrimmed;) {
        std::vector<int> fewer = tangle;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(kept));
        if (tangleAmong(outline, outline.withoutTrees(fewer)).empty()) {
            ++kept;
        } else {
            tangle = std::move(fewer);
        }
    }
    return tangle;
}

Finding tangleFinding(const GraphOutline& outline, const std::vector<int>& tangle, bool isProved) {
    std::vector<std::string> names;
    std::map<int, int> degrees;
    for (const int edge : tangle) {
        names.push_back(outline.edgeName(edge));
        ++degrees[outline.nodeAt({edge, 0})];
        ++degrees[outline.nodeAt({edge, 1})];
    }
    std::vector<int> corners;
    std::vector<std::string> cornerNames;
    for (const auto& [node, degree] : degrees) {
        if (degree > 2) {
            corners.push_back(node);
            cornerNames.push_back(outline.nameOf(node));
        }
    }
    constexpr std::size_t mostNamed = 24;
    const std::string edges = joined(names | std::views::take(mostNamed), ", ");
    const std::string message = words(
        isProved ? "" : "with its optional nodes, ", "the graph cannot lie flat: the ways between ",
        listOf(cornerNames), " would have to cross. Remove one of these edges: ", edges,
        names.size() > mostNamed
            ? words(" and ", std::ssize(names) - std::int64_t{mostNamed}, " more.")
            : ".");
    return naming((isProved ? impossible : invalid)("edges", message), corners, tangle);
}

} // namespace

Proof planarityFault(const GraphOutline& outline) {
    std::vector<int> edges(outline.edgeCount());
    std::ranges::iota(edges, 0);
    const std::vector<int> tangle = tangleAmong(outline, outline.withoutTrees(edges));
    if (tangle.empty()) {
        return std::nullopt;
    }
    std::erase_if(edges, [&](int edge) { return !outline.isCertainEdge(edge); });
    const std::vector<int> certain = tangleAmong(outline, outline.withoutTrees(edges));
    return tangleFinding(outline, smallestTangle(outline, certain.empty() ? tangle : certain),
                         !certain.empty());
}

} // namespace dungeon
