#pragma once

#include "audit/survey/survey.h"

namespace dungeon {

/// For each room of the library, a set of poses.
using PosesByRoom = std::vector<Bits>;

/// Which of the `allowed` rooms and poses some chain of doors leads to from one of the `starts`.
/// It looks at no more than two rooms at a time, so it errs only by finding too many.
PosesByRoom reachable(const Survey& survey, const PosesByRoom& starts, const PosesByRoom& allowed);

/// For each room that the recipe uses, a number that it shares with every room to which some chain
/// of doors links it, whichever way one may walk.
std::vector<int> islands(const Survey& survey);

/// How many doorways of the door `exit` one could leave by, having come in by `entry`.
/// With no entry, one is anywhere in the room.
int waysOut(const SurveyedRoom& room, int entry, int exit);

} // namespace dungeon
