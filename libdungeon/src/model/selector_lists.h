#pragma once

#include <dungeon/recipe.h>

namespace dungeon {

/// Calls `visit(selectors, key, node, edge)` for each list of selectors in the recipe, const or
/// not. `key` is the recipe's key that holds it; `node` and `edge` are indices or `noIndex`.
template <class AnyRecipe, class Visit>
void forEachSelectorList(AnyRecipe& recipe, Visit visit) {
    const auto visitIfSet = [&](auto& list, std::string_view key, int node, int edge) {
        if (list) {
            visit(*list, key, node, edge);
        }
    };
    visitIfSet(recipe.use, "use", noIndex, noIndex);
    for (auto& limit : recipe.limits) {
        visit(limit.use, "limits", noIndex, noIndex);
    }
    if (auto* grow = recipe.course()) {
        visitIfSet(grow->start, "start", noIndex, noIndex);
        visitIfSet(grow->goal, "goal", noIndex, noIndex);
        for (auto& rule : grow->rules) {
            visit(rule.use, "rules", noIndex, noIndex);
            visit(rule.notBeside, "rules", noIndex, noIndex);
        }
    } else if (auto* graph = std::get_if<GraphMethod>(&recipe.method)) {
        visit(graph->corridors, "corridors", noIndex, noIndex);
        for (int node = 0; node < std::ssize(graph->nodes); ++node) {
            visitIfSet(graph->nodes[node].use, "nodes", node, noIndex);
        }
        for (int edge = 0; edge < std::ssize(graph->edges); ++edge) {
            visitIfSet(graph->edges[edge].use, "edges", noIndex, edge);
        }
    }
}

} // namespace dungeon
