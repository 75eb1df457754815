#pragma once

#include "audit/rooms/room_facts.h"

#include <dungeon/finding.h>
#include <dungeon/recipe_rooms.h>

namespace dungeon {

/// The same for two rooms that look alike, and allow the same orientations, once turned to match.
std::uint64_t lookOf(const Library& library, const Room& room, const RoomFacts& facts);

/// `looks` has one for each room.
void findDuplicateRooms(const Library& library, std::span<const std::uint64_t> looks,
                        std::vector<Finding>& findings);

void findTypeTypos(const Library& library, std::vector<Finding>& findings);
void findKeyTypos(const Library& library, std::vector<Finding>& findings);
void findKeysWithoutLocks(const Library& library, std::vector<Finding>& findings);
void findUnmatchedSelectors(const Library& library, std::vector<Finding>& findings);

/// A warning if the recipe's goal room may appear before the goal too.
std::optional<Finding> goalInUse(const Library& library, const Recipe& recipe,
                                 const RecipeRooms& sets);
/// A note for each finished room that no recipe uses.
std::vector<Finding> unusedRooms(const Library& library, const std::vector<bool>& isUsed);

} // namespace dungeon
