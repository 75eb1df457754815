#pragma once

#include "solve/carve/casting.h"
#include "solve/carve/neighbours.h"

namespace dungeon::carve {

/// Turns each drawn room where it stands, so that its doors face the rooms that it is likely to be
/// joined to. Otherwise most corridors would have to go round a room to find its door.
void turnRooms(Site& site, const Casting& casting, const Doors& doors,
               const Neighbours& neighbours);

} // namespace dungeon::carve
