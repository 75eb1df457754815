#pragma once

#include "api/art.h"

namespace dungeon::plugins::tiled {

/// Whether tile layers draw its tiles at the size of this cell, and that is not their own.
bool needsFitting(const Tileset& tileset, QSize cell);

/// The pixels that fitting it reads and makes.
double pixelsToFit(const Tileset& tileset, QSize cell);

/// A copy whose tiles are scaled to the cell, as only Tiled can do that while it draws. Pictures
/// that cannot be read stay as they are.
Tileset fitted(Tileset tileset, QSize cell);

} // namespace dungeon::plugins::tiled
