#pragma once

#include "api/destination.h"

#include <dungeon/floor.h>

#include <iosfwd>

namespace dungeon::godot {

/// Writes the floor as a scene that needs no script or add-on. Throws std::runtime_error, with a
/// message for the designer.
void writeScene(std::ostream& out, const Library& library, const Floor& floor,
                plugins::Destination& destination);

} // namespace dungeon::godot
