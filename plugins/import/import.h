#pragma once

#include "import/sources.h"

namespace dungeon::plugins {

/// Each message names its file.
struct ImportReport {
    QStringList errors;
    QStringList warnings;
    std::vector<std::string> added;   ///< The ids of rooms.
    std::vector<std::string> changed; ///< Rooms whose cells or doors are not as they were.
    std::vector<std::string> read;    ///< Every room whose source was read.
    QStringList passedOver;           ///< What a folder holds that is no room, and why.
    Selectors starts;                 ///< The rooms that a new library's recipe now starts in.
};

/// New rooms that are not to be added.
using LeftOut = std::set<const SourceRoom*>;

/// Adds the rooms of these files and folders, or updates those that the library has already.
/// Doors and walls go by `Library::import`, which is filled in where it says nothing, or nothing
/// of such rooms. What `given` says takes its place, and is not added to.
ImportReport importRooms(Library& library, const QStringList& paths, const Registry& registry,
                         const ImportChoices& given = {});

/// Reads the source of each linked room, gives the room its art, and brings it up to date. A room
/// whose source cannot be read stays as it is.
ImportReport followSources(Library& library, const Registry& registry);

/// The same two, for files that are read already. These touch no room that is linked to another
/// file, so choices that were changed call for all of `linkedFiles`.
ImportReport importRooms(Library& library, const importing::SourceFiles& files,
                         const ImportChoices& given = {}, const LeftOut& leftOut = {});
ImportReport followSources(Library& library, const importing::SourceFiles& files,
                           const ImportChoices& given = {});

/// The files at these paths, and then those that the library is linked to.
importing::SourceFiles readForImport(const Library& library, const QStringList& paths,
                                     const Registry& registry, importing::Cancel cancel = nullptr);

/// A library with no rooms yet, and a recipe that grows a floor from all that it will have.
Library libraryForImport();

} // namespace dungeon::plugins
