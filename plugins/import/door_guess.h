#pragma once

#include "import/survey.h"

namespace dungeon::importing {

/// What stands for doors in these rooms, which are of one project.
Clues guessDoors(const Surveys& rooms, const Clues& walls);

/// How their markers show the way out.
Habit guessHabit(const Surveys& rooms, const Clues& doors, const Clues& walls);

} // namespace dungeon::importing
