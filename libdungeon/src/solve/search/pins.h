#pragma once

#include "solve/search/search.h"

namespace dungeon {

/// Begins the search's move with one of the shapes that a pin may be.
void beginPin(Search& search, int pin);

/// Adds the doorway that the pin records, to a room that stands for the earlier pin. False if the
/// two rooms no longer have matching doors there.
bool joinPinnedDoorway(Search& search, const PinnedDoorway& doorway, int room, const Way& way);

} // namespace dungeon
