#include "rooms/properties/forms.h"

#include "edits/library_edits.h"
#include "rooms/properties/property_table.h"

#include <dungeon/maxima.h>

namespace dungeon::editor {
namespace {

/// The selected doors or markers, in the room's own cells.
template <class Item>
Subjects<Item> selectedItems(Drawing& drawing, const QString& text,
                             const std::vector<int>& selected, std::vector<Item> Room::* inRoom,
                             std::vector<Item> Sheet::* onSheet) {
    return {[&, inRoom] {
                std::vector<const Item*> items;
                items.reserve(selected.size());
                for (const int index : selected) {
                    items.push_back(&(drawing.selection().currentRoom()->*inRoom)[index]);
                }
                return items;
            },
            [&, text, onSheet](const QString& mergeKey, const std::function<void(Item&)>& change) {
                const auto changeAll = [&](Sheet& sheet) {
                    sheet.moveBy(Cell{} - drawing.origin());
                    for (const int index : selected) {
                        change((sheet.*onSheet)[index]);
                    }
                    sheet.moveBy(drawing.origin());
                };
                drawing.apply(text, changeAll, mergeKey);
            }};
}

template <class Item>
FieldBinding bindName(const Subjects<Item>& items, std::string Item::* name) {
    return items.bind(
        [name](const Item& item) { return qt(item.*name); },
        [name](Item& item, const QVariant& text) { item.*name = text.toString().toStdString(); });
}

template <class Item>
void addPlace(PropertyForm& form, const QString& id, const Subjects<Item>& items) {
    for (const auto& [label, axis] : {std::pair{"X", &Cell::x}, {"Y", &Cell::y}}) {
        const QString name = id + (axis == &Cell::x ? "X" : "Y");
        form.addNumber(
            {name, label, "In cells from the room's top left.", true},
            items.bind([on = axis](const Item& item) { return item.at.*on; },
                       [on = axis](Item& item, const QVariant& to) { item.at.*on = to.toInt(); },
                       name),
            {-maxima::roomCoordinate, maxima::roomCoordinate});
    }
}

std::function<QStringList()> namesInUse(const Drawing& drawing, NameKind kind) {
    return [&drawing, kind] {
        QStringList names;
        if (kind == NameKind::DoorType) {
            names.append(qt(Door{}.type));
        }
        for (const auto& [name, uses] : namesOf(drawing.library(), kind)) {
            names.append(qt(name));
        }
        names.removeDuplicates();
        return names;
    };
}

QStringList facingNames() {
    return {"north", "east", "south", "west"};
}

void tryRenamingDoor(Document& document, const Selection& selection, const std::string& id) {
    const int door = selection.doors().front();
    const int owner = indexOf(selection.currentRoom()->doors, id);
    if (id.empty() || selection.doors().size() > 1 || (owner != noIndex && owner != door)) {
        emit document.refused("Each door of a room needs an id of its own.");
    } else {
        document.edit("Rename Door",
                      [&](Library& library) { renameDoor(library, selection.room(), door, id); });
    }
}

} // namespace

PropertyForm* makeDoorForm(Document& document, Drawing& drawing) {
    const Subjects<Door> doors = selectedItems(drawing, "Change Door", drawing.selection().doors(),
                                               &Room::doors, &Sheet::doors);
    auto* form = new PropertyForm;
    form->addName(
        {"doorType", "Type", "Doors of one type join, unless the Library page pairs it otherwise."},
        bindName(doors, &Door::type), namesInUse(drawing, NameKind::DoorType));
    form->addChoice({"doorFacing", "Faces", "The way out of the room.", true},
                    doors.bind(&Door::facing), facingNames());
    form->addChoice({"doorFlow", "Flow",
                     "“out” joins only “in”, and is one-way. “both” joins only “both”.", true},
                    doors.bind(&Door::flow), {"both", "in", "out"});
    form->addNumber(
        {"doorWidth", "Width", "Cells along the wall. Only doors of one width join.", true},
        doors.bind([](const Door& door) { return door.width; },
                   [](Door& door, const QVariant& width) {
                       door.span = std::max(door.isStrip() ? door.span : 1, width.toInt());
                       door.width = width.toInt();
                   },
                   "width"),
        {1, maxima::roomSide});
    form->addNumber({"doorSpan", "Span",
                     "Longer than the width makes a strip: doorways may be cut anywhere along it.",
                     true},
                    doors.bind([](const Door& door) { return door.span; },
                               [](Door& door, const QVariant& span) {
                                   door.span = std::max(span.toInt(), door.width);
                               },
                               "span"),
                    {1, maxima::roomSide});
    form->addNumber({"doorDepth", "Depth", "Cells of wall cut inward.", true},
                    doors.bind(&Door::depth, "depth"), {1, maxima::doorDepth});
    form->addFlag({"doorRequired", "Required", "It must be joined, and is never walled up.", true},
                  doors.bind(&Door::required));
    addPlace(*form, "door", doors);
    form->addText(
        {"doorId", "Id", "How exported floors name this door. It changes only if you change it."},
        {bindName(doors, &Door::id).read, [&](const QVariant& id) {
             tryRenamingDoor(document, drawing.selection(), id.toString().toStdString());
         }});
    return form;
}

PropertyForm* makeMarkerForm(Drawing& drawing) {
    const Subjects<Marker> markers = selectedItems(
        drawing, "Change Marker", drawing.selection().markers(), &Room::markers, &Sheet::markers);
    auto* form = new PropertyForm;
    form->addName({"markerKind", "Kind", "What it means to the game."},
                  bindName(markers, &Marker::kind), namesInUse(drawing, NameKind::MarkerKind));
    form->addChoice({"markerFacing", "Faces", "It turns and mirrors with the room."},
                    markers.bind(
                        [](const Marker& marker) {
                            return marker.facing ? static_cast<int>(*marker.facing) + 1 : 0;
                        },
                        [](Marker& marker, const QVariant& choice) {
                            marker.facing =
                                choice.toInt() == 0
                                    ? std::nullopt
                                    : std::optional(static_cast<Facing>(choice.toInt() - 1));
                        }),
                    QStringList{"none"} + facingNames());
    form->addNumber({"markerChance", "Chance",
                     "How often it appears, unless the recipe counts markers of its kind."},
                    markers.bind([](const Marker& marker) { return marker.chance * 100; },
                                 [](Marker& marker, const QVariant& percent) {
                                     marker.chance = std::round(percent.toDouble() * 100) / 10'000;
                                 },
                                 "chance"),
                    {0.01, 100, 2, "%"});
    addPlace(*form, "marker", markers);
    addPropertyTable(*form, "markerProperties", propertiesOf(markers));
    return form;
}

} // namespace dungeon::editor
