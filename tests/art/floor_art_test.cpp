#include "art/halls.h"
#include "support/suite.h"

using namespace halls;

namespace {

QStringList namesOf(const Art& art) {
    QStringList names;
    for (const Layer& layer : art.layers) {
        names << layer.name;
    }
    return names;
}

QString refusalOf(const Library& library, const Floor& floor) {
    try {
        composeFloor(library, floor);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

} // namespace

/// What the layers and facts of a whole floor hold.
class FloorArtTest : public QObject {
    Q_OBJECT

private slots:
    void layersMergeOnlyIfTheySayTheSame() {
        SourceRoom other = hallSource();
        other.layers[1].properties = {{"damage", 5}};
        other.layers[2].valueKinds[1].name = "water";
        const Library library = libraryOf({linked(hall(), hallSource()), linked(hall(), other)});
        const FloorArt art = composeFloor(library, floorOfTwo());
        QCOMPARE(namesOf(art), (QStringList{"Ground", "Walls", "Solid", "Walls 2", "Solid 2"}));
        QCOMPARE(propertyOf(layerNamed(art.layers, "Walls").properties, "damage"), 5);
    }

    void aSharedDoorwayNamesEveryRoomBeyondIt() {
        auto [library, floor] = carvedFloor();
        floor.size.height = 9;
        floor.rooms.push_back({noIndex, {5, 5}, {3, 3}});
        floor.connections.push_back({{0, 2}, {noIndex, noIndex}, {4, 2}, Facing::East});
        floor.routes.push_back({{6, 4}, Facing::North});
        floor.corridors.push_back({6, 2, 6, 4});
        const FloorArt art = composeFloor(library, floor);
        const auto roomsBeyond = [](const Layer& layer) {
            QStringList lists;
            for (const ArtObject& object : layer.objects) {
                if (object.kind != "DungeonLock") {
                    lists << propertyOf(object.properties, "to_rooms").toString();
                }
            }
            return lists;
        };
        QCOMPARE(roomsBeyond(art.facts.at(0)), (QStringList{"1,2", "0", "0"}));
        QCOMPARE(roomsBeyond(art.facts.at(1)), (QStringList{"1,2", "0", "", "0"}));
    }

    void fillerOutsideTheRoomIsLeftOut() {
        SourceRoom source = hallSource();
        source.layers.push_back(
            {.name = "Filler", .tiles = {{sourceOrigin + Cell{9, 1}, {0, torchTile}}}});
        const Room room = linked(hall(), source);
        const FloorArt art = composeFloor(libraryOf({room, room}), floorOfTwo());
        QVERIFY(layerNamed(art.layers, "Filler").tiles.empty());
    }

    void objectsBesideTheRoomAreLeftOut() {
        const auto box = [](const char* id, double x) {
            return ArtObject{
                .id = id, .shape = Shape::Rectangle, .position = inHall(x, 8), .size = {8, 8}};
        };
        SourceRoom source = hallSource();
        addObjects(source, {box("far", -40),
                            box("abutting", 72),
                            box("astride", 68),
                            {.id = "on the edge", .position = inHall(72, 8)},
                            {.id = "in the notch", .position = inHall(4, 44)},
                            {.id = "door", .position = inHall(80, 20)},
                            {.id = "folder"},
                            {.id = "filed", .parent = "folder", .position = inHall(90, 8)},
                            {.id = "holder", .position = inHall(90, 8)},
                            {.id = "guard", .parent = "holder", .position = inHall(20, 20)},
                            {.id = "waypoint", .parent = "guard", .position = inHall(90, 8)}});
        Room room = hall();
        room.cells[5][0] = outsideCell;
        room = linked(room, source, {.doorObjects = {{"e", {"door"}}}});
        const FloorArt art = composeFloor(libraryOf({room}), floorOfOne(room));
        QStringList ids;
        for (const ArtObject& object : layerNamed(art.layers, "Things").objects) {
            ids << object.id.mid(2);
        }
        QCOMPARE(ids.join(", "), "astride, on the edge, door, folder, holder, guard, waypoint");
    }

    void layersMergeByNameAndKeepEachRoomsOrder() {
        SourceRoom other = hallSource();
        std::swap(other.layers[0], other.layers[1]);
        other.layers.push_back({.name = "Ground 2"});
        const FloorArt art = composeFloor(
            libraryOf({linked(hall(), hallSource()), linked(hall(), other)}), floorOfTwo());
        QCOMPARE(namesOf(art), (QStringList{"Ground", "Walls", "Ground 3", "Solid", "Ground 2"}));
        QCOMPARE(art.tilesets.size(), 1U);
    }

    void drawnRoomsTakeTheCellSizeOfImportedOnes() {
        const Library library = libraryOf({hall(), linked(hall(), hallSource())});
        const FloorArt art = composeFloor(library, floorOfTwo());
        QCOMPARE(art.cellSize, QSize(8, 8));
        QCOMPARE(art.tilesets.at(0)->tileSize, QSize(8, 8));
        for (const CellTile& wall : layerNamed(art.layers, "Walls").tiles) {
            QCOMPARE(wall.tile.tileset, wall.cell.x < 9 ? 0 : 1);
        }
        QCOMPARE(composeFloor(library, floorOfOne(hall())).cellSize, QSize(8, 8));

        const FloorArt instanced = composeFloor(library, floorOfTwo(), "fixture");
        QCOMPARE(namesOf(instanced), (QStringList{"Floor", "Walls"}));
        QVERIFY(!instanced.rooms[1].copies.empty());
        QVERIFY(instanced.rooms[1].copies == art.rooms[1].copies);
    }

    void factsTellTheGameOfRoomsDoorsLocksAndKeys() {
        Room room = hall();
        room.tags = {"big", "dry"};
        room.properties = {{"depth", std::string("deep")}, {"loot", RawJson{"[1, 2]"}}};
        room.markers = {{.kind = "chest", .at = {1, 1}, .properties = {{"gold", std::int64_t{3}}}}};
        Floor floor = floorOfTwo();
        floor.keys = {{"red", 0, {2, 3}}};
        floor.connections[0].lock = 0;
        floor.markers = {{1, 0, {16, 1}, Facing::West}};
        const FloorArt art = composeFloor(libraryOf({room, room}), floor);
        QCOMPARE(propertyOf(art.properties, "seed"), "9007199254740991");
        QCOMPARE(propertyOf(art.properties, "fingerprint"), "0000000000000abc");

        const ArtObject& second = layerNamed(art.facts, "Dungeon Rooms").objects.at(1);
        QCOMPARE(second.bounds(), QRectF(144, 0, 144, 96));
        QCOMPARE(propertyOf(second.properties, "goal"), true);
        QCOMPARE(propertyOf(second.properties, "tags"), "big,dry");
        QCOMPARE(propertyOf(second.properties, "depth"), 0);
        QCOMPARE(propertyOf(second.properties, "own_depth"), "deep");
        QCOMPARE(propertyOf(second.properties, "loot").toList().size(), 2);

        const std::vector<ArtObject>& doors = layerNamed(art.facts, "Dungeon Doors").objects;
        QCOMPARE(doors.size(), 5U);
        QCOMPARE(propertyOf(doors[2].properties, "joined"), false);
        QCOMPARE(propertyOf(doors[2].properties, "to_room"), -1);
        QCOMPARE(doors[3].bounds(), QRectF(144, 32, 16, 16));
        QCOMPARE(propertyOf(doors[3].properties, "facing"), "west");
        QCOMPARE(propertyOf(doors[3].properties, "to_room"), 0);
        QCOMPARE(propertyOf(doors[3].properties, "key"), "red");
        QCOMPARE(doors[4].kind, "DungeonLock");
        QCOMPARE(objectCalled(layerNamed(art.facts, "Dungeon Keys"),
                              propertyOf(doors[4].properties, "opened_by").toString())
                     .position,
                 QPointF(32, 48));

        const std::vector<ArtObject>& markers = layerNamed(art.facts, "Dungeon Markers").objects;
        QCOMPARE(markers.at(0).kind, "DungeonStart");
        QCOMPARE(propertyOf(markers.at(1).properties, "gold"), 3);
        QCOMPARE(propertyOf(markers.at(1).properties, "facing"), "west");
    }

    void artThatWouldBeWrongIsRefused() {
        Room unread = linked(hall(), hallSource());
        unread.source->art.reset();
        QCOMPARE(refusalOf(libraryOf({unread}), floorOfOne(unread)),
                 "room 'hall' has no art, as its source could not be read: hall.fixture");
        const Library mixed = libraryOf(
            {linked(hall(), hallSource()), linked(hall(), paintedSource(hall(), sourceOrigin, 4))});
        QVERIFY(
            refusalOf(mixed, floorOfTwo()).contains("4 by 4 pixels, and room 'hall' of 8 by 8"));
        SourceRoom oblong = hallSource();
        oblong.cellSize = {8, 6};
        const Library library = libraryOf({linked(hall(), oblong)});
        QVERIFY(refusalOf(library, floorOfOne(hall(), {90})).contains("not square"));
        QCOMPARE(refusalOf(library, floorOfOne(hall(), {180})), "");
    }
};

TEST_SUITE(FloorArtTest, QCoreApplication);
#include "floor_art_test.moc"
