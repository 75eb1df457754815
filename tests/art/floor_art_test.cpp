#include "art/art_painter.h"
#include "art/fixtures.h"
#include "support/suite.h"

#include <dungeon/orientation.h>

#include <QPainter>
#include <QPolygonF>

using namespace art_fixtures;
using namespace dungeon;
using namespace dungeon::plugins;

namespace {

using Shape = ArtObject::Shape;

constexpr Cell sourceOrigin{-3, 2};

/// Its north door is drawn open, and its east door over unbroken wall.
Room hall() {
    return {.id = "hall",
            .cells = {"####+####", //
                      "#.......#", //
                      "#.......#", //
                      "#.......#", //
                      "#.......#", //
                      "#########"},
            .doors = {{"n", {4, 0}, Facing::North}, {"e", {8, 2}, Facing::East}}};
}

Library libraryOf(std::vector<Room> rooms) {
    return {.rooms = std::move(rooms), .recipes = {{.id = "test"}}};
}

Floor floorOfOne(const Room& room, Orientation orientation = {}) {
    const Size size = Transform(footprintBox(room), orientation).size();
    return {.recipe = 0, .size = size, .rooms = {{0, {}, size, orientation}}};
}

/// The east doors of two halls, the second one mirrored, are joined.
Floor floorOfTwo() {
    return {.recipe = 0,
            .seed = 9'007'199'254'740'991,
            .fingerprint = 0xabc,
            .size = {18, 6},
            .start = {1, 1},
            .goal = 1,
            .rooms = {{0, {}, {9, 6}}, {1, {9, 0}, {9, 6}, {0, true}}},
            .connections = {{{0, 1}, {1, 1}, {8, 2}, Facing::East}}};
}

Room linked(Room room, const SourceRoom& source, const RoomArt& art = {}) {
    link(room, source, sourceOrigin, art);
    return room;
}

SourceRoom hallSource() {
    return paintedSource(hall(), sourceOrigin);
}

QPointF inHall(double x, double y) {
    return {sourceOrigin.x * 8 + x, sourceOrigin.y * 8 + y};
}

void addObjects(SourceRoom& source, std::vector<ArtObject> objects) {
    source.layers.push_back(
        {.kind = Layer::Kind::Objects, .id = "9", .name = "Things", .objects = std::move(objects)});
}

const Layer& layerNamed(const std::vector<Layer>& layers, QAnyStringView name) {
    return layers.at(std::ranges::find(layers, name.toString(), &Layer::name) - layers.begin());
}

const ArtObject& objectCalled(const Layer& layer, QAnyStringView id) {
    const auto& objects = layer.objects;
    return objects.at(std::ranges::find(objects, id.toString(), &ArtObject::id) - objects.begin());
}

QVariant propertyOf(const ArtProperties& properties, const QString& name) {
    const auto found = std::ranges::find(properties, name, &ArtProperty::name);
    return found == properties.end() ? QVariant() : found->value;
}

QStringList namesOf(const Art& art) {
    QStringList names;
    for (const Layer& layer : art.layers) {
        names << layer.name;
    }
    return names;
}

QImage pictureOf(const Library& library, const Floor& floor) {
    return artImage(composeFloor(library, floor), floor.size);
}

QString refusalOf(const Library& library, const Floor& floor) {
    try {
        composeFloor(library, floor);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

/// Stacked, flipped, oversized, offset, fine-gridded and half-clear tiles, and tile objects.
SourceRoom busySource(const Room& room) {
    SourceRoom source = paintedSource(room, sourceOrigin);
    source.tilesets.push_back(noiseTileset("tall", {8, 20}, {2, -1}));
    source.tilesets.push_back(noiseTileset("fine", {4, 4}));
    for (std::uint8_t flips = 0; flips < 8; ++flips) {
        source.layers[1].tiles.push_back({sourceOrigin + Cell{flips, 5}, {0, 18, flips}});
    }
    source.layers.push_back(
        {.name = "Tall",
         .tint = "#c0ff8040",
         .tiles = {{sourceOrigin + Cell{1, 3}, {1, 0}},
                   {sourceOrigin + Cell{4, 3}, {1, 1, Tile::Diagonal | Tile::Vertical}}}});
    source.layers.push_back({.name = "Fine",
                             .grid = {4, 4},
                             .offset = {1, -2},
                             .tiles = {{sourceOrigin * 2 + Cell{0, 1}, {2, 3}, 0.5},
                                       {sourceOrigin * 2 + Cell{16, 11}, {2, 4}},
                                       {sourceOrigin * 2 + Cell{16, 11}, {2, 5}, 0.5}}});
    addObjects(source, {{.id = "1",
                         .shape = Shape::Tile,
                         .position = inHall(40, 5),
                         .size = {16, 8},
                         .tile = {0, 19, Tile::Vertical}},
                        {.id = "2",
                         .shape = Shape::Tile,
                         .position = inHall(66, 9),
                         .size = {8, 8},
                         .rotation = 90,
                         .tile = {0, 20}}});
    return source;
}

} // namespace

class FloorArtTest : public QObject {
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

    void layersMergeOnlyIfTheySayTheSame() {
        SourceRoom other = hallSource();
        other.layers[1].properties = {{"damage", 5}};
        other.layers[2].valueKinds[1].name = "water";
        const Library library = libraryOf({linked(hall(), hallSource()), linked(hall(), other)});
        const FloorArt art = composeFloor(library, floorOfTwo());
        QCOMPARE(namesOf(art), (QStringList{"Ground", "Walls", "Solid", "Walls 2", "Solid 2"}));
        QCOMPARE(propertyOf(layerNamed(art.layers, "Walls").properties, "damage"), 5);
    }

    void directionsTurnUnderEachNameThatTheImportTakes() {
        SourceRoom source = hallSource();
        addObjects(source, {{.id = "1",
                             .properties = {{"exit_direction", "north"},
                                            {"doorSide", "L"},
                                            {"heading", QPointF(0, -1)},
                                            {"inside", "north"},
                                            {"door_size", QPointF(2, 1)}}}});
        const FloorArt art =
            composeFloor(libraryOf({linked(hall(), source)}), floorOfOne(hall(), {90}));
        QVariantList values;
        for (const ArtProperty& property : layerNamed(art.layers, "Things").objects[0].properties) {
            values << property.value;
        }
        QCOMPARE(values, (QVariantList{"east", "U", QPointF(1, 0), "north", QPointF(2, 1)}));
    }

    void aPlacedRoomIsItsSourceMirroredAndTurned() {
        Room room = hall();
        room.doors.clear();
        const SourceRoom source = busySource(room);
        QImage drawn(72, 48, QImage::Format_ARGB32_Premultiplied);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        painter.translate(-inHall(0, 0));
        ArtPainter(source).paint(painter, QRect(-9999, -9999, 19999, 19999));
        painter.end();

        const Library library = libraryOf({linked(room, source)});
        for (const bool mirror : {false, true}) {
            for (const int turn : {0, 90, 180, 270}) {
                const Floor floor = floorOfOne(room, {turn, mirror});
                const FloorArt art = composeFloor(library, floor);
                QCOMPARE(artImage(art, floor.size),
                         drawn.transformed(QTransform::fromScale(mirror ? -1 : 1, 1))
                             .transformed(QTransform().rotate(turn)));
                for (const Layer& layer : art.layers) {
                    int last = -1;
                    for (const auto& [cell, tile, opacity] : layer.tiles) {
                        QVERIFY(Box::of({}, floor.size).contains(cell) && opacity == 1);
                        const int place = cell.y * floor.size.width + cell.x;
                        QVERIFY(std::exchange(last, place) < place);
                    }
                }
            }
        }
    }

    void aRoomByItselfTurnsWithItsDoorsOpen() {
        const Library library = libraryOf({linked(hall(), busySource(hall()))});
        const QImage upright = artImage(composeRoom(library, library.rooms[0]), {9, 6});
        QCOMPARE(upright.copy(68, 17, 4, 7), upright.copy(36, 1, 4, 7));
        QCOMPARE(
            artImage(composeRoom(library, library.rooms[0], Orientation{90, true}), {6, 9}),
            upright.transformed(QTransform::fromScale(-1, 1)).transformed(QTransform().rotate(90)));
    }

    void paintingAPartGivesThePixelsOfTheWhole() {
        const Library library = libraryOf({linked(hall(), busySource(hall()))});
        const FloorArt art = composeFloor(library, floorOfOne(hall(), {90, true}));
        const QImage whole = artImage(art, art.size);
        ArtPainter parts(art);
        Box::of({}, {8, 12}).forEachCell([&](Cell at) {
            const QRect exposed(at.x * 6, at.y * 6, 6, 6);
            QImage part(exposed.size(), whole.format());
            part.fill(Qt::transparent);
            QPainter painter(&part);
            painter.translate(-exposed.topLeft());
            parts.paint(painter, exposed);
            QCOMPARE(part, whole.copy(exposed));
        });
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

    void directionsTurnInTheProjectsOwnWords() {
        const auto turned = [](const QVariantList& directions) {
            std::vector<ArtObject> objects;
            for (const QVariant& direction : directions) {
                objects.push_back({.properties = {{"direction", direction}}});
            }
            SourceRoom source = hallSource();
            addObjects(source, objects);
            const FloorArt art =
                composeFloor(libraryOf({linked(hall(), source)}), floorOfOne(hall(), {90}));
            QVariantList values;
            for (const ArtObject& object : art.layers.back().objects) {
                values << propertyOf(object.properties, "direction");
            }
            return values;
        };
        QCOMPARE(turned({"Top", "Right", "left"}), (QVariantList{"Right", "Bottom", "top"}));
        QCOMPARE(turned({"up", "right", QPointF(2, 0)}),
                 (QVariantList{"right", "down", QPointF(0, 2)}));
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

    void shapesKeepTheirOutlines() {
        SourceRoom source = hallSource();
        std::vector<ArtObject> shapes;
        for (const double rotation : {0.0, 30.0}) {
            shapes.push_back({.shape = Shape::Rectangle,
                              .position = inHall(10, 12),
                              .size = {20, 6},
                              .rotation = rotation});
            shapes.push_back({.shape = Shape::Polygon,
                              .position = inHall(30, 9),
                              .rotation = rotation,
                              .points = {{0, 0}, {9, 1}, {4, 13}}});
        }
        addObjects(source, shapes);
        const Library library = libraryOf({linked(hall(), source)});
        for (const bool mirror : {false, true}) {
            for (const int turn : {0, 90, 180, 270}) {
                const QTransform expected =
                    QTransform::fromTranslate(-inHall(0, 0).x(), -inHall(0, 0).y()) *
                    QImage::trueMatrix(QTransform().rotate(turn).scale(mirror ? -1 : 1, 1), 72, 48);
                const FloorArt art = composeFloor(library, floorOfOne(hall(), {turn, mirror}));
                const std::vector<ArtObject>& placed = layerNamed(art.layers, "Things").objects;
                for (std::size_t index = 0; index < shapes.size(); ++index) {
                    QVERIFY(shapes[index].rotation != 0 || placed[index].rotation == 0);
                    for (const QPointF corner : shapes[index].outline()) {
                        QVERIFY(std::ranges::any_of(placed[index].outline(), [&](QPointF found) {
                            return (found - expected.map(corner)).manhattanLength() < 1e-6;
                        }));
                    }
                }
            }
        }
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
