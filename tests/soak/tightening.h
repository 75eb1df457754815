#pragma once

#include <dungeon/floor.h>

namespace sketch {

/// The library with more asked of its first recipe, all of which the floor does. So the floor
/// proves that the new recipe is possible.
dungeon::Library tightenedAround(const dungeon::Floor& floor, dungeon::Library library,
                                 dungeon::Seed seed);

} // namespace sketch
