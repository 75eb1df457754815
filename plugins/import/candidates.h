#pragma once

#include "import/survey.h"

/// What rooms have that could stand for their doors and walls.
namespace dungeon::importing {

inline constexpr QStringView doorWords =
    u"door doorway exit link connection connector portal gate gateway";
inline constexpr QStringView wallWords =
    u"wall solid collision collider collide collidable col block blocked blocking obstacle";

void addOnce(Clues& clues, const Clue& clue);

/// The layers of tiles, and the values in use.
Clues gridClues(const Surveys& rooms);
/// An object and a tile clue for each of the words that some object or tile may have.
Clues wordClues(const Surveys& rooms, QStringView vocabulary);
/// All that could be chosen.
Clues possibleClues(const Surveys& rooms, Role role);
/// Those that stand for something at this place, which is in the source's cells.
Clues cluesAt(const Survey& survey, QPointF place);

/// Those that pass the test, which is made on several threads.
Surveys roomsWhere(const Surveys& rooms, const std::function<bool(const Survey&)>& test);
/// Enough of the rooms to guess by, from all over the list, and some of each that has a layer,
/// value or kind of wall that those lack.
Surveys sampleOf(const Surveys& rooms);

/// Whether the clue stands for anything in these rooms.
bool occursIn(const Surveys& rooms, const Clue& clue);

} // namespace dungeon::importing
