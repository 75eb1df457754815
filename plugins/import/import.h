#pragma once

#include <dungeon/library.h>

#include <QStringList>

namespace dungeon::plugins {

class Registry;

/// Each message names its file.
struct ImportReport {
    QStringList errors;
    QStringList warnings;
    std::vector<std::string> added;   ///< The ids of rooms.
    std::vector<std::string> changed; ///< Rooms whose cells or doors are not as they were.
};

/// Adds the rooms of these files and folders, or updates those that the library has already.
/// Doors and walls go by `Library::import`, which is filled in where it says nothing.
ImportReport importRooms(Library& library, const QStringList& paths, const Registry& registry);

/// Reads the source of each linked room, gives the room its art, and brings it up to date. A room
/// whose source cannot be read stays as it is.
ImportReport followSources(Library& library, const Registry& registry);

} // namespace dungeon::plugins
