#include "import/import.h"

#include "api/parallel.h"
#include "import/guess.h"
#include "import/link.h"
#include "import/non_rooms.h"
#include "import/start_room.h"

#include <dungeon/maxima.h>

#include <QFileInfo>

namespace dungeon::plugins {

using namespace importing;

namespace {

QString about(const SourceFile& file, const QString& message, const Survey* room = nullptr) {
    const bool isOneOfSeveral = room != nullptr && file.rooms.size() > 1;
    return shownPath(file.path) + ": " + (isOneOfSeveral ? room->source().name + ": " : "") +
           message;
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
        if (!text.empty() && !std::ranges::contains(kept, text)) {
            kept.push_back(text);
        }
    }
    return kept;
}

/// One import, or one following of links.
class Update {
public:
    Update(Library& library, const SourceFiles& files, const ImportChoices& given, bool adds,
           const LeftOut& leftOut)
        : m_library(library), m_files(files), m_given(given), m_adds(adds), m_leftOut(leftOut),
          m_nonRooms(files) {
        QHash<QString, QString> identities;
        for (int index = 0; index < std::ssize(library.rooms); ++index) {
            m_ids.insert(library.rooms[index].id);
            if (const auto& source = library.rooms[index].source) {
                const QString path = QString::fromStdString(source->file);
                if (!identities.contains(path)) {
                    identities.insert(path, fileIdentity(path));
                }
                m_linked[identities[path]][QString::fromStdString(source->part)].push_back(index);
            }
        }
    }

    ImportReport run() {
        for (const SourceFile& file : m_files) {
            for (const std::vector<int>& rooms : m_linked.value(file.identity)) {
                for (const int room : rooms) {
                    m_library.rooms[room].source->isLost = true; // Until it is found again.
                }
            }
        }
        applyGiven();
        m_report.errors = faultsOf(m_library.import);
        if (!m_report.errors.empty()) {
            return m_report;
        }
        findRooms(choose());
        for (const SourceFile& file : m_files) {
            take(file);
        }
        if (!m_report.added.empty()) {
            warnOfCellSizes();
        }
        m_report.warnings.removeDuplicates();
        return m_report;
    }

private:
    std::vector<int> linkedTo(const SourceFile& file, const Survey& room) const {
        return m_linked.value(file.identity).value(room.source().part);
    }

    void applyGiven() {
        ImportChoices& choices = m_library.import;
        choices.doors = m_given.doors.empty() ? choices.doors : m_given.doors;
        choices.walls = m_given.walls.empty() ? choices.walls : m_given.walls;
        choices.facing = m_given.facing.empty() ? choices.facing : m_given.facing;
    }

    /// Returns the rooms that are to be added or followed.
    Surveys choose() {
        Surveys known;
        Surveys fresh;
        Surveys parts;
        for (const SourceFile& file : m_files) {
            for (const auto& room : file.rooms) {
                if (!linkedTo(file, *room).empty()) {
                    known.push_back(room.get());
                } else if (m_adds && file.isWanted && m_nonRooms.reasonFor(file, *room).isEmpty()) {
                    (m_nonRooms.isPart(file) ? parts : fresh).push_back(room.get());
                }
            }
        }
        // A door's own scene would only mislead.
        if (fresh.empty() && known.empty()) {
            fresh.swap(parts);
        }
        ImportChoices& choices = m_library.import;
        if (!known.empty()) {
            choices = extendChoices(fresh, known, guessChoices(known, choices));
            applyGiven();
        } else {
            choices = guessChoices(fresh, choices);
        }
        known.append_range(fresh);
        known.append_range(parts);
        return known;
    }

    void findRooms(const Surveys& rooms) {
        const ParsedChoices choices(m_library.import);
        for (const Survey* room : rooms) {
            m_found.try_emplace(room);
        }
        forEachInParallel(rooms.size(), 2, [&](std::size_t index) {
            m_found.at(rooms[index]) = findRoom(*rooms[index], choices);
        });
    }

    void warnOfCellSizes() {
        const Room* first = nullptr;
        for (const Room& room : m_library.rooms) {
            if (!room.source || !room.source->art) {
                continue;
            }
            first = first != nullptr ? first : &room;
            if (room.source->art->source->cellSize != first->source->art->source->cellSize) {
                m_report.warnings << QString(
                                         "the cells of “%1” and “%2” differ in size, so a floor "
                                         "with both cannot be exported with its art")
                                         .arg(QString::fromStdString(first->id),
                                              QString::fromStdString(room.id));
                return;
            }
        }
    }

    void take(const SourceFile& file) {
        const auto linked = m_linked.value(file.identity);
        if (m_adds && !file.isWanted && linked.empty()) {
            return; // Its rooms have moved.
        }
        if (!file.error.isEmpty()) {
            const bool isStray = !file.isNamed && linked.empty();
            if (isStray && file.isUnsupported) {
                refuse(file, nullptr, file.error);
            } else {
                (isStray && file.isForeign ? m_report.passedOver : faults(file))
                    << about(file, file.error);
            }
            return;
        }
        const std::size_t readBefore = m_report.read.size();
        for (const auto& room : file.rooms) {
            const std::vector<int> copies = linkedTo(file, *room);
            if (!copies.empty()) {
                follow(file, *room, copies);
            } else if (m_adds && file.isWanted && !m_leftOut.contains(&room->source())) {
                add(file, *room);
            }
        }
        std::set<int> lost;
        for (const auto& [part, rooms] : linked.asKeyValueRange()) {
            if (!file.byPart.contains(part)) {
                lost.insert_range(rooms);
            }
        }
        for (const int index : lost) {
            m_report.warnings << about(file,
                                       QString("the room “%1” is no longer there")
                                           .arg(QString::fromStdString(m_library.rooms[index].id)));
        }
        if (file.rooms.empty() && linked.empty()) {
            refuse(file, nullptr, "it has no rooms");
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
            << about(file, QString("not imported: %1").arg(reason), room);
    }

    void warnOf(const SourceFile& file, const Survey& room, const FoundRoom& found) {
        for (const QString& warning : found.warnings) {
            m_report.warnings << about(file, warning, &room);
        }
    }

    void follow(const SourceFile& file, const Survey& survey, const std::vector<int>& rooms) {
        const FoundRoom& found = m_found.at(&survey);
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
            if (update.mayHaveSlipped) {
                m_report.warnings << about(
                    file, QString("“%1” has changed size, and nothing shows on which side. "
                                  "Check what was placed or painted on it in the library")
                              .arg(QString::fromStdString(room.id)));
            }
            if (update.lostCellEdits) {
                m_report.warnings << about(
                    file,
                    QString(
                        "it has changed some cells of “%1” that were also painted in the library, "
                        "and takes their place")
                        .arg(QString::fromStdString(room.id)));
            }
        }
    }

    void add(const SourceFile& file, const Survey& survey) {
        if (const QString reason = m_nonRooms.reasonFor(file, survey); !reason.isEmpty()) {
            m_report.passedOver << about(file, reason);
            return;
        }
        FoundRoom& found = m_found.at(&survey);
        if (m_nonRooms.isPart(file) && found.doors.empty()) {
            m_report.passedOver << about(file, "it is a part of other scenes");
            return;
        }
        if (std::ssize(m_library.rooms) >= maxima::roomsInLibrary) {
            found.refusal = QString("a library holds %1 rooms at most").arg(maxima::roomsInLibrary);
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
    const ImportChoices& m_given;
    bool m_adds;
    const LeftOut& m_leftOut;
    NonRooms m_nonRooms;
    std::set<std::string> m_ids;
    QHash<QString, QHash<QString, std::vector<int>>> m_linked; ///< By file, and by part.
    std::map<const Survey*, FoundRoom> m_found;
    ImportReport m_report;
};

} // namespace

ImportReport importRooms(Library& library, const SourceFiles& files, const ImportChoices& given,
                         const LeftOut& leftOut) {
    const bool isNew = library.rooms.empty();
    relinkMovedFiles(library, files);
    ImportReport report = Update(library, files, given, true, leftOut).run();
    if (isNew) {
        report.starts = chooseStart(library);
    }
    return report;
}

ImportReport followSources(Library& library, const SourceFiles& files, const ImportChoices& given) {
    return Update(library, files, given, false, {}).run();
}

SourceFiles readForImport(const Library& library, const QStringList& paths,
                          const Registry& registry, Cancel cancel) {
    SourceFiles files = readSources(paths, registry, cancel);
    QSet<QString> read;
    for (const SourceFile& file : files) {
        read.insert(file.identity);
    }
    QStringList others = linkedFiles(library);
    others.removeIf([&](const QString& path) { return read.contains(fileIdentity(path)); });
    for (SourceFile& file : readLinked(others, registry, cancel)) {
        file.isWanted = false;
        files.push_back(std::move(file));
    }
    return files;
}

ImportReport importRooms(Library& library, const QStringList& paths, const Registry& registry,
                         const ImportChoices& given) {
    return importRooms(library, readForImport(library, paths, registry), given);
}

ImportReport followSources(Library& library, const Registry& registry) {
    return followSources(library, readLinked(linkedFiles(library), registry));
}

Library libraryForImport() {
    return {.recipes = {{.id = "floor", .method = GrowMethod{}}}};
}

} // namespace dungeon::plugins
