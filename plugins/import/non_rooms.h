#pragma once

#include "import/sources.h"

#include <QSet>

namespace dungeon::importing {

/// Tells which of the files that were found in a folder are no rooms: menus, props, and what was
/// built from the rooms. A file that was asked for by name is always taken.
class NonRooms {
public:
    explicit NonRooms(const SourceFiles& files);

    /// Empty if it may be a room.
    QString reasonFor(const SourceFile& file, const Survey& room) const;
    /// Whether other files are made with it. It may still be a room of its own.
    bool isPart(const SourceFile& file) const;

private:
    bool holdsRooms(const SourceFile& file, const Survey& room) const;

    QSet<QString> m_usedByOthers;
    QHash<QString, const Survey*> m_scenes; ///< The files that are one room each.
};

} // namespace dungeon::importing
