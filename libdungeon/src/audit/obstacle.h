#pragma once

#include <dungeon/recipe_rooms.h>
#include <dungeon/solve.h>

namespace dungeon {

/// Why no seed of the recipe can give a floor, if that is known before any search.
///
/// `Refused`: a room that it may use has an error, its method is unsupported, or it is malformed.
/// `Impossible`: proved. The search relies on a recipe with no obstacle being well formed: every
/// role has a room; a graph has a node, unique ids, edges between two different known nodes, one
/// piece, a known goal, and each key at one node at most; every pin names a room that the recipe
/// may use there, in an allowed orientation, and in a graph a different known node.
std::optional<Failure> findObstacle(const Library& library, int recipe, const RecipeRooms& rooms);

} // namespace dungeon
