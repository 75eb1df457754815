#pragma once

#include "api/art.h"

namespace dungeon::plugins::tiled {

class Node;

/// The list under `key`.
ArtProperties readProperties(const Node& owner, QStringView key = u"properties");

/// Adds those whose names `properties` lacks.
void inherit(ArtProperties& properties, const ArtProperties& weaker);

} // namespace dungeon::plugins::tiled
