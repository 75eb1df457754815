#pragma once

#include "api/importer.h"

#include <dungeon/io.h>

#include <QHash>

/// What the readers of all formats do alike. Their FileErrors give the place and the cause, and
/// leave the file's name to the caller.
namespace dungeon::plugins {

/// A sound file of a kind that cannot be a room, such as an isometric map.
class Unsupported : public FileError {
public:
    using FileError::FileError;
};

inline constexpr int mostSourceMegabytes = 64;
/// In one file: elements and attributes, or values, apart from its tile data.
inline constexpr int mostSourceValues = 1'000'000;
/// Those that hold others cost most, so only one in this many may be an element, object or list.
inline constexpr int valuesPerContainer = 4;

/// Whether the cells can be one room. There is no need to read the tiles of one that cannot.
bool fitsInRoom(const Box& cells);
/// Throws an Unsupported if that is too many for a room.
void checkObjectCount(std::size_t objects);

/// Refuses an empty file, one with a merge conflict, and a pipe or device, which may never end.
QByteArray readSource(const QString& file, int mostMegabytes = mostSourceMegabytes);

/// Invalid if it cannot be read, or is too large to be.
QSize pictureSize(const QString& file);

/// "line 12: cause".
QString onLine(qint64 line, const QString& cause);

/// Leaves the result with that error, and no rooms.
void setError(ImportedFile& result, const FileError& error);

/// Follows paths as they were written on any system. One reading has one, which remembers them.
class FileFinder {
public:
    /// Absolute. Windows and macOS let a path differ from the file's name in letter case and in how
    /// accents are composed, so a file that is not there may be the only one so named.
    QString find(const QString& from, const QString& written);

private:
    QString asOnDisk(const QString& path);

    QHash<QString, QString> m_found;
    QHash<QString, QMultiHash<QString, QString>> m_folders; ///< Their names, by folded name.
};

/// The absolute path that a file means by this one, whether anything is there or not.
QString absoluteFrom(const QString& file, QString written);

} // namespace dungeon::plugins
