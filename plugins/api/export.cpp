#include "api/export.h"

#include "api/art.h"

#include <dungeon/io.h>

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>
#include <QSet>

#include <mutex>
#include <ostream>

namespace dungeon::plugins {
namespace {

constexpr QStringView seedPlaceholder = u"{seed}";

struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

/// Says so if the file was made by hand in a level editor.
QString ownWorkIn(const QString& name, const Format& format) {
    QFile file(name);
    if (!QFileInfo(name).isFile() || file.size() == 0 || format.mark.isEmpty()) {
        return {};
    }
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return bytes != nullptr && QByteArrayView(bytes, file.size()).contains(format.mark)
               ? QString()
               : ExportText::tr("this is no exported floor, so it is not replaced");
}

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
        return ExportText::tr("this is the library itself");
    }
    if (name.endsWith(u".dungeon.json", Qt::CaseInsensitive)) {
        return ExportText::tr("this is a library");
    }
    if (isTilesetFile(library.tileset) && isSame(QString::fromStdString(library.tileset))) {
        return ExportText::tr("this is the library's tileset");
    }
    for (const Room& room : library.rooms) {
        if (room.source &&
            (isSame(QString::fromStdString(room.source->file)) ||
             (room.source->art && std::ranges::any_of(room.source->art->files, isSame)))) {
            return ExportText::tr("the room '%1' is made from this file")
                .arg(QString::fromStdString(room.id));
        }
    }
    return {};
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
    for (const QString& loss :
         {useOf(file, library, target.libraryFile), ownWorkIn(file, format)}) {
        if (!loss.isEmpty()) {
            return {ExportText::tr("%1: %2. Choose another name").arg(file, loss)};
        }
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
