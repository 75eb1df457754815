#pragma once

#include "api/art.h"

namespace dungeon::plugins {

/// For formats that have no grid of values: each value becomes a coloured tile, of a tileset that
/// is added to the art, and the layer is hidden.
void turnValuesToTiles(Art& art, Layer& layer);

} // namespace dungeon::plugins
