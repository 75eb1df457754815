#include "audit/proofs/gates.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dominator_tree.hpp>

namespace dungeon {

std::vector<int> nearestGates(const GraphOutline& outline, int root, Heading heading) {
    using Arcs = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS>;
    const auto isWalked = [&](GraphOutline::End end) {
        return outline.canWalk(heading == Heading::From ? end : end.other());
    };
    // Boost goes wrong on an arc from a node that it cannot reach.
    const std::vector<bool> reached = outline.reach({root}, isWalked);
    Arcs arcs(outline.nodeCount());
    for (int node = 0; node < outline.nodeCount(); ++node) {
        for (const GraphOutline::End end : outline.endsAt(node)) {
            if (reached[node] && isWalked(end)) {
                boost::add_edge(node, outline.nodeBeyond(end), arcs);
            }
        }
    }
    std::vector<Arcs::vertex_descriptor> gates(outline.nodeCount(), Arcs::null_vertex());
    boost::lengauer_tarjan_dominator_tree(arcs, root, gates.data());
    std::vector<int> nearest;
    nearest.reserve(gates.size());
    for (const auto gate : gates) {
        nearest.push_back(gate == Arcs::null_vertex() ? noIndex : static_cast<int>(gate));
    }
    return nearest;
}

} // namespace dungeon
