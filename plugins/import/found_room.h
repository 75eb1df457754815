#pragma once

#include "import/survey.h"

namespace dungeon::importing {

/// What a source gives by the choices, before anything that was set in the library.
struct FoundRoom {
    QString refusal; ///< Why it is no room. Nothing else is set then.
    Cell origin;
    std::vector<std::string> cells; ///< With wall for the doors.
    std::vector<Door> doors;        ///< Their ids are only proposals.
    std::vector<QStringList> doorObjects;
    RoomArt art;                ///< But for its files and its doors' objects.
    std::vector<QRectF> strays; ///< Markers that gave no door, in the room's cells.
    QStringList warnings;
};

FoundRoom findRoom(const Survey& survey, const ParsedChoices& choices);

} // namespace dungeon::importing
