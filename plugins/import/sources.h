#pragma once

#include "import/guess.h"

namespace dungeon::plugins {
class Registry;
}

namespace dungeon::importing {

/// A file that was read for its rooms.
struct SourceFile {
    QString path;         ///< Absolute.
    bool isNamed = false; ///< It was asked for, rather than found in a folder.
    bool isWanted = true; ///< Its rooms are to be added, and not only kept up to date.
    QString error;
    bool isForeign = false;
    QStringList warnings;
    QStringList filesRead; ///< All that its rooms are made from, itself and images included.
    std::vector<std::shared_ptr<const Survey>> rooms;
};
using SourceFiles = std::vector<SourceFile>;

/// Reads these files, and those in these folders that some format imports.
SourceFiles readSources(const QStringList& paths, const plugins::Registry& registry);

Surveys surveysOf(const SourceFiles& files);

/// The files that the library's rooms are linked to, each once.
QStringList linkedFiles(const Library& library);

/// The same for every path of one file.
QString fileIdentity(const QString& path);
/// The path as messages give it: from the working folder, if it is within.
QString shownPath(const QString& path);

} // namespace dungeon::importing
