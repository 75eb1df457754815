#pragma once

#include "audit/proofs/counting.h"

namespace dungeon {

/// If no room can bend or branch, a floor is one straight line: it has no loop, and is as long as
/// its rooms together. `loopKey` is the recipe's key that asks for a loop, if one does.
Proof disproveStraightLine(const Survey& survey, std::span<const Places> floor,
                           std::string loopKey);

} // namespace dungeon
