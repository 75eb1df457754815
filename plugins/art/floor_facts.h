#pragma once

#include "art/floor_art.h"

namespace dungeon::plugins {

/// Fills in `properties` and `facts`. The art must have its cell size and its rooms.
void addFacts(FloorArt& art, const Library& library, const Floor& floor);

} // namespace dungeon::plugins
