#pragma once

#include "art/floor_art.h"

/// Rooms with art, made in memory, for tests and benchmarks.
namespace art_fixtures {

inline constexpr int floorTile = 0;
/// A wall's tile is this, plus 1, 2, 4 and 8 if it is open to the north, east, south and west.
inline constexpr int firstWallTile = 1;
inline constexpr int torchTile = 17;

/// Tiles of coloured noise, so that no two are alike however they are flipped.
std::shared_ptr<const dungeon::plugins::Tileset> noiseTileset(const QString& key, QSize tileSize,
                                                              QPoint offset = {});

/// The layers "Ground", "Walls" and "Solid" (values) for the room's cells, as a designer would
/// paint them. The room's 0, 0 is at `origin`.
dungeon::plugins::SourceRoom paintedSource(const dungeon::Room& room, dungeon::Cell origin = {},
                                           int side = 8);

void link(dungeon::Room& room, dungeon::plugins::SourceRoom source, dungeon::Cell origin = {},
          dungeon::RoomArt art = {});

/// A rolled room with a key, and a locked corridor from there to the west door of an imported room.
std::pair<dungeon::Library, dungeon::Floor> carvedFloor();

} // namespace art_fixtures
