#pragma once

#include <dungeon/recipe.h>

namespace dungeon {

/// Where a list of selectors lies in its recipe: under `key`, or in an `item` of the list there.
struct SelectorsPlace {
    std::string_view key;
    int item = noIndex;
    std::string_view itemKey = "use";
};

/// Calls `visit(selectors, place)` for each list of selectors in the recipe, const or not.
template <class AnyRecipe, class Visit>
void forEachSelectorList(AnyRecipe& recipe, Visit visit) {
    const auto visitIfSet = [&](auto& list, SelectorsPlace place) {
        if (list) {
            visit(*list, place);
        }
    };
    visitIfSet(recipe.use, {"use"});
    for (int limit = 0; limit < std::ssize(recipe.limits); ++limit) {
        visit(recipe.limits[limit].use, SelectorsPlace{"limits", limit});
    }
    if (auto* grow = recipe.course()) {
        visitIfSet(grow->start, {"start"});
        visitIfSet(grow->goal, {"goal"});
        for (int rule = 0; rule < std::ssize(grow->rules); ++rule) {
            visit(grow->rules[rule].use, SelectorsPlace{"rules", rule});
            visit(grow->rules[rule].notBeside, SelectorsPlace{"rules", rule, "not_beside"});
        }
    } else if (auto* graph = std::get_if<GraphMethod>(&recipe.method)) {
        visit(graph->corridors, SelectorsPlace{"corridors"});
        for (int node = 0; node < std::ssize(graph->nodes); ++node) {
            visitIfSet(graph->nodes[node].use, {"nodes", node});
        }
        for (int edge = 0; edge < std::ssize(graph->edges); ++edge) {
            visitIfSet(graph->edges[edge].use, {"edges", edge});
        }
    }
}

} // namespace dungeon
