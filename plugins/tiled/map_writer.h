#pragma once

#include "api/destination.h"
#include "art/floor_art.h"

#include <QJsonObject>

namespace dungeon::plugins::tiled {

/// The map in the JSON shape, but that uncompressed tile data is CSV text. Throws
/// std::runtime_error, with a message for the designer, if no map can hold the floor.
QJsonObject writeMap(FloorArt art, bool compress, Destination& destination);

} // namespace dungeon::plugins::tiled
