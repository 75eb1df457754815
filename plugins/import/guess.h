#pragma once

#include "import/survey.h"

namespace dungeon::importing {

using Surveys = std::vector<const Survey*>;

/// Fills in what the choices leave empty, by what these rooms have in common.
ImportChoices guessChoices(const Surveys& rooms, ImportChoices choices = {});

/// Adds to a library's choices if these new rooms are of a kind that they do not cover.
ImportChoices extendChoices(const Surveys& newRooms, const Surveys& oldRooms,
                            ImportChoices choices);

/// All that these rooms have which could be chosen.
Clues possibleClues(const Surveys& rooms, Role role);
/// Whether the clue stands for anything in these rooms.
bool occursIn(const Surveys& rooms, const Clue& clue);

} // namespace dungeon::importing
