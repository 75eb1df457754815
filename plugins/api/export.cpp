#include "api/export.h"

#include "api/art.h"
#include "api/seal.h"

#include <dungeon/io.h>

#include <QDir>
#include <QScopeGuard>
#include <QSet>

#include <mutex>
#include <ostream>

namespace dungeon::plugins {
namespace {

constexpr QStringView seedPlaceholder = u"{seed}";

/// All of them, or none.
void writeAddedFiles(const Destination& destination) {
    static std::mutex mutex; // No other export may count on one that is then taken back.
    const std::scoped_lock lock(mutex);
    QStringList written;
    auto takeBack = qScopeGuard([&] {
        for (const QString& file : std::as_const(written)) {
            QFile::remove(file);
        }
    });
    const auto& added = destination.addedFiles();
    for (auto entry = added.begin(); entry != added.end(); ++entry) {
        // One that is there has these contents, or else the designer has painted over it.
        if (const QString file = destination.folder() + '/' + entry.key(); !QFile::exists(file)) {
            replaceFile(file.toStdU16String(),
                        [&](std::ostream& out) { out.write(entry->constData(), entry->size()); });
            written << file;
        }
    }
    takeBack.dismiss();
}

} // namespace

QString useOf(const QString& name, const Library& library, const QString& libraryFile) {
    const std::filesystem::path file = name.toStdU16String();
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
        return "this is the library itself";
    }
    if (name.endsWith(u".dungeon.json", Qt::CaseInsensitive)) {
        return "this is a library";
    }
    if (isTilesetFile(library.tileset) && isSame(QString::fromStdString(library.tileset))) {
        return "this is the library's tileset";
    }
    for (const Room& room : library.rooms) {
        if (room.source &&
            (isSame(QString::fromStdString(room.source->file)) ||
             (room.source->art && std::ranges::any_of(room.source->art->files, isSame)))) {
            return QString("the room '%1' is made from this file")
                .arg(QString::fromStdString(room.id));
        }
    }
    return {};
}

OldFile oldFileAt(const QString& name, const Format& format) {
    const QFileInfo info(name);
    if (!info.isFile() || info.size() == 0) {
        return OldFile::Spare;
    }
    QFile file(name);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const QByteArrayView contents(bytes, bytes == nullptr ? 0 : file.size());
    if (isSealed(contents)) {
        return OldFile::Spare;
    }
    return bytes != nullptr && format.resembles(contents) ? OldFile::Unsealed : OldFile::Work;
}

bool ExportTarget::variesBySeed() const {
    return pattern.contains(seedPlaceholder);
}

QString ExportTarget::fileFor(Seed seed) const {
    return QString(pattern).replace(seedPlaceholder.toString(), QString::number(seed));
}

ExportResult exportFloor(const Format& format, const Library& library, const Floor& floor,
                         const ExportTarget& target) {
    const QString file = target.fileFor(floor.seed);
    if (const QString use = useOf(file, library, target.libraryFile); !use.isEmpty()) {
        return {file + ": " + use + ". Choose another name"};
    }
    if (!target.replacesWork && oldFileAt(file, format) == OldFile::Work) {
        return {file + ": this was changed after its export, or is no export. Choose another name, "
                       "or give --replace to lose what it holds"};
    }
    // Nobody can be asked to make a folder for each seed.
    const QString folder = QFileInfo(file).path();
    const bool madeFolder = ExportTarget{QFileInfo(target.pattern).path()}.variesBySeed() &&
                            !QFile::exists(folder) && QDir().mkpath(folder);
    try {
        replaceFile(file.toStdU16String(), [&](std::ostream& out) {
            Destination destination(file);
            if (const auto result = format.write(out, library, floor, target.options, destination);
                !result.ok()) {
                throw FileError((file + ": " + result.error).toStdString());
            }
            if (out.flush()) { // Otherwise `replaceFile` says why.
                writeAddedFiles(destination);
            }
        });
    } catch (const std::exception& error) {
        if (madeFolder) {
            QDir().rmdir(folder);
        }
        return {QString::fromUtf8(error.what())};
    }
    return {};
}

} // namespace dungeon::plugins
