#include "audit/slips/library_checks.h"

#include <dungeon/wording.h>

#include <set>

namespace dungeon {
namespace {

/// The rooms that may stand anywhere but at the goal.
RoomSet roomsOnTheWay(const Recipe& recipe, const RecipeRooms& sets, int goalNode) {
    if (recipe.graph() == nullptr) {
        return sets.pool;
    }
    std::set<int> numbers;
    for (int node = 0; node < std::ssize(sets.nodes.numbers); ++node) {
        if (node != goalNode) {
            numbers.insert(sets.nodes.numbers[node]);
        }
    }
    std::set<int> rooms(std::from_range, sets.chains.distinct | std::views::join);
    for (const int number : numbers) {
        rooms.insert_range(sets.nodes.distinct[number]);
    }
    return {rooms.begin(), rooms.end()};
}

std::vector<std::string> tagsInUse(const Library& library) {
    std::set<std::string> tags;
    for (const Recipe& recipe : library.recipes) {
        for (const std::string& selector : recipe.use.value_or(Selectors{})) {
            if (selector.starts_with("tag:")) {
                tags.insert(selector.substr(4));
            }
        }
    }
    return {tags.begin(), tags.end()};
}

/// For each room that no recipe uses: one that would but for a limit of 0, or null.
std::vector<const Recipe*> barringRecipes(const Library& library) {
    std::vector<const Recipe*> barring(library.rooms.size());
    for (const Recipe& recipe : library.recipes) {
        if (std::ranges::any_of(recipe.limits, [](const Limit& limit) {
                return limit.count && limit.count->max == 0;
            })) {
            Recipe unbarred = recipe;
            unbarred.limits.clear();
            for (const int room : RecipeRooms(library, unbarred).all) {
                barring[room] = &recipe;
            }
        }
    }
    return barring;
}

/// For the first few recipes that take whatever their `use` names.
std::vector<Fix> waysToUse(const Library& library, int room) {
    constexpr int mostRecipes = 6;
    std::vector<Fix> fixes;
    for (int index = 0; std::ssize(fixes) < mostRecipes && index < std::ssize(library.recipes);
         ++index) {
        const Recipe& recipe = library.recipes[index];
        if (recipe.use && recipe.course() != nullptr) {
            fixes.push_back(
                {"Add it to recipe " + recipe.id, false, {edits::UseRoom{room, index}}});
        }
    }
    return fixes;
}

} // namespace

std::optional<Finding> goalInUse(const Library& library, const Recipe& recipe,
                                 const RecipeRooms& sets) {
    const GraphMethod* graph = recipe.graph();
    const int node = graph != nullptr ? indexOf(graph->nodes, graph->goal) : noIndex;
    if (graph != nullptr ? node == noIndex || !graph->nodes[node].use : !recipe.course()->goal) {
        return std::nullopt;
    }
    const RoomSet& goal = graph != nullptr ? sets.nodes[node] : sets.goal;
    const RoomSet others = roomsOnTheWay(recipe, sets, node);
    RoomSet both;
    std::ranges::set_intersection(goal, others, std::back_inserter(both));
    const bool appearsOnce = std::ranges::any_of(sets.quotas, [&](const Quota& quota) {
        return quota.count.max == 1 && std::ranges::includes(quota.rooms, goal);
    });
    // Where any room will do for the goal, none is special.
    if (both.empty() || both == others || appearsOnce) {
        return std::nullopt;
    }
    const bool isOne = both.size() == 1;
    return Finding{.code = codes::goalInUse,
                   .severity = Severity::Warning,
                   .message = words(roomNames(library, both),
                                    " can be the goal, and can also appear on the way to it. Take ",
                                    isOne ? "it" : "them",
                                    " out of \"use\", or give the goal's rooms a limit of 1."),
                   .nodes = graph != nullptr ? std::vector{node} : std::vector<int>(),
                   .key = graph != nullptr ? "" : "goal"};
}

std::vector<Finding> unusedRooms(const Library& library, const std::vector<bool>& isUsed) {
    if (!std::ranges::contains(isUsed, false)) {
        return {};
    }
    const std::vector<std::string> tags = tagsInUse(library);
    const std::string cure = words(
        "Add it to a recipe's \"use\"",
        tags.empty() ? "" : words(", or give it a tag that one selects (", listOf(tags), ")"));
    const std::vector<const Recipe*> barring = barringRecipes(library);
    std::vector<Finding> notes;
    for (int index = 0; index < std::ssize(library.rooms); ++index) {
        const Room& room = library.rooms[index];
        if (isUsed[index] || room.isDraft() || room.cells.empty()) {
            continue;
        }
        const Recipe* const bar = barring[index];
        notes.push_back(
            {.code = codes::roomUnused,
             .severity = Severity::Note,
             .message =
                 words(room.id, ": no recipe uses it, so it is on no floor. ",
                       bar != nullptr ? "Raise its limit of 0 in recipe " + bar->id : cure, "."),
             .room = index,
             .fixes = bar != nullptr ? std::vector<Fix>() : waysToUse(library, index)});
    }
    return notes;
}

} // namespace dungeon
