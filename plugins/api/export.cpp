#include "api/export.h"

#include "api/art.h"

#include <dungeon/io.h>

#include <QCoreApplication>
#include <QFile>
#include <QSet>

#include <ostream>

namespace dungeon::plugins {
namespace {

constexpr QStringView seedPlaceholder = u"{seed}";

/// What the designer would lose if that file were replaced. Empty if the library does not use it.
QString useOf(const std::filesystem::path& file, const Library& library,
              const QString& libraryFile) {
    std::error_code missing;
    if (!std::filesystem::exists(file, missing)) {
        return {};
    }
    QSet<QString> others; // Rooms share most of their files.
    const auto isSame = [&](const QString& other) {
        if (others.contains(other)) {
            return false;
        }
        others.insert(other);
        return std::filesystem::equivalent(file, other.toStdU16String(), missing);
    };
    if (isSame(libraryFile)) {
        return QCoreApplication::translate("Export", "this is the library itself");
    }
    if (isTilesetFile(library.tileset) && isSame(QString::fromStdString(library.tileset))) {
        return QCoreApplication::translate("Export", "this is the library's tileset");
    }
    for (const Room& room : library.rooms) {
        if (room.source &&
            (isSame(QString::fromStdString(room.source->file)) ||
             (room.source->art && std::ranges::any_of(room.source->art->files, isSame)))) {
            return QCoreApplication::translate("Export", "the room '%1' is made from this file")
                .arg(QString::fromStdString(room.id));
        }
    }
    return {};
}

void writeAddedFiles(const Destination& destination) {
    const auto& added = destination.addedFiles();
    for (auto entry = added.begin(); entry != added.end(); ++entry) {
        // One that is there has these contents, or else the designer has painted over it.
        if (const QString file = destination.folder() + '/' + entry.key(); !QFile::exists(file)) {
            replaceFile(file.toStdU16String(),
                        [&](std::ostream& out) { out.write(entry->constData(), entry->size()); });
        }
    }
}

} // namespace

bool ExportTarget::variesBySeed() const {
    return pattern.contains(seedPlaceholder);
}

QString ExportTarget::fileFor(Seed seed) const {
    return QString(pattern).replace(seedPlaceholder.toString(), QString::number(seed));
}

ExportResult exportFloor(const Format& format, const Library& library, const Floor& floor,
                         const ExportTarget& target) {
    const QString file = target.fileFor(floor.seed);
    const std::filesystem::path path = file.toStdU16String();
    if (const QString use = useOf(path, library, target.libraryFile); !use.isEmpty()) {
        return {
            QCoreApplication::translate("Export", "%1: %2. Choose another name").arg(file, use)};
    }
    try {
        replaceFile(path, [&](std::ostream& out) {
            Destination destination(file);
            if (const auto result = format.write(out, library, floor, target.options, destination);
                !result.ok()) {
                throw FileError((file + ": " + result.error).toStdString());
            }
            writeAddedFiles(destination);
        });
    } catch (const std::exception& error) {
        return {QString::fromUtf8(error.what())};
    }
    return {};
}

} // namespace dungeon::plugins
