#pragma once

#include <dungeon/recipe_rooms.h>

namespace dungeon {

std::uint64_t fingerprint(const Library& library, const Recipe& recipe, const RecipeRooms& rooms);

} // namespace dungeon
