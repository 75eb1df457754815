#pragma once

#include "api/destination.h"

#include <dungeon/floor.h>

#include <iosfwd>

namespace dungeon::plugins::ldtk {

/// A project whose one level is the floor. Throws std::runtime_error, with a message for the
/// designer, rather than write wrong art.
void writeProject(std::ostream& out, const Library& library, const Floor& floor,
                  Destination& destination);

} // namespace dungeon::plugins::ldtk
