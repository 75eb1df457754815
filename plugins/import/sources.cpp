#include "import/sources.h"

#include "api/importer.h"
#include "api/registry.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QSet>

namespace dungeon::importing {
namespace {

bool isReadBy(const plugins::Format& format, const QString& path) {
    return format.imports.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString endingsOf(const plugins::Registry& registry) {
    QStringList endings;
    for (const plugins::Format& format : registry.formats()) {
        endings << format.imports;
    }
    endings.removeDuplicates();
    return endings.empty() ? ImportText::tr("none: no plugin imports") : '.' + endings.join(", .");
}

QStringList filesIn(const QString& folder, const plugins::Registry& registry) {
    QStringList files;
    for (QDirIterator walk(folder, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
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

SourceFiles listFiles(const QStringList& paths, const plugins::Registry& registry) {
    SourceFiles files;
    QHash<QString, std::size_t> listed;
    const auto add = [&](const QString& path, bool isNamed, const QString& error = {}) {
        const QString identity = fileIdentity(path);
        if (!listed.contains(identity)) {
            listed.insert(identity, files.size());
            files.push_back({.path = path, .error = error, .filesRead = {path}});
        }
        files[listed[identity]].isNamed |= isNamed;
    };
    for (const QString& given : paths) {
        const QFileInfo info(given);
        const QString path = QDir::cleanPath(info.absoluteFilePath());
        if (!info.isDir()) {
            add(path, true, info.exists() ? QString() : ImportText::tr("there is no such file"));
            continue;
        }
        const QStringList within = filesIn(path, registry);
        for (const QString& file : within) {
            add(file, false);
        }
        if (within.empty()) {
            add(path, true,
                ImportText::tr("the folder has no files to import (%1)").arg(endingsOf(registry)));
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
                images.insert(tileset->picture.file);
                for (const auto& [id, facts] : tileset->tiles) {
                    images.insert(facts.picture.file);
                }
            }
        }
        images.remove({});
        QStringList sorted = images.values();
        sorted.sort();
        for (const QString& image : sorted) {
            if (!m_checked.contains(image) && !QFileInfo::exists(image)) {
                file.warnings << ImportText::tr("the image %1 is missing").arg(shownPath(image));
            }
            m_checked.insert(image);
        }
        file.filesRead << sorted;
        file.filesRead.removeDuplicates();
    }

private:
    QSet<QString> m_checked;
};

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

SourceFiles readSources(const QStringList& paths, const plugins::Registry& registry) {
    SourceFiles files = listFiles(paths, registry);
    std::vector<bool> tried(files.size());
    for (const plugins::Format& format : registry.formats()) {
        std::vector<SourceFile*> batch;
        QStringList batchPaths;
        for (std::size_t index = 0; index < files.size(); ++index) {
            SourceFile& file = files[index];
            const bool waits = tried[index] ? file.isForeign : file.error.isEmpty();
            if (waits && isReadBy(format, file.path)) {
                tried[index] = true;
                batch.push_back(&file);
                batchPaths << file.path;
            }
        }
        if (batch.empty()) {
            continue;
        }
        std::vector<plugins::ImportedFile> results = format.read(batchPaths);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            SourceFile& file = *batch[index];
            plugins::ImportedFile& result = results[index];
            file.error = result.error;
            file.isForeign = result.isForeign;
            file.warnings = result.warnings;
            file.filesRead << result.filesRead;
            for (plugins::SourceRoom& room : result.rooms) {
                file.rooms.push_back(std::make_shared<const Survey>(
                    std::make_shared<const plugins::SourceRoom>(std::move(room))));
            }
        }
    }
    ImageCheck images;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!tried[index] && files[index].error.isEmpty()) {
            files[index].error = ImportText::tr("rooms cannot be imported from this kind of file. "
                                                "The endings that can are %1")
                                     .arg(endingsOf(registry));
        }
        images.check(files[index]);
    }
    return files;
}

} // namespace dungeon::importing
