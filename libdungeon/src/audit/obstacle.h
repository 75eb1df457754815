#pragma once

#include "audit/rooms/room_facts.h"

#include <dungeon/finding.h>

namespace dungeon {

/// The first error that stops the recipe, if there is one.
///
/// The search relies on a recipe with none being well formed: every role has a room; a graph has a
/// node, unique ids, edges between two different known nodes, one piece, a known goal, and each key
/// at one node at most; every pin names a room that the recipe may use there, in an allowed
/// orientation, and in a graph a different known node.
std::optional<Finding> findObstacle(const Library& library, int recipe, const RecipeRooms& rooms,
                                    FactsByRoom facts);

} // namespace dungeon
