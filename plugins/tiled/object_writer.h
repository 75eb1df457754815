#pragma once

#include "tiled/property_writer.h"

namespace dungeon::plugins::tiled {

/// All of an object but its tile.
QJsonObject writeShape(const ArtObject& object, int number, const PropertyWriter& properties);

} // namespace dungeon::plugins::tiled
