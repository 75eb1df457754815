#pragma once

#include "audit/rooms/room_facts.h"

#include <dungeon/finding.h>

namespace dungeon {

/// The facts in words, with their fixes. Errors come first.
std::vector<Finding> roomFindings(const Library& library, const Room& room, int index,
                                  const RoomFacts& facts);

void findLostSources(const Library& library, std::vector<Finding>& findings);

} // namespace dungeon
