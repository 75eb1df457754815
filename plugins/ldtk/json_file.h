#pragma once

#include <QJsonObject>

namespace dungeon::plugins::ldtk {

/// Where each number of a tile is, in a packed list of tiles.
namespace packed {
inline constexpr int px = 0;
inline constexpr int src = 2;
inline constexpr int flips = 4;
inline constexpr int opacity = 5;
inline constexpr int size = 6;
/// Stands for what is missing or is no number.
inline constexpr double noNumber = 1e99;
} // namespace packed

/// Nine tenths of a project are its tiles, and making an object of each takes most of an import's
/// time. So "gridTiles" and "autoLayerTiles" come as flat lists, of `packed::size` numbers a tile.
/// Throws a Refusal.
QJsonObject readJsonFile(const QString& file);

} // namespace dungeon::plugins::ldtk
