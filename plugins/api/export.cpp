#include "api/export.h"

#include <dungeon/io.h>

#include <QCoreApplication>
#include <QFile>

#include <ostream>

namespace dungeon::plugins {
namespace {

constexpr QStringView seedPlaceholder = u"{seed}";

const Room* roomImportedFrom(const Library& library, const std::filesystem::path& file) {
    const auto found = std::ranges::find_if(library.rooms, [&](const Room& room) {
        std::error_code missing;
        return room.source &&
               std::filesystem::equivalent(
                   file, QString::fromStdString(room.source->file).toStdU16String(), missing);
    });
    return found == library.rooms.end() ? nullptr : &*found;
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
    if (std::error_code missing;
        std::filesystem::equivalent(path, target.libraryFile.toStdU16String(), missing)) {
        return {QCoreApplication::translate("Export",
                                            "%1: this is the library itself. Choose another name")
                    .arg(file)};
    }
    if (const Room* room = roomImportedFrom(library, path)) {
        return {QCoreApplication::translate(
                    "Export", "%1: the room '%2' is imported from this file. Choose another name")
                    .arg(file, QString::fromStdString(room->id))};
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
