#include "import/import.h"

#include "import/link.h"

#include <dungeon/maxima.h>

#include <QFileInfo>
#include <QSet>

#include <set>

namespace dungeon::plugins {

using namespace importing;

namespace {

QString about(const SourceFile& file, const QString& message, const Survey* room = nullptr) {
    const bool isOneOfSeveral = room != nullptr && file.rooms.size() > 1;
    return shownPath(file.path) + ": " + (isOneOfSeveral ? room->source().name + ": " : "") +
           message;
}

bool isExportedFloor(const Survey& room) {
    return std::ranges::any_of(room.source().layers, [](const Layer& layer) {
        return wordsOf(layer.name) == Words{"dungeon", "rooms"};
    });
}

/// Such as a title screen.
bool isOnlyAPicture(const Survey& room) {
    const Surveys rooms{&room};
    return std::ranges::all_of(
               room.source().layers,
               [](const Layer& layer) { return layer.tiles.empty() && layer.values.empty(); }) &&
           !occursIn(rooms, {Clue::Kind::Shapes}) && !occursIn(rooms, {Clue::Kind::Sides}) &&
           wordClues(rooms, doorWords).empty() && wordClues(rooms, wallWords).empty();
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

/// Where one file of a name is gone and one is new, it has moved.
void relinkMovedFiles(Library& library, const SourceFiles& files) {
    QMultiHash<QString, QString> newByName;
    QSet<QString> linked;
    QHash<QString, int> lostByName;
    for (const QString& path : linkedFiles(library)) {
        linked.insert(fileIdentity(path));
        lostByName[QFileInfo(path).fileName()] += QFileInfo::exists(path) ? 0 : 1;
    }
    for (const SourceFile& file : files) {
        if (!file.rooms.empty() && !linked.contains(fileIdentity(file.path))) {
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

/// One import, or one following of links.
class Update {
public:
    Update(Library& library, const SourceFiles& files, const ImportChoices& given, bool adds)
        : m_library(library), m_files(files), m_given(given), m_adds(adds) {
        if (adds) {
            relinkMovedFiles(library, files);
        }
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
            if (file.rooms.size() == 1) {
                m_scenes.insert(file.path, file.rooms.front().get());
            }
        }
    }

    ImportReport run() {
        for (const SourceFile& file : m_files) {
            for (const int room : linkedTo(file)) {
                m_library.rooms[room].source->isLost = true; // Until it is found again.
            }
        }
        applyGiven();
        m_report.errors = faultsOf(m_library.import);
        if (!m_report.errors.empty()) {
            return m_report;
        }
        choose();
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
    std::vector<int> linkedTo(const SourceFile& file, const Survey* part = nullptr) const {
        std::vector<int> rooms = m_linked.value(fileIdentity(file.path));
        std::erase_if(rooms, [&](int room) {
            return part && m_library.rooms[room].source->part != part->source().part.toStdString();
        });
        return rooms;
    }

    void applyGiven() {
        ImportChoices& choices = m_library.import;
        choices.doors = m_given.doors.empty() ? choices.doors : m_given.doors;
        choices.walls = m_given.walls.empty() ? choices.walls : m_given.walls;
        choices.facing = m_given.facing.empty() ? choices.facing : m_given.facing;
    }

    void choose() {
        Surveys known;
        Surveys fresh;
        Surveys parts;
        for (const SourceFile& file : m_files) {
            for (const auto& room : file.rooms) {
                if (!linkedTo(file, room.get()).empty()) {
                    known.push_back(room.get());
                } else if (m_adds && file.isWanted && whyNoRoom(file, *room).isEmpty()) {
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
            choices = extendChoices(fresh, known, guessChoices(known, choices));
            applyGiven();
        } else {
            choices = guessChoices(fresh, choices);
        }
    }

    bool isPart(const SourceFile& file) const {
        return !file.isNamed && m_usedByOthers.contains(file.path);
    }

    /// Whether copies of other rooms make up much of it.
    bool holdsRooms(const SourceFile& file, const Survey& room) const {
        constexpr int largestProp = 6;
        const auto areaOf = [](const Box& box) {
            return 1.0 * box.size().width * box.size().height;
        };
        int count = 0;
        double area = 0;
        for (const QString& path : file.filesRead) {
            const Survey* other = path == file.path ? nullptr : m_scenes.value(path);
            if (other == nullptr ||
                std::min(other->box().size().width, other->box().size().height) <= largestProp) {
                continue;
            }
            const auto copies = std::ranges::count_if(room.items(), [&](const Item& item) {
                return item.object->aliases.contains(other->source().name);
            });
            count += static_cast<int>(copies);
            area += static_cast<double>(copies) * areaOf(other->box());
        }
        // One copy is as a rule the shell that rooms share, but not in the game's main scene.
        const bool isMain =
            QStringList{"world", "main", "game"}.contains(room.source().name, Qt::CaseInsensitive);
        return count > (isMain ? 0 : 1) && area * 4 >= areaOf(room.box()) &&
               area < areaOf(room.box()) * 1.5;
    }

    /// A folder also holds menus, and what was built from its rooms.
    QString whyNoRoom(const SourceFile& file, const Survey& room) const {
        if (file.isNamed) {
            return {};
        }
        if (isExportedFloor(room)) {
            return ImportText::tr("it is an exported floor");
        }
        if (isOnlyAPicture(room)) {
            return ImportText::tr("it has no tiles, walls or doors");
        }
        return holdsRooms(file, room) ? ImportText::tr("it is made of other rooms") : QString();
    }

    void warnOfCellSizes() {
        const Room* first = nullptr;
        for (const Room& room : m_library.rooms) {
            if (!room.source || !room.source->art) {
                continue;
            }
            first = first != nullptr ? first : &room;
            if (room.source->art->source->cellSize != first->source->art->source->cellSize) {
                m_report.warnings << ImportText::tr(
                                         "the cells of “%1” and “%2” differ in size, so a floor "
                                         "with both cannot be exported with its art")
                                         .arg(QString::fromStdString(first->id),
                                              QString::fromStdString(room.id));
                return;
            }
        }
    }

    void take(const SourceFile& file) {
        const std::vector<int> linked = linkedTo(file);
        if (m_adds && !file.isWanted && linked.empty()) {
            return; // Its rooms have moved.
        }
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
            if (update.mayHaveSlipped) {
                m_report.warnings << about(
                    file, ImportText::tr("“%1” has changed size, and nothing shows on which side. "
                                         "Check what was placed or painted on it in the library")
                              .arg(QString::fromStdString(room.id)));
            }
            if (update.lostCellEdits) {
                m_report.warnings << about(
                    file,
                    ImportText::tr(
                        "it has changed some cells of “%1” that were also painted in the library, "
                        "and takes their place")
                        .arg(QString::fromStdString(room.id)));
            }
        }
    }

    void add(const SourceFile& file, const Survey& survey) {
        if (const QString reason = whyNoRoom(file, survey); !reason.isEmpty()) {
            m_report.passedOver << about(file, reason);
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
    const ImportChoices& m_given;
    bool m_adds;
    std::set<std::string> m_ids;
    QHash<QString, std::vector<int>> m_linked;
    QSet<QString> m_usedByOthers;
    QHash<QString, const Survey*> m_scenes; ///< The files that are one room each.
    ImportReport m_report;
};

} // namespace

ImportReport importRooms(Library& library, const SourceFiles& files, const ImportChoices& given) {
    return Update(library, files, given, true).run();
}

ImportReport followSources(Library& library, const SourceFiles& files, const ImportChoices& given) {
    return Update(library, files, given, false).run();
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

ImportReport importRooms(Library& library, const QStringList& paths, const Registry& registry,
                         const ImportChoices& given) {
    return importRooms(library, readForImport(library, paths, registry), given);
}

ImportReport followSources(Library& library, const Registry& registry) {
    return followSources(library, readSources(linkedFiles(library), registry));
}

Library libraryForImport() {
    return {.recipes = {{.id = "floor", .method = GrowMethod{}}}};
}

} // namespace dungeon::plugins
