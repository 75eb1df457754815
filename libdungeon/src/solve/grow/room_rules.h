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
    RoomSet notBeside;

    bool shuns(int room) const { return std::ranges::binary_search(notBeside, room); }
};

/// One for each room of the library.
std::vector<RoomRules> gatherRules(const Library& library, const GrowMethod& grow);

} // namespace dungeon
