#pragma once

#include <dungeon/library.h>

namespace dungeon {

/// Indices into `Library::rooms`, ascending.
using RoomSet = std::vector<int>;

bool selects(std::string_view selector, const Room& room);

/// The rooms that any of the selectors names, drafts included.
RoomSet select(const Library& library, const Selectors& selectors);

/// A bound on how often some rooms appear, taken together.
struct Quota {
    RoomSet rooms;
    Count count;
    int limit = noIndex; ///< Its index in the recipe's limits, or none for a room's own bounds.
    std::string label;   ///< The room's id, or the limit's selectors.
};

/// What a recipe's selectors, defaults and limits come to. Drafts are in none of the sets.
struct RecipeRooms {
    RecipeRooms(const Library& library, const Recipe& recipe);

    RoomSet pool;                ///< `use`, or its default.
    RoomSet start;               ///< In a graph, the first node's rooms.
    RoomSet goal;                ///< `grow` only; the pool where the recipe names no goal.
    RoomSet corridors;           ///< `graph` only.
    std::vector<RoomSet> nodes;  ///< For each node of a graph.
    std::vector<RoomSet> chains; ///< For each edge of a graph; empty unless it is a chain.
    RoomSet all;                 ///< Every room that the recipe may use in any role.
    std::vector<double> weights; ///< For each room of the library.
    std::vector<Quota> quotas;
};

} // namespace dungeon
