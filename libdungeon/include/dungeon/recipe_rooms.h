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

/// A set of rooms for each node or edge of a graph. Those with the same selectors share one.
struct SharedRoomSets {
    std::vector<RoomSet> distinct;
    std::vector<int> numbers; ///< For each node or edge, an index into `distinct`.

    const RoomSet& operator[](std::size_t index) const { return distinct[numbers[index]]; }
};

/// What a recipe's selectors, defaults and limits come to. Drafts are in none of the sets, nor
/// are rooms that a limit of 0 keeps out.
struct RecipeRooms {
    RecipeRooms(const Library& library, const Recipe& recipe);

    RoomSet pool;                ///< `use`, or its default.
    RoomSet start;               ///< In a graph, the first node's rooms.
    RoomSet goal;                ///< `grow` only; the pool where the recipe names no goal.
    RoomSet corridors;           ///< `graph` only.
    SharedRoomSets nodes;        ///< For each node of a graph.
    SharedRoomSets chains;       ///< For each edge of a graph; empty unless it is a chain.
    RoomSet all;                 ///< Every room that the recipe may use in any role.
    std::vector<double> weights; ///< For each room of the library.
    std::vector<Quota> quotas;
};

} // namespace dungeon
