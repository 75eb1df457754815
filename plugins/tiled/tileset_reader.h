#pragma once

#include "api/art.h"

namespace dungeon::plugins::tiled {

class Node;
class SharedFiles;

inline constexpr int mostTileSide = 32'768;

/// Leaves `key` and `file` to the caller.
Tileset readTileset(const Node& node, SharedFiles& files);

/// The columns and rows into which Tiled cuts the atlas.
QSize atlasGrid(const Tileset& tileset);

} // namespace dungeon::plugins::tiled
