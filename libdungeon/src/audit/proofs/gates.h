#pragma once

#include "model/graph_outline.h"

namespace dungeon {

enum class Heading : std::uint8_t { From, To };

/// For each node, the nearest other one that every walk between it and `root` passes: its immediate
/// dominator. None for the root, or where there is no such walk.
std::vector<int> nearestGates(const GraphOutline& outline, int root, Heading heading);

} // namespace dungeon
