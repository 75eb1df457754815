#pragma once

#include "audit/proofs/grow_rooms.h"
#include "audit/proofs/proof.h"

namespace dungeon {

/// Shows that the required doors of a grown floor cannot all be joined.
Proof disproveRequiredDoors(const Survey& survey, const GrowRooms& rooms);

} // namespace dungeon
