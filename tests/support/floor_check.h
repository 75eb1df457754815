#pragma once

#include "support/plain_floor.h"

namespace support {

/// Everything that is wrong with a floor, by the cells and by every rule of its recipe.
Faults plainFaults(const dungeon::Library& library, const dungeon::Floor& floor);

/// The sizes of the connected groups of rooms off the main path.
std::vector<int> branchSizes(const PlainFloor& plain);

} // namespace support
