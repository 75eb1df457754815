#pragma once

#include <dungeon/recipe.h>

namespace dungeon {

/// Whether the recipe says anything of the main path, so that one must be laid on purpose.
inline bool plansMainPath(const GrowMethod& grow) {
    return grow.goal || grow.mainPath || grow.branches || grow.branchLength || grow.locks ||
           std::ranges::any_of(grow.rules,
                               [](const Rule& rule) { return rule.mainPath.has_value(); });
}

/// Whether the player must never be stranded. Without a goal or locks, a drop may end anywhere.
inline bool mustReachGoal(const Recipe& recipe) {
    if (const GraphMethod* graph = recipe.graph()) {
        return !graph->goal.empty() || std::ranges::any_of(graph->edges, [](const Edge& edge) {
            return !edge.lock.empty();
        });
    }
    const GrowMethod* grow = recipe.course();
    return grow != nullptr && (grow->goal || (grow->locks && grow->locks->max > 0));
}

} // namespace dungeon
