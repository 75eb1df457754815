#pragma once

#include "import/survey.h"

namespace dungeon::importing {

/// Fills in what the choices leave empty, by what these rooms have in common.
ImportChoices guessChoices(const Surveys& rooms, ImportChoices choices = {});

/// Adds to a library's choices if these new rooms are of a kind that they do not cover.
ImportChoices extendChoices(const Surveys& newRooms, const Surveys& oldRooms,
                            ImportChoices choices);

} // namespace dungeon::importing
