#pragma once

#include "audit/rooms/room_facts.h"

#include <dungeon/finding.h>

namespace dungeon {

/// The error of a door that is not sound, with its fixes.
Finding doorError(const Library& library, const Room& room, int index, int door,
                  const DoorFacts& facts);

/// The cells of the door's run along the wall.
std::vector<Cell> doorCells(const Door& door);

/// Whether the room would take this door, in place of the one at `replacing` if there is one.
DoorFault faultWithDoor(const Library& library, const Room& room, const Door& door, int replacing);

} // namespace dungeon
