#pragma once

#include "solve/carve/casting.h"
#include "solve/carve/neighbours.h"

namespace dungeon::carve {

/// Whether the recipe asks for more of its main path than the nearest neighbours would give.
bool needsSpine(const GrowMethod& course);

/// Chooses the rooms of the main path, from neighbour to neighbour. It sets the site's goal, and
/// makes each room the guide of the next.
bool planSpine(Site& site, const Casting& casting, const Doors& doors,
               const Neighbours& neighbours);

} // namespace dungeon::carve
