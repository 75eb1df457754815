#pragma once

#include "api/destination.h"

#include <dungeon/floor.h>

#include <iosfwd>

namespace dungeon::plugins::tiled {

struct MapStyle {
    bool isJson = false;
    bool isCompressed = false;
};

/// Throws std::runtime_error, with a message for the designer, if no map can hold the floor.
void writeMap(std::ostream& out, const Library& library, const Floor& floor, MapStyle style,
              Destination& destination);

} // namespace dungeon::plugins::tiled
