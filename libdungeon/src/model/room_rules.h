#pragma once

#include <dungeon/recipe_rooms.h>

namespace dungeon {

/// All of a recipe's rules that select one template, taken together.
struct RoomRules {
    Count depth;
    bool farthest = false;
    bool deadEnd = false;
    bool onMainPath = false;
    bool offMainPath = false;
    std::optional<int> itself; ///< The template, if it may not be joined to another of its kind.
    /// A set for each rule, shared by all the templates that the rule selects.
    std::vector<std::shared_ptr<const RoomSet>> notBeside;

    bool shuns(int room) const {
        return room == itself || std::ranges::any_of(notBeside, [&](const auto& rooms) {
                   return std::ranges::binary_search(*rooms, room);
               });
    }
};

/// One for each room of the library.
std::vector<RoomRules> gatherRules(const Library& library, const GrowMethod& grow);

} // namespace dungeon
