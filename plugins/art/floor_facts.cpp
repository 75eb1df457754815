#include "art/floor_facts.h"

#include "art/linked_room.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace dungeon::plugins {
namespace {

using Qt::StringLiterals::operator""_s; // A floor may have a million of these names.

QString textOf(std::string_view text) {
    return QString::fromUtf8(text);
}

struct VariantOf {
    QVariant operator()(bool value) const { return value; }
    QVariant operator()(std::int64_t value) const { return qlonglong{value}; }
    QVariant operator()(double value) const { return value; }
    QVariant operator()(const std::string& text) const { return textOf(text); }
    QVariant operator()(const RawJson& json) const {
        const QByteArray list = '[' + QByteArray::fromStdString(json.text) + ']';
        const QJsonValue value = QJsonDocument::fromJson(list).array().at(0);
        return value.isArray() || value.isObject() ? value.toVariant() : textOf(json.text);
    }
};

ArtProperties propertiesOf(const Properties& properties) {
    ArtProperties converted;
    for (const auto& [name, value] : properties) {
        converted.append({textOf(name), std::visit(VariantOf(), value)});
    }
    return converted;
}

/// A property of the designer's that has the name of an earlier one is kept under another.
void appendOwn(ArtProperties& properties, const ArtProperties& own) {
    for (ArtProperty property : own) {
        while (std::ranges::count(properties, property.name, &ArtProperty::name) > 0) {
            property.name.prepend("own_");
        }
        properties.append(property);
    }
}

class FactWriter {
public:
    FactWriter(const FloorArt& art, const Library& library, const Floor& floor)
        : m_art(art), m_library(library), m_floor(floor), m_upWord(upWordOf(library)),
          m_ways(floor.rooms.size()) {
        for (int index = 0; index < std::ssize(floor.connections); ++index) {
            const auto [first, second] = floor.connections[index].rooms;
            m_ways[first].push_back({sideOf(floor, index, 0), second});
            m_ways[second].push_back({sideOf(floor, index, 1), first});
        }
    }

    std::vector<ArtObject> rooms() const {
        std::vector<ArtObject> objects;
        objects.reserve(m_floor.rooms.size());
        for (int index = 0; index < std::ssize(m_floor.rooms); ++index) {
            objects.push_back(roomFact(index));
        }
        return objects;
    }

    std::vector<ArtObject> doors() const {
        std::vector<ArtObject> objects;
        for (const PlacedArt& room : m_art.rooms) {
            for (const DoorArt& door : room.doors) {
                objects.push_back(doorFact(door.door, std::ssize(objects)));
            }
        }
        for (int index = 0; index < std::ssize(m_floor.connections); ++index) {
            if (m_floor.connections[index].lock != noIndex) {
                objects.push_back(lockFact(index));
            }
        }
        return objects;
    }

    std::vector<ArtObject> keys() const {
        std::vector<ArtObject> objects;
        objects.reserve(m_floor.keys.size());
        for (const Key& key : m_floor.keys) {
            const qlonglong index = std::ssize(objects);
            objects.push_back(fact("Key", index, textOf(key.name), key.room,
                                   Box::of(key.at, {1, 1}),
                                   {{u"key"_s, textOf(key.name)},
                                    {u"index"_s, index},
                                    {u"room"_s, qlonglong{key.room}}}));
        }
        return objects;
    }

    std::vector<ArtObject> markers() const {
        std::vector<ArtObject> objects{
            fact("Start", 0, "start", 0, Box::of(m_floor.start, {1, 1}), {{u"room"_s, 0LL}})};
        for (const PlacedMarker& placed : m_floor.markers) {
            const Marker marker = markerOf(m_library, m_floor, placed);
            ArtProperties facts{{u"kind"_s, textOf(marker.kind)},
                                {u"room"_s, qlonglong{placed.room}},
                                {u"facing"_s, textOf(placed.facing ? nameOf(*placed.facing) : "")}};
            appendOwn(facts, propertiesOf(marker.properties));
            objects.push_back(fact("Marker", std::ssize(objects) - 1, textOf(marker.kind),
                                   placed.room, Box::of(placed.at, {1, 1}), facts));
        }
        return objects;
    }

private:
    struct Way {
        PlacedDoor doorway;
        int toRoom = noIndex;
    };

    /// The rooms that this one leads to, or just through that doorway. Text, as tags are.
    QString roomsBeyond(int room, const PlacedDoor* door = nullptr) const {
        std::set<int> rooms;
        for (const auto& [doorway, toRoom] : m_ways[room]) {
            if (door == nullptr || (doorway.at == door->at && doorway.facing == door->facing)) {
                rooms.insert(toRoom);
            }
        }
        QStringList numbers;
        for (const int index : rooms) {
            numbers << QString::number(index);
        }
        return numbers.join(',');
    }

    ArtObject fact(const QString& kind, qlonglong number, const QString& name, int room,
                   const Box& cells, const ArtProperties& properties) const {
        const QRect pixels = pixelsOf(cells, m_art.cellSize);
        return {.id = kind.toLower() + QString::number(number),
                .name = name,
                .kind = "Dungeon" + kind,
                .properties = properties,
                .shape = ArtObject::Shape::Rectangle,
                .position = pixels.topLeft(),
                .size = pixels.size(),
                .room = room};
    }

    ArtObject roomFact(int index) const {
        const PlacedRoom& placed = m_floor.rooms[index];
        const Room& room = templateOf(m_library, placed);
        QStringList tags;
        for (const std::string& tag : room.tags) {
            tags << textOf(tag);
        }
        const GraphMethod* graph = m_library.recipes[m_floor.recipe].graph();
        ArtProperties facts{
            {u"index"_s, qlonglong{index}},
            {u"template"_s, textOf(placed.isRolled() ? "" : room.id)},
            {u"turn"_s, qlonglong{placed.orientation.turn}},
            {u"mirror"_s, placed.orientation.mirror},
            {u"node"_s, textOf(placed.node == noIndex ? "" : graph->nodes[placed.node].id)},
            {u"depth"_s, qlonglong{placed.depth}},
            {u"main_path"_s, placed.onMainPath},
            {u"corridor"_s, placed.isCorridor},
            {u"start"_s, index == 0},
            {u"goal"_s, index == m_floor.goal},
            {u"seed"_s, QString::number(placed.seed)}, // The editors' whole numbers have 32 bits.
            {u"tags"_s, tags.join(',')},
            {u"to_rooms"_s, roomsBeyond(index)}};
        appendOwn(facts, propertiesOf(room.properties));
        if (const auto& source = m_art.rooms[index].source) {
            ArtProperties own = placementOf(room, placed, m_upWord)(source->properties);
            followObjects(own, index);
            appendOwn(facts, own);
        }
        return fact("Room", index, textOf(room.id), index, placed.box(), facts);
    }

    Box cellsOf(const PlacedDoor& placed) const {
        const Door& door = doorOf(m_library, m_floor.rooms[placed.room], placed.door);
        return doorwayBox(placed.at, placed.facing, placed.length, door.depth);
    }

    ArtObject doorFact(const PlacedDoor& placed, qlonglong number) const {
        const Door& door = doorOf(m_library, m_floor.rooms[placed.room], placed.door);
        const bool isJoined = placed.connection != noIndex;
        const Connection link =
            isJoined ? m_floor.connections[placed.connection] : Connection{{noIndex, noIndex}};
        return fact("Door", number, textOf(door.id), placed.room, cellsOf(placed),
                    {{u"room"_s, qlonglong{placed.room}},
                     {u"door"_s, textOf(door.id)},
                     {u"facing"_s, textOf(nameOf(placed.facing))},
                     {u"door_type"_s, textOf(door.type)},
                     {u"flow"_s, textOf(nameOf(door.flow))},
                     {u"joined"_s, isJoined},
                     {u"connection"_s, qlonglong{placed.connection}},
                     {u"to_room"_s, qlonglong{link.rooms[link.rooms[0] == placed.room ? 1 : 0]}},
                     {u"to_rooms"_s, roomsBeyond(placed.room, &placed)},
                     {u"key"_s, textOf(link.lock == noIndex ? "" : m_floor.keys[link.lock].name)}});
    }

    ArtObject lockFact(int connection) const {
        const Connection& link = m_floor.connections[connection];
        const QString key = textOf(m_floor.keys[link.lock].name);
        return fact(
            "Lock", connection, key, link.rooms[0], cellsOf(sideOf(m_floor, connection, 0)),
            {{u"key"_s, key},
             {u"opened_by"_s, "key" + QString::number(link.lock), ArtProperty::Type::Object},
             {u"connection"_s, qlonglong{connection}},
             {u"facing"_s, textOf(nameOf(link.facing))},
             {u"room"_s, qlonglong{link.rooms[0]}},
             {u"to_room"_s, qlonglong{link.rooms[1]}}});
    }

    const FloorArt& m_art;
    const Library& m_library;
    const Floor& m_floor;
    UpWord m_upWord;
    std::vector<std::vector<Way>> m_ways; ///< For each room.
};

} // namespace

QVariant propertyOf(const ArtProperties& properties, const QString& name) {
    const auto found = std::ranges::find(properties, name, &ArtProperty::name);
    return found == properties.end() ? QVariant() : found->value;
}

void setProperty(ArtProperties& properties, const QString& name, const QVariant& value) {
    const auto found = std::ranges::find(properties, name, &ArtProperty::name);
    (found == properties.end() ? properties.emplace_back() : *found) = {name, value};
}

void addFacts(FloorArt& art, const Library& library, const Floor& floor) {
    art.properties = {
        {u"recipe"_s, textOf(library.recipes[floor.recipe].id)},
        {u"seed"_s, QString::number(floor.seed)},
        {u"solver"_s, qlonglong{floor.solver}},
        {u"fingerprint"_s, QString::number(floor.fingerprint, 16).rightJustified(16, '0')}};
    const auto add = [&](const QString& name, std::vector<ArtObject> objects) {
        art.facts.push_back({.kind = Layer::Kind::Objects,
                             .id = name,
                             .name = name,
                             .objects = std::move(objects)});
    };
    const FactWriter writer(art, library, floor);
    add("Dungeon Rooms", writer.rooms());
    add("Dungeon Doors", writer.doors());
    add("Dungeon Keys", writer.keys());
    add("Dungeon Markers", writer.markers());
}

} // namespace dungeon::plugins
