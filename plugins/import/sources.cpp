#include "import/sources.h"

#include "api/importer.h"
#include "api/parallel.h"
#include "api/registry.h"
#include "import/exported_floors.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QSet>

#include <span>

namespace dungeon::importing {
namespace {

bool isSet(Cancel cancel) {
    return cancel != nullptr && *cancel;
}

bool isReadBy(const plugins::Format& format, const QString& path) {
    return format.imports.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString endingsOf(const plugins::Registry& registry) {
    QStringList endings;
    for (const plugins::Format& format : registry.formats()) {
        endings << format.imports;
    }
    endings.removeDuplicates();
    return endings.empty() ? "none: no plugin imports" : '.' + endings.join(", .");
}

QStringList filesIn(const QString& folder, const plugins::Registry& registry, Cancel cancel) {
    QStringList files;
    for (QDirIterator walk(folder, QDir::Files, QDirIterator::Subdirectories);
         !isSet(cancel) && walk.hasNext();) {
        const QString file = walk.next();
        // Godot keeps other people's scenes there.
        if (!file.startsWith(folder + "/addons/") &&
            std::ranges::any_of(registry.formats(),
                                [&](const auto& format) { return isReadBy(format, file); })) {
            files << file;
        }
    }
    files.sort();
    return files;
}

SourceFiles listFiles(const QStringList& paths, bool opensFolders,
                      const plugins::Registry& registry, Cancel cancel) {
    SourceFiles files;
    QHash<QString, std::size_t> listed;
    const auto add = [&](const QString& path, bool isNamed, const QString& error = {}) {
        const QString identity = fileIdentity(path);
        if (!listed.contains(identity)) {
            listed.insert(identity, files.size());
            files.push_back(
                {.path = path, .identity = identity, .error = error, .filesRead = {path}});
        }
        files[listed[identity]].isNamed |= isNamed;
    };
    for (const QString& given : paths) {
        const QFileInfo info(given);
        const QString path = QDir::cleanPath(info.absoluteFilePath());
        if (!opensFolders || !info.isDir()) {
            add(path, true, info.exists() ? QString() : "there is no such file");
            continue;
        }
        const QStringList within = filesIn(path, registry, cancel);
        for (const QString& file : within) {
            add(file, false);
        }
        if (within.empty()) {
            add(path, true,
                QString("the folder has no files to import (%1)").arg(endingsOf(registry)));
        }
    }
    return files;
}

/// Lists the images that the rooms' tilesets have, and warns once of each that is missing.
class ImageCheck {
public:
    void check(SourceFile& file) {
        QSet<QString> images;
        for (const auto& room : file.rooms) {
            for (const auto& tileset : room->source().tilesets) {
                images += imagesOf(*tileset);
            }
            for (const Item& item : room->items()) {
                if (!item.object->missingImage.isEmpty()) {
                    images += item.object->missingImage;
                }
            }
        }
        QStringList sorted = images.values();
        sorted.sort();
        for (const QString& image : sorted) {
            if (!m_checked.contains(image) && !QFileInfo(image).isFile()) {
                file.warnings << QString("the image %1 is missing").arg(shownPath(image));
            }
            m_checked.insert(image);
        }
        file.filesRead << sorted;
        file.filesRead.removeDuplicates();
    }

private:
    const QSet<QString>& imagesOf(const plugins::Tileset& tileset) {
        const auto [known, isNew] = m_images.try_emplace(&tileset);
        if (isNew) {
            known->second << tileset.picture.file;
            for (const auto& [id, facts] : tileset.tiles) {
                known->second << facts.picture.file;
            }
            known->second.remove({});
        }
        return known->second;
    }

    std::map<const plugins::Tileset*, QSet<QString>> m_images;
    QSet<QString> m_checked;
};

using Batch = std::span<SourceFile* const>;

void readBatch(const plugins::Format& format, Batch batch) {
    QStringList paths;
    for (const SourceFile* file : batch) {
        paths << file->path;
    }
    for (std::size_t index = 0; plugins::ImportedFile& result : format.read(paths)) {
        SourceFile& file = *batch[index++];
        leaveOutFloors(result);
        file.error = result.error;
        file.isForeign = result.isForeign;
        file.isUnsupported = result.isUnsupported;
        file.warnings = result.warnings;
        file.filesRead << result.filesRead;
        for (plugins::SourceRoom& room : result.rooms) {
            const auto& survey = file.rooms.emplace_back(std::make_shared<const Survey>(
                std::make_shared<const plugins::SourceRoom>(std::move(room))));
            file.byPart.insert(survey->source().part, survey.get());
        }
    }
}

/// On all cores. Each batch reads the shared tilesets again, so batches are few.
void readInBatches(const plugins::Format& format, Batch files, Cancel cancel) {
    constexpr std::size_t leastFiles = 50;
    constexpr std::size_t mostBatches = 16;
    const std::size_t count = std::clamp<std::size_t>(files.size() / leastFiles, 1, mostBatches);
    format.read({}); // Loads the plugin on this thread.
    plugins::forEachInParallel(count, 1, [&](std::size_t index) {
        if (!isSet(cancel)) {
            readBatch(format, {files.begin() + files.size() * index / count,
                               files.begin() + files.size() * (index + 1) / count});
        }
    });
}

SourceFiles readListed(SourceFiles files, const plugins::Registry& registry, Cancel cancel) {
    for (SourceFile& file : files) {
        if (file.error.isEmpty() && isExport(file.path)) {
            file.error = plugins::ImportedFile::exportedFloor;
            file.isForeign = true;
        }
    }
    std::vector<bool> tried(files.size());
    for (const plugins::Format& format : registry.formats()) {
        std::vector<SourceFile*> batch;
        for (std::size_t index = 0; index < files.size(); ++index) {
            SourceFile& file = files[index];
            const bool waits = tried[index] ? file.isForeign : file.error.isEmpty();
            if (waits && isReadBy(format, file.path)) {
                tried[index] = true;
                batch.push_back(&file);
            }
        }
        if (!batch.empty()) {
            readInBatches(format, batch, cancel);
        }
    }
    ImageCheck images;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!tried[index] && files[index].error.isEmpty()) {
            files[index].error = QString("rooms cannot be imported from this kind of file. "
                                         "The endings that can are %1")
                                     .arg(endingsOf(registry));
        }
        images.check(files[index]);
    }
    return files;
}

} // namespace

QString fileIdentity(const QString& path) {
    const QString canonical = QFileInfo(path).canonicalFilePath();
    return canonical.isEmpty() ? path : canonical;
}

QString shownPath(const QString& path) {
    const QString relative = QDir::current().relativeFilePath(path);
    return QDir::toNativeSeparators(relative.startsWith("..") ? path : relative);
}

Surveys surveysOf(const SourceFiles& files) {
    Surveys surveys;
    for (const SourceFile& file : files) {
        for (const auto& survey : file.rooms) {
            surveys.push_back(survey.get());
        }
    }
    return surveys;
}

QStringList linkedFiles(const Library& library) {
    QStringList files;
    for (const Room& room : library.rooms) {
        if (room.source) {
            files << QString::fromStdString(room.source->file);
        }
    }
    files.removeDuplicates();
    return files;
}

SourceFiles readSources(const QStringList& paths, const plugins::Registry& registry,
                        Cancel cancel) {
    return readListed(listFiles(paths, true, registry, cancel), registry, cancel);
}

SourceFiles readLinked(const QStringList& files, const plugins::Registry& registry, Cancel cancel) {
    return readListed(listFiles(files, false, registry, cancel), registry, cancel);
}

void relinkMovedFiles(Library& library, const SourceFiles& files) {
    QMultiHash<QString, QString> newByName;
    QSet<QString> linked;
    QHash<QString, int> lostByName;
    for (const QString& path : linkedFiles(library)) {
        linked.insert(fileIdentity(path));
        lostByName[QFileInfo(path).fileName()] += QFileInfo::exists(path) ? 0 : 1;
    }
    for (const SourceFile& file : files) {
        if (!file.rooms.empty() && !linked.contains(file.identity)) {
            newByName.insert(QFileInfo(file.path).fileName(), file.path);
        }
    }
    for (Room& room : library.rooms) {
        if (!room.source) {
            continue;
        }
        const QFileInfo old(QString::fromStdString(room.source->file));
        if (newByName.count(old.fileName()) == 1 && lostByName[old.fileName()] == 1 &&
            !old.exists()) {
            room.source->file = newByName.value(old.fileName()).toStdString();
        }
    }
}

} // namespace dungeon::importing
