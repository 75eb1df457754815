#include "rooms/properties/forms.h"

#include "edits/library_edits.h"
#include "rooms/properties/property_table.h"

#include <dungeon/maxima.h>

namespace dungeon::editor {
namespace {

Subjects<Room> selectedRooms(Document& document, Selection& selection) {
    return {[&] {
                std::vector<const Room*> rooms;
                for (const int room : selection.rooms()) {
                    rooms.push_back(&document.library().rooms[room]);
                }
                return rooms;
            },
            [&](const QString& mergeKey, const std::function<void(Room&)>& change) {
                const auto changeAll = [&](Library& library) {
                    for (const int room : selection.rooms()) {
                        change(library.rooms[room]);
                    }
                };
                document.edit("Change Room", changeAll, mergeKey);
            }};
}

QStringList splitTags(const QString& text) {
    QStringList tags;
    for (const QString& part : text.split(',')) {
        tags.append(part.trimmed());
    }
    tags.removeAll(QString());
    return tags;
}

/// Shows the tags that all the rooms share. An edit adds and removes, and leaves the others be.
FieldBinding bindTags(const Subjects<Room>& rooms) {
    const auto read = [rooms] {
        const std::vector<const Room*> all = rooms.list();
        QStringList shared;
        for (const std::string& tag : all.front()->tags) {
            const auto has = [&](const Room* room) {
                return std::ranges::contains(room->tags, tag);
            };
            if (std::ranges::all_of(all, has)) {
                shared.append(qt(tag));
            }
        }
        return shared;
    };
    const auto write = [rooms, read](const QVariant& value) {
        const QStringList before = read();
        const QStringList typed = splitTags(value.toString());
        const QStringList shown = splitTags(before.join(','));
        const auto wasRemoved = [&](const std::string& tag) {
            return before.contains(qt(tag)) &&
                   std::ranges::any_of(splitTags(qt(tag)),
                                       [&](const QString& part) { return !typed.contains(part); });
        };
        rooms.edit({}, [&](Room& room) {
            std::erase_if(room.tags, wasRemoved);
            for (const QString& tag : typed) {
                if (!shown.contains(tag) && !std::ranges::contains(room.tags, tag.toStdString())) {
                    room.tags.push_back(tag.toStdString());
                }
            }
        });
    };
    return {[read] { return read().join(", "); }, write};
}

void addCounts(PropertyForm& form, const Subjects<Room>& rooms) {
    form.addNumber({"roomWeight", "Weight",
                    "Its chance against other rooms: 2 is twice as likely as 1.", true},
                   rooms.bind(&Room::weight, "weight"), {0.001, maxima::weight, 3});
    form.addFlag(
        {"roomDraft", "Draft", "No recipe uses a draft, so its errors stop no floor.", true},
        rooms.bind([](const Room& room) { return room.isDraft(); },
                   [](Room& room, const QVariant& draft) {
                       if (draft.toBool() && !room.isDraft()) {
                           room.maxAfterDraft = std::exchange(room.max, 0);
                       } else if (!draft.toBool() && room.isDraft()) {
                           room.max =
                               std::max(std::exchange(room.maxAfterDraft, unlimited), room.min);
                       }
                   }));
    form.addNumber({"roomMin", "Min", "The fewest times it appears on a floor.", true},
                   rooms.bind([](const Room& room) { return room.min; },
                              [](Room& room, const QVariant& value) {
                                  room.min = value.toInt();
                                  room.max = room.isDraft() ? 0 : std::max(room.max, room.min);
                              },
                              "min"),
                   {0, maxima::roomsInFloor});
    form.addNumber(
        {"roomMax", "Max", "The most times it appears on a floor. Type 0 for any number.", true},
        rooms.bind([](const Room& room) { return room.max == unlimited ? 0 : room.max; },
                   [](Room& room, const QVariant& value) {
                       room.max = value.toInt() == 0 ? unlimited : value.toInt();
                       room.maxAfterDraft = unlimited;
                       room.min = std::min(room.min, room.max);
                   },
                   "max"),
        {0, maxima::roomsInFloor, 0, {}, "any"});
}

void addOrientations(PropertyForm& form, const Subjects<Room>& rooms, const Document& document) {
    const auto turnsOf = [&document](const Room& room) {
        return room.turns.value_or(document.library().turns);
    };
    form.addBits({"roomTurns", "Turns", "The clockwise turns in which it may be placed."},
                 rooms.bind([turnsOf](const Room& room) { return turnBits(turnsOf(room)); },
                            [](Room& room, const QVariant& bits) {
                                room.turns = turnsOfBits(bits.toInt());
                            }),
                 turnNames());
    form.addFlag({"roomMirror", "Mirror", "It may be flipped left to right.", true},
                 rooms.bind(
                     [&document](const Room& room) {
                         return room.mirror.value_or(document.library().mirror);
                     },
                     [](Room& room, const QVariant& value) { room.mirror = value.toBool(); }));
    form.addFlag(
        {"roomInherits", "As the library", "Its turns and mirroring follow the library's.", true},
        rooms.bind([](const Room& room) { return !room.turns && !room.mirror; },
                   [&document, turnsOf](Room& room, const QVariant& inherits) {
                       room.turns = turnsOf(room);
                       room.mirror = room.mirror.value_or(document.library().mirror);
                       if (inherits.toBool()) {
                           room.turns.reset();
                           room.mirror.reset();
                       }
                   }));
}

} // namespace

PropertyForm* makeRoomForm(Document& document, Selection& selection) {
    const Subjects<Room> rooms = selectedRooms(document, selection);
    auto* form = new PropertyForm;
    QWidget* name = form->addText(
        {"roomId", "Name", "Renaming a room updates every recipe."},
        {rooms.bind([](const Room& room) { return qt(room.id); }, {}).read,
         [&](const QVariant& id) { tryRenamingRoom(document, selection.room(), id.toString()); }});
    form->onRefresh([name, &selection] { name->setEnabled(selection.rooms().size() == 1); });
    form->addText({"roomTags", "Tags", "Recipes choose rooms by tag. Put commas between them."},
                  bindTags(rooms), "such as boss, cave");
    addCounts(*form, rooms);
    addOrientations(*form, rooms, document);
    addPropertyTable(*form, "roomProperties", propertiesOf(rooms));
    return form;
}

void tryRenamingRoom(Document& document, int room, const QString& id) {
    const std::string wanted = id.trimmed().toStdString();
    const int owner = indexOf(document.library().rooms, wanted);
    if (wanted.empty()) {
        emit document.refused("A room needs a name.");
    } else if (id.contains(':') && id.section(':', 0, 0).trimmed().toLower() == "tag") {
        emit document.refused(QString("Recipes would take “%1” for a tag.").arg(id));
    } else if (owner != noIndex && owner != room) {
        emit document.refused(QString("Another room is called “%1”.").arg(qt(wanted)));
    } else {
        document.edit("Rename Room", [&](Library& library) { renameRoom(library, room, wanted); });
    }
}

int turnBits(const std::vector<int>& turns) {
    int bits = 0;
    for (const int turn : turns) {
        bits |= 1 << (turn / 90);
    }
    return bits;
}

std::vector<int> turnsOfBits(int bits) {
    std::vector turns{0, 90, 180, 270};
    std::erase_if(turns, [bits](int turn) { return (std::max(bits, 1) & turnBits({turn})) == 0; });
    return turns;
}

QStringList turnNames() {
    return {"0°", "90°", "180°", "270°"};
}

} // namespace dungeon::editor
