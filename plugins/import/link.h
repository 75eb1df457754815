#pragma once

#include "import/found_room.h"

namespace dungeon::importing {

struct LinkUpdate {
    bool changed = false; ///< Its cells or doors.
    /// Cells that were changed both here and there went the source's way.
    bool lostCellEdits = false;
    /// What was placed on it here may no longer be where it was on the art.
    bool mayHaveSlipped = false;
};

/// Brings what has changed in the source into a linked room, and keeps what was set here.
LinkUpdate updateRoom(Room& room, FoundRoom found, const QStringList& files);

/// The name, or else the name and a number, so that `isTaken` is false of it.
std::string freeId(const std::string& name, const std::function<bool(const std::string&)>& isTaken);

} // namespace dungeon::importing
