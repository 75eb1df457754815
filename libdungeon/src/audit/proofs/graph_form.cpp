#include "audit/proofs/recipe_form.h"

#include <set>

namespace dungeon {
namespace {

using GraphEnd = GraphOutline::End;

Proof nameFault(const GraphMethod& graph) {
    if (graph.nodes.empty()) {
        return invalid("nodes", "the graph has no nodes. Add one for the start.");
    }
    std::set<std::string_view> ids;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        if (!ids.insert(graph.nodes[node].id).second) {
            return naming(invalid("", words("two nodes are called ", inQuotes(graph.nodes[node].id),
                                            ". Rename one.")),
                          {node});
        }
    }
    for (int number = 0; number < std::ssize(graph.edges); ++number) {
        const Edge& edge = graph.edges[number];
        if (!ids.contains(edge.from) || !ids.contains(edge.to)) {
            return naming(
                invalid("", words("the edge from ", edge.from, " to ", edge.to, " names ",
                                  inQuotes(ids.contains(edge.from) ? edge.to : edge.from),
                                  ", which is not a node. Add that node, or mend the name.")),
                {}, {number});
        }
        if (edge.from == edge.to) {
            return naming(invalid("", "an edge joins node " + edge.from + " to itself. Remove it."),
                          {indexOf(graph.nodes, edge.from)}, {number});
        }
    }
    if (!graph.goal.empty() && !ids.contains(graph.goal)) {
        return invalid(
            "goal", words("the goal ", inQuotes(graph.goal), " is not a node. Name one that is."));
    }
    return std::nullopt;
}

/// The nodes that were not reached. Those that cannot be left out come first.
std::vector<int> nodesBeyond(const GraphOutline& outline, const std::vector<bool>& reached) {
    std::vector<int> nodes;
    for (int node = 0; node < outline.nodeCount(); ++node) {
        if (!reached[node]) {
            nodes.push_back(node);
        }
    }
    std::ranges::stable_partition(
        nodes, [&](int node) { return outline.graph().nodes[node].chance >= 1; });
    return nodes;
}

Proof reachFault(const GraphOutline& outline) {
    const GraphMethod& graph = outline.graph();
    const auto isSure = [&](int node) { return graph.nodes[node].chance >= 1; };
    // With optional nodes about, the stray ones might be left out, so nothing is proved.
    const auto verdict =
        std::ranges::all_of(graph.nodes, [](const Node& node) { return node.chance >= 1; })
            ? impossible
            : invalid;
    std::vector<int> apart =
        nodesBeyond(outline, outline.reach({0}, [](GraphEnd) { return true; }));
    if (!apart.empty()) {
        const int node = apart.front();
        const std::string message =
            outline.endsAt(node).empty()
                ? words("node ", outline.nameOf(node),
                        " has no edge. Link it to another node, or remove it.")
                : words("the graph is in pieces: no edges lead from the start, ", outline.nameOf(0),
                        ", to node ", outline.nameOf(node), ". Link the pieces.");
        return naming(verdict("", message), std::move(apart));
    }
    const auto walked = outline.reach({0}, [&](GraphEnd end) { return outline.canWalk(end); });
    for (int edge = 0; edge < outline.edgeCount(); ++edge) {
        if (const int from = outline.nodeAt({edge, 0});
            !walked[from] && walked[outline.nodeAt({edge, 1})]) {
            return naming(
                verdict("", words("one cannot walk to node ", outline.nameOf(from),
                                  ", as the one-way edge from ", outline.edgeName(edge),
                                  " leads out of it. Turn that edge round, or add a way in.")),
                {from}, {edge});
        }
    }
    if (const int goal = indexOf(graph.nodes, graph.goal);
        goal != noIndex && !outline.isCertain(goal)) {
        return naming(
            invalid("", words("the goal, ", graph.goal, ", ",
                              isSure(goal) ? "can only be reached through an optional node"
                                           : "is optional",
                              ", so some floors would have none. Give ",
                              isSure(goal) ? "the nodes on the way" : "it", " a \"chance\" of 1.")),
            {goal});
    }
    return std::nullopt;
}

Proof emptyPart(const GraphOutline& outline, const RecipeRooms& sets) {
    const GraphMethod& graph = outline.graph();
    const auto verdict = [](bool isProved, std::string key, const std::string& part) {
        return (isProved ? impossible : invalid)(
            std::move(key),
            "no room can stand for " + part + ". Select one that exists and is not a draft.");
    };
    for (int node = 0; node < outline.nodeCount(); ++node) {
        if (sets.nodes[node].empty()) {
            return naming(verdict(outline.isCertain(node), "", "node " + outline.nameOf(node)),
                          {node});
        }
    }
    bool hasCertainEdge = false;
    for (int edge = 0; edge < outline.edgeCount(); ++edge) {
        hasCertainEdge = hasCertainEdge || outline.isCertainEdge(edge);
        if (const auto& chain = graph.edges[edge].chain; chain && sets.chains[edge].empty()) {
            return naming(verdict(outline.isCertainEdge(edge) && chain->min > 0, "",
                                  "the chain from " + outline.edgeName(edge)),
                          {}, {edge});
        }
    }
    if (!graph.corridors.empty() && sets.corridors.empty()) {
        return verdict(hasCertainEdge, "corridors", "the corridors");
    }
    return std::nullopt;
}

} // namespace

Proof graphFormFault(const GraphMethod& graph, const RecipeRooms& sets) {
    if (Proof fault = nameFault(graph)) {
        return fault;
    }
    const GraphOutline outline(graph);
    return firstProof([&] { return reachFault(outline); }, [&] { return emptyPart(outline, sets); },
                      [&] { return planarityFault(outline); }, [&] { return lockFault(outline); });
}

} // namespace dungeon
