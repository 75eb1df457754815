#pragma once

#include "api/art.h"

#include <QObject>

namespace dungeon::plugins {

/// What one file holds. Messages give the place and the cause; the file's name is put before them.
struct ImportedFile {
    static constexpr const char* exportedFloor = "this is an exported floor, not a room";

    std::vector<SourceRoom> rooms;
    QString error; ///< Why it is refused. Empty if it was read.
    /// With `error`: it is some other kind of file with this ending, which a folder's import
    /// passes over in silence.
    bool isForeign = false;
    /// With `error`: it is sound, but of a kind that cannot be a room. A folder's import warns of
    /// it, and goes on.
    bool isUnsupported = false;
    QStringList warnings;  ///< Missing images need none: those are found for every format.
    QStringList filesRead; ///< Absolute, whether they exist or not. Images need not be listed.
};

/// What a format's plugin implements beside Exporter, if its metadata lists endings under
/// "imports". It only parses: doors and walls are found for every format in one place.
class Importer {
public:
    virtual ~Importer() = default;

    /// One result for each absolute path. They come together so that shared tilesets are read once;
    /// nothing may be kept for the next call. May be called on any thread.
    virtual std::vector<ImportedFile> read(const QStringList& files) const = 0;
};

} // namespace dungeon::plugins

#define DUNGEON_IMPORTER_IID "dungeon-editor.Importer/1"
Q_DECLARE_INTERFACE(dungeon::plugins::Importer, DUNGEON_IMPORTER_IID)
