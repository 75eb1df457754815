#pragma once

#include "api/art.h"

namespace dungeon::plugins::tiled {

class Node;

/// All of an object but its tile. What it does not say comes from `base`, its template's object.
ArtObject readShape(const Node& node, ArtObject base = {.shape = ArtObject::Shape::Rectangle});

} // namespace dungeon::plugins::tiled
