#include "art/art_painter.h"
#include "art/halls.h"
#include "support/suite.h"

#include <QPolygonF>

using namespace halls;

namespace {

QImage pictureOf(const Library& library, const Floor& floor) {
    return artImage(composeFloor(library, floor), floor.size);
}

} // namespace

/// Doorways are walled up and opened with the room's own art.
class DoorwayArtTest : public QObject {
    Q_OBJECT

private slots:
    void theFloorBeforeADoorGainsAndLosesItsShadow() {
        // The shadow lies along the north and the east wall.
        SourceRoom source = hallSource();
        source.layers.push_back({.name = "Shadows"});
        Box{1, 1, 7, 4}.forEachCell([&](Cell cell) {
            if (hall().cellAt(cell + Cell{0, -1}) == wallCell || cell.x == 7) {
                source.layers.back().tiles.push_back({cell + sourceOrigin, {0, torchTile}});
            }
        });
        const auto isShaded = [](const SourceRoom& drawn, Cell cell) {
            const Library library = libraryOf({linked(hall(), drawn), linked(hall(), drawn)});
            const FloorArt art = composeFloor(library, floorOfTwo());
            return std::ranges::contains(layerNamed(art.layers, "Shadows").tiles, cell,
                                         &CellTile::cell);
        };
        QVERIFY(isShaded(source, {4, 1}));
        QVERIFY(!isShaded(source, {7, 2}));
        QVERIFY(isShaded(source, {7, 3}) && !isShaded(source, {4, 2}));

        source.layers.push_back({.name = "Mat", .tiles = {{sourceOrigin + Cell{4, 1}, {0, 20}}}});
        QVERIFY(!isShaded(source, {4, 1}));
    }

    void anUnusedDoorwayLooksAsIfItHadNeverBeenCut() {
        SourceRoom source = hallSource();
        source.layers[1].tiles.push_back({sourceOrigin + Cell{2, 0}, {0, torchTile}});
        Room shut = hall();
        shut.cells[0][4] = wallCell;
        SourceRoom shutSource = paintedSource(shut, sourceOrigin);
        shutSource.layers[1].tiles.push_back(source.layers[1].tiles.back());

        const Floor floor = floorOfOne(shut, {270, true});
        const Library library = libraryOf({linked(hall(), source)});
        QCOMPARE(pictureOf(library, floor),
                 pictureOf(libraryOf({linked(shut, shutSource)}), floor));
        QCOMPARE(layerNamed(composeFloor(library, floor).layers, "Solid").values.size(), 26U);
    }

    void anUnusedDoorThatIsDrawnShutBecomesWall() {
        SourceRoom source = hallSource();
        source.layers[1].tiles.push_back({sourceOrigin + Cell{8, 2}, {0, torchTile}});
        const Floor floor = floorOfOne(hall());
        QCOMPARE(pictureOf(libraryOf({linked(hall(), source)}), floor),
                 pictureOf(libraryOf({linked(hall(), hallSource())}), floor));
    }

    void aJoinedDoorIsOpenedThroughUnbrokenWall() {
        const Room room = linked(hall(), hallSource());
        const FloorArt art = composeFloor(libraryOf({room, room}), floorOfTwo());
        for (const Cell door : {Cell{8, 2}, Cell{9, 2}}) {
            const auto count = [&](const auto& items) {
                return std::ranges::count_if(items, [&](auto item) { return item.cell == door; });
            };
            QCOMPARE(count(layerNamed(art.layers, "Ground").tiles), 1);
            QCOMPARE(count(layerNamed(art.layers, "Walls").tiles), 0);
            QCOMPARE(count(layerNamed(art.layers, "Solid").values), 0);
        }
    }

    void anObstacleIsNeverTakenForAJamb_data() {
        QTest::addColumn<int>("top");
        QTest::addColumn<int>("layer");
        QTest::newRow("standing free, among the walls' tiles") << 2 << 1;
        QTest::newRow("against a wall, on a layer of its own") << 1 << 2;
    }

    void anObstacleIsNeverTakenForAJamb() {
        QFETCH(int, top);
        QFETCH(int, layer);
        SourceRoom source = hallSource();
        source.layers[2] = {.id = "3", .name = "Crates"};
        Room room = hall();
        Box{2, top, 3, 3}.forEachCell([&](Cell cell) {
            room.cells[cell.y][cell.x] = wallCell;
            source.layers[layer].tiles.push_back({sourceOrigin + cell, {0, torchTile}});
        });
        room = linked(room, source);
        const FloorArt art = composeFloor(libraryOf({room, room}), floorOfTwo());
        QVERIFY(!art.rooms[0].copies.empty());
        for (const auto [to, from] : art.rooms[0].copies) {
            QVERIFY(!Box(2, top, 3, 3).contains(from - sourceOrigin));
        }
    }

    void wallsPaintedInTheEditorReachTheArt() {
        Room room = hall();
        room.cells[3][3] = wallCell;
        const Library library = libraryOf({linked(room, hallSource(), {.cells = hall().cells})});
        const FloorArt art = composeFloor(library, floorOfOne(room));
        QCOMPARE(
            std::ranges::count(layerNamed(art.layers, "Walls").tiles, Cell{3, 3}, &CellTile::cell),
            1);
    }

    void markersOfDoorsTellWhetherTheyWereJoined() {
        SourceRoom source = hallSource();
        addObjects(source, {{.id = "n"},
                            {.id = "n/sprite", .parent = "n"},
                            {.id = "e", .properties = {{"Direction", "East"}}},
                            {.id = "lever",
                             .properties = {{"opens", QVariantList{"e"}, ArtProperty::Type::Object},
                                            {"to", inHall(8, 16), ArtProperty::Type::Place}}}});
        source.layers.push_back({.id = "doors",
                                 .name = "Doors",
                                 .tiles = {{sourceOrigin + Cell{4, 1}, {0, torchTile}},
                                           {sourceOrigin + Cell{8, 2}, {0, torchTile}}}});
        const Room room = linked(
            hall(), source, {.doorObjects = {{"n", {"n"}}, {"e", {"e"}}}, .doorLayers = {"doors"}});
        const FloorArt art = composeFloor(libraryOf({room, room}), floorOfTwo());
        const Layer& things = layerNamed(art.layers, "Things");
        QCOMPARE(propertyOf(objectCalled(things, "1:n").properties, "joined"), false);
        QVERIFY(!objectCalled(things, "1:n").visible);
        QVERIFY(!objectCalled(things, "1:n/sprite").visible);
        QCOMPARE(objectCalled(things, "1:n/sprite").parent, "1:n");
        const ArtObject& east = objectCalled(things, "1:e");
        QVERIFY(east.visible);
        QCOMPARE(propertyOf(east.properties, "joined"), true);
        QCOMPARE(propertyOf(east.properties, "Direction"), "West");
        QCOMPARE(east.rotation, 180);
        const ArtProperties& lever = objectCalled(things, "1:lever").properties;
        QCOMPARE(propertyOf(lever, "opens").toStringList(), {"1:e"});
        QCOMPARE(propertyOf(lever, "to"), QPointF(136, 16));

        const std::vector<CellTile>& marks = layerNamed(art.layers, "Doors").tiles;
        QCOMPARE(marks.size(), 2U);
        QCOMPARE(marks[0].cell, (Cell{8, 2}));
    }

    void collisionShapesFollowTheDoorways() {
        SourceRoom source = hallSource();
        addObjects(source, {{.id = "east wall",
                             .shape = Shape::Rectangle,
                             .position = inHall(64, 0),
                             .size = {8, 48},
                             .solid = true}});
        const Room room = linked(hall(), source);
        const FloorArt art = composeFloor(libraryOf({room, room}), floorOfTwo());
        const auto isSolid = [&](int x, int y) {
            return std::ranges::any_of(
                layerNamed(art.layers, "Things").objects, [&](const ArtObject& object) {
                    return object.solid &&
                           QPolygonF(object.outline())
                               .containsPoint(QPointF(x * 8 + 4, y * 8 + 4), Qt::OddEvenFill);
                });
        };
        QVERIFY(isSolid(8, 1) && isSolid(8, 3) && isSolid(9, 1) && isSolid(9, 3));
        QVERIFY(!isSolid(8, 2) && !isSolid(9, 2));
        QVERIFY(isSolid(4, 0) && isSolid(13, 0));
    }
};

TEST_SUITE(DoorwayArtTest, QCoreApplication);
#include "doorway_art_test.moc"
