#pragma once

#include "api/format.h"

namespace dungeon::plugins {

struct ExportTarget {
    QString pattern;     ///< The file's path, in which "{seed}" stands for the floor's seed.
    QString libraryFile; ///< Never overwritten. Empty for a library that has no file.
    QVariantMap options;
    bool replacesWork = false; ///< The designer has agreed to lose `OldFile::Work`.

    /// Whether each seed gets a file of its own.
    bool variesBySeed() const;
    QString fileFor(Seed seed) const;
};

/// What the designer would lose if that file were replaced. Empty unless it is a library, or
/// this library is made from it.
QString useOf(const QString& file, const Library& library, const QString& libraryFile);

/// What lies where an export is to go.
enum class OldFile : std::uint8_t {
    Spare,    ///< Nothing, an empty file, or an export whose seal shows that it is unchanged.
    Unsealed, ///< An export of a format that has no seal.
    Work,     ///< An export that was changed, or some other file.
};

OldFile oldFileAt(const QString& file, const Format& format);

/// Writes the floor's file whole, or leaves the old one as it was. Errors name the file.
/// Safe on any thread; never throws.
ExportResult exportFloor(const Format& format, const Library& library, const Floor& floor,
                         const ExportTarget& target);

} // namespace dungeon::plugins
