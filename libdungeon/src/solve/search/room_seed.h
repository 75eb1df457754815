#pragma once

#include "solve/search/random.h"

#include <dungeon/maxima.h>

namespace dungeon {

/// For the game to furnish a floor's room with. An edit of the library leaves it as it is.
constexpr Seed seedOfRoom(Seed floor, int room) {
    return scramble(scramble(floor) + room) & maxima::seed;
}

} // namespace dungeon
