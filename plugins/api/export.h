#pragma once

#include "api/format.h"

namespace dungeon::plugins {

struct ExportTarget {
    QString pattern;     ///< The file's path, in which "{seed}" stands for the floor's seed.
    QString libraryFile; ///< Never overwritten. Empty for a library that has no file.
    QVariantMap options;

    /// Whether each seed gets a file of its own.
    bool variesBySeed() const;
    QString fileFor(Seed seed) const;
};

/// What the designer would lose if that file were replaced. Empty unless it is a library, or
/// this library is made from it.
QString useOf(const QString& file, const Library& library, const QString& libraryFile);

/// Writes the floor's file whole, or leaves the old one as it was. Errors name the file.
/// Safe on any thread; never throws.
ExportResult exportFloor(const Format& format, const Library& library, const Floor& floor,
                         const ExportTarget& target);

} // namespace dungeon::plugins
