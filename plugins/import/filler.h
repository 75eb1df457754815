#pragma once

#include "import/footprint.h"

/// Filler is one tile or value that pads a room out to the size of its map.
namespace dungeon::importing {

/// Less the one tile that lies all round the room, thicker than a wall would. Empty if none does.
Looks withoutFiller(const Looks& looks);

/// Takes off solid filler that lies all round the room, or beyond the markers of its doors.
void peelFiller(Footprint& footprint, const Looks& looks, const DoorMarkers& markers);

} // namespace dungeon::importing
