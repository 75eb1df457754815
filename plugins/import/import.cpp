#include "import/import.h"

#include "import/link.h"

#include <dungeon/maxima.h>

#include <QSet>

namespace dungeon::plugins {

using namespace importing;

namespace {

QString about(const SourceFile& file, const QString& message, const Survey* room = nullptr) {
    const bool isOneOfSeveral = room != nullptr && file.rooms.size() > 1;
    return shownPath(file.path) + ": " + (isOneOfSeveral ? room->source().name + ": " : "") +
           message;
}

bool isExportedFloor(const Survey& room) {
    return std::ranges::any_of(room.source().layers,
                               [](const Layer& layer) { return layer.name == "Dungeon Rooms"; });
}

/// From a property such as `roomType`.
std::vector<std::string> tagsOf(const SourceRoom& source) {
    QStringList tags;
    for (const ArtProperty& property : source.properties) {
        const Words name = wordsOf(property.name);
        if (!name.empty() && saysAny({name.last()}, u"tag type kind category") &&
            property.value.typeId() != QMetaType::LongLong) {
            tags << property.value.toStringList().join(',').toLower().split(',');
        }
    }
    std::vector<std::string> kept;
    for (const QString& tag : tags) {
        const std::string text = tag.simplified().toStdString();
        if (!text.empty() && std::ranges::count(kept, text) == 0) {
            kept.push_back(text);
        }
    }
    return kept;
}

/// One import, or one following of links.
class Update {
public:
    Update(Library& library, const SourceFiles& files, bool adds)
        : m_library(library), m_files(files), m_adds(adds) {
        QHash<QString, QString> identities;
        for (int index = 0; index < std::ssize(library.rooms); ++index) {
            m_ids.insert(library.rooms[index].id);
            if (const auto& source = library.rooms[index].source) {
                const QString path = QString::fromStdString(source->file);
                if (!identities.contains(path)) {
                    identities.insert(path, fileIdentity(path));
                }
                m_linked[identities[path]].push_back(index);
            }
        }
        for (const SourceFile& file : files) {
            for (const QString& other : file.filesRead) {
                if (other != file.path) {
                    m_usedByOthers.insert(other);
                }
            }
        }
    }

    ImportReport run() {
        m_report.errors = faultsOf(m_library.import);
        if (!m_report.errors.empty()) {
            return m_report;
        }
        choose();
        for (const SourceFile& file : m_files) {
            take(file);
        }
        m_report.warnings.removeDuplicates();
        return m_report;
    }

private:
    std::vector<int> linkedTo(const SourceFile& file, const Survey* part = nullptr) const {
        std::vector<int> rooms = m_linked.value(fileIdentity(file.path));
        std::erase_if(rooms, [&](int room) {
            return part && m_library.rooms[room].source->part != part->source().part.toStdString();
        });
        return rooms;
    }

    void choose() {
        Surveys known;
        Surveys fresh;
        Surveys parts;
        for (const SourceFile& file : m_files) {
            for (const auto& room : file.rooms) {
                if (!linkedTo(file, room.get()).empty()) {
                    known.push_back(room.get());
                } else if (m_adds && file.isWanted && (file.isNamed || !isExportedFloor(*room))) {
                    (isPart(file) ? parts : fresh).push_back(room.get());
                }
            }
        }
        // A door's own scene would only mislead.
        if (fresh.empty() && known.empty()) {
            fresh = parts;
        }
        ImportChoices& choices = m_library.import;
        if (!known.empty()) {
            choices = guessChoices(known, choices);
            choices = extendChoices(fresh, known, choices);
        } else {
            choices = guessChoices(fresh, choices);
        }
    }

    bool isPart(const SourceFile& file) const {
        return !file.isNamed && m_usedByOthers.contains(file.path);
    }

    void take(const SourceFile& file) {
        const std::vector<int> linked = linkedTo(file);
        if (!file.error.isEmpty()) {
            const bool isOther = file.isForeign && !file.isNamed && linked.empty();
            (isOther ? m_report.passedOver : faults(file)) << about(file, file.error);
            return;
        }
        const std::size_t readBefore = m_report.read.size();
        std::vector<int> lost = linked;
        for (const auto& room : file.rooms) {
            const std::vector<int> copies = linkedTo(file, room.get());
            std::erase_if(lost, [&](int index) { return std::ranges::count(copies, index) > 0; });
            if (!copies.empty()) {
                follow(file, *room, copies);
            } else if (m_adds && file.isWanted) {
                add(file, *room);
            }
        }
        for (const int index : lost) {
            m_report.warnings << about(file,
                                       ImportText::tr("the room “%1” is no longer there")
                                           .arg(QString::fromStdString(m_library.rooms[index].id)));
        }
        if (file.rooms.empty() && linked.empty()) {
            refuse(file, nullptr, ImportText::tr("it has no rooms"));
        }
        if (m_report.read.size() > readBefore || file.isNamed) {
            for (const QString& warning : file.warnings) {
                m_report.warnings << about(file, warning);
            }
        }
    }

    /// An import does not fail over a file that it was not asked for.
    QStringList& faults(const SourceFile& file) {
        return m_adds && !file.isWanted ? m_report.warnings : m_report.errors;
    }

    void refuse(const SourceFile& file, const Survey* room, const QString& reason) {
        (file.isNamed ? m_report.errors : m_report.warnings)
            << about(file, ImportText::tr("not imported: %1").arg(reason), room);
    }

    void warnOf(const SourceFile& file, const Survey& room, const FoundRoom& found) {
        for (const QString& warning : found.warnings) {
            m_report.warnings << about(file, warning, &room);
        }
    }

    void follow(const SourceFile& file, const Survey& survey, const std::vector<int>& rooms) {
        const FoundRoom found = findRoom(survey, m_library.import);
        if (!found.refusal.isEmpty()) {
            faults(file) << about(file, found.refusal, &survey);
            return;
        }
        for (const int index : rooms) {
            Room& room = m_library.rooms[index];
            const LinkUpdate update = updateRoom(room, found, file.filesRead);
            m_report.read.push_back(room.id);
            if (update.changed) {
                m_report.changed.push_back(room.id);
            }
            if (update.changed || (m_adds && file.isWanted)) {
                warnOf(file, survey, found);
            }
            if (update.lostCellEdits) {
                m_report.warnings << about(
                    file, ImportText::tr("its walls have changed, and replace the cells that were "
                                         "painted over “%1” in the library")
                              .arg(QString::fromStdString(room.id)));
            }
        }
    }

    void add(const SourceFile& file, const Survey& survey) {
        if (!file.isNamed && isExportedFloor(survey)) {
            m_report.passedOver << about(file, ImportText::tr("it is an exported floor"));
            return;
        }
        FoundRoom found = findRoom(survey, m_library.import);
        if (isPart(file) && found.doors.empty()) {
            m_report.passedOver << about(file, ImportText::tr("it is a part of other scenes"));
            return;
        }
        if (std::ssize(m_library.rooms) >= maxima::roomsInLibrary) {
            found.refusal =
                ImportText::tr("a library holds %1 rooms at most").arg(maxima::roomsInLibrary);
        }
        if (!found.refusal.isEmpty()) {
            refuse(file, &survey, found.refusal);
            return;
        }
        warnOf(file, survey, found);
        const SourceRoom& source = survey.source();
        // A colon could make the id look like "tag:NAME".
        const QString name = source.name.simplified().replace(':', '-');
        Room room{.id = freeId(name.isEmpty() ? "room" : name.toStdString(),
                               [&](const std::string& id) { return m_ids.contains(id); }),
                  .tags = tagsOf(source),
                  .source = RoomSource{file.path.toStdString(), source.part.toStdString()}};
        updateRoom(room, std::move(found), file.filesRead);
        m_ids.insert(room.id);
        m_report.added.push_back(room.id);
        m_report.read.push_back(room.id);
        m_library.rooms.push_back(std::move(room));
    }

    Library& m_library;
    const SourceFiles& m_files;
    bool m_adds;
    std::set<std::string> m_ids;
    QHash<QString, std::vector<int>> m_linked;
    QSet<QString> m_usedByOthers;
    ImportReport m_report;
};

} // namespace

ImportReport importRooms(Library& library, const SourceFiles& files) {
    return Update(library, files, true).run();
}

ImportReport followSources(Library& library, const SourceFiles& files) {
    return Update(library, files, false).run();
}

SourceFiles readForImport(const Library& library, const QStringList& paths,
                          const Registry& registry) {
    SourceFiles files = readSources(paths, registry);
    QSet<QString> read;
    for (const SourceFile& file : files) {
        read.insert(fileIdentity(file.path));
    }
    QStringList others = linkedFiles(library);
    others.removeIf([&](const QString& path) { return read.contains(fileIdentity(path)); });
    for (SourceFile& file : readSources(others, registry)) {
        file.isWanted = false;
        files.push_back(std::move(file));
    }
    return files;
}

ImportReport importRooms(Library& library, const QStringList& paths, const Registry& registry) {
    return importRooms(library, readForImport(library, paths, registry));
}

ImportReport followSources(Library& library, const Registry& registry) {
    return followSources(library, readSources(linkedFiles(library), registry));
}

Library libraryForImport() {
    return {.recipes = {{.id = "floor", .method = GrowMethod{}}}};
}

} // namespace dungeon::plugins
