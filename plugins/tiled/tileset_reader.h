#pragma once

#include "api/art.h"

namespace dungeon::plugins::tiled {

class Node;
struct ClassDefaults;

inline constexpr int mostTileSide = 32'768;

/// Leaves `key` and `file` to the caller.
Tileset readTileset(const Node& node, const ClassDefaults& classes);

/// The "image" of a tileset, a tile or an image layer.
Picture readPicture(const Node& owner);

/// The columns and rows into which Tiled cuts an atlas of that size.
QSize atlasGrid(const Tileset& tileset, QSize image);

/// As in Tiled, the size that is given counts only for an image that cannot be read.
QSize sizeOf(const Picture& picture);

} // namespace dungeon::plugins::tiled
