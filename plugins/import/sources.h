#pragma once

#include "import/candidates.h"

#include <QHash>

#include <atomic>

namespace dungeon::plugins {
class Registry;
}

namespace dungeon::importing {

/// A file that was read for its rooms.
struct SourceFile {
    QString path;         ///< Absolute.
    QString identity;     ///< The same for every path of this file.
    bool isNamed = false; ///< It was asked for, rather than found in a folder.
    bool isWanted = true; ///< Its rooms are to be added, and not only kept up to date.
    QString error;
    bool isForeign = false;
    bool isUnsupported = false;
    QStringList warnings;
    QStringList filesRead; ///< All that its rooms are made from, itself and images included.
    std::vector<std::shared_ptr<const Survey>> rooms;
    QHash<QString, const Survey*> byPart;
};
using SourceFiles = std::vector<SourceFile>;

/// Once it is set, a reading stops soon, and its result means nothing.
using Cancel = const std::atomic<bool>*;

/// Reads these files, and those in these folders that some format imports.
SourceFiles readSources(const QStringList& paths, const plugins::Registry& registry,
                        Cancel cancel = nullptr);
/// The same for what a library names, where a folder is a fault.
SourceFiles readLinked(const QStringList& files, const plugins::Registry& registry,
                       Cancel cancel = nullptr);

/// Where one file of a name is gone and one of these is new, it has moved.
void relinkMovedFiles(Library& library, const SourceFiles& files);

Surveys surveysOf(const SourceFiles& files);

/// The files that the library's rooms are linked to, each once.
QStringList linkedFiles(const Library& library);

/// The same for every path of one file.
QString fileIdentity(const QString& path);
/// The path as messages give it: from the working folder, if it is within.
QString shownPath(const QString& path);

} // namespace dungeon::importing
