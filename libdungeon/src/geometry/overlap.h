#pragma once

#include <dungeon/cell.h>

#include <span>

namespace dungeon {

/// A footprint as a few boxes that share no cell, largest first.
using Footprint = std::span<const Box>;

/// Whether `a` comes within `gap` cells of `b` moved by `offset`, diagonally too.
/// With no gap, that is whether they share a cell: footprints that only touch do not.
bool overlaps(Footprint a, Footprint b, Cell offset, int gap = 0);

bool overlaps(Footprint footprint, const Box& box);

} // namespace dungeon
