#pragma once

#include "import/survey.h"

namespace dungeon::importing {

/// What stands for walls in these rooms, which are of one project.
Clues guessWalls(const Surveys& rooms);

} // namespace dungeon::importing
