#include "import/room_files.h"
#include "support/dice.h"
#include "support/suite.h"

#include <dungeon/audit.h>

#include <numbers>

using namespace dungeon;
using namespace room_files;

namespace {

const Rows box = closedRoom(9, 7);
const Rows gapped{"####.####", "#.......#", "#.......#", "#........",
                  "#........", "#.......#", "#########"};
const Rows doorTiles{"####D####", "#.......#", "#.......#", "#.......D",
                     "#.......D", "#.......#", "#########"};
constexpr auto bothDoors = "north 4,0; east 8,3 x2";

QByteArray twoObjects(const QByteArray& attributes, const QByteArray& within = {}) {
    return object(attributes, {4, 0, 1, 1}, within) + object(attributes, {8, 3, 1, 2}, within);
}

QByteArray doorAt(const QRectF& cells, const QByteArray& within = {}) {
    return object(R"(name="door")", cells, within);
}

/// A marker on each side, turned by this many quarters from facing out along its X axis.
QByteArray turnedMarkers(int quarters, int westQuarters) {
    const std::array<QPointF, 4> places{{{8.5, 3.5}, {4.5, 6.5}, {0.5, 3.5}, {4.5, 0.5}}};
    QByteArray nodes;
    for (int side = 0; side < 4; ++side) {
        const double angle = (side + (side == 2 ? westQuarters : quarters)) * std::numbers::pi / 2;
        nodes += node("Door" + QByteArray::number(side), "Marker2D", places.at(side),
                      "rotation = " + QByteArray::number(angle));
    }
    return nodes;
}

QString errorsOf(const Library& library) {
    QStringList codes;
    for (const Room& room : library.rooms) {
        for (const Finding& finding : checkRoom(library, room)) {
            if (finding.severity == Severity::Error) {
                codes << QString::fromStdString(room.id + ": " + std::string(finding.code));
            }
        }
    }
    return codes.join("; ");
}

} // namespace

Q_DECLARE_METATYPE(room_files::TiledMap)

/// Each way that projects have of marking doors and walls, imported with no options.
class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void findsDoors_data() {
        QTest::addColumn<TiledMap>("map");
        QTest::addColumn<QString>("doors");
        const auto row = [](const char* name, const TiledMap& map,
                            const QString& doors = bothDoors) {
            QTest::newRow(name) << map << doors;
        };
        for (const char* word :
             {"door", "Exit", "LINK", "RoomConnection", "portal_2", "Gate", "opendoor"}) {
            row(word, {box, twoObjects("name=\"" + QByteArray(word) + '"')});
        }
        row("class", {box, twoObjects(R"(type="Door")")});
        row("class of Tiled 1.9", {box, twoObjects(R"(class="Door")")});
        row("property's value", {box, twoObjects("", tiledProperty("kind", "exit"))});
        row("property's name", {box, twoObjects("", tiledProperty("isDoor", "true"))});
        row("object layer", {.rows = box, .objects = twoObjects(""), .objectLayer = "Exits"});
        row("sides alone",
            {box, object(R"(name="up")", {4, 0, 1, 1}) + object(R"(name="e")", {8, 3, 1, 2})});
        row("tile layer",
            {.rows = doorTiles, .layers = {{"Ground", "."}, {"Walls", "#D"}, {"Doors", "D"}}});
        row("tile's class", {.rows = doorTiles,
                             .layers = {{"Ground", "."}, {"Walls", "#D"}},
                             .tiles = R"(<tile id="2" type="Door"/>)"});
        row("tile's property",
            {.rows = doorTiles,
             .layers = {{"Tiles", ".#D"}},
             .tiles = R"(<tile id="2">)" + tiledProperty("exit", "true") + "</tile>"});
        row("bare gaps", {gapped});
        row("gaps and markers", {gapped, twoObjects(R"(name="door")")});
        row("a gap beside a marked room's doors", {gapped, doorAt({0, 2, 1, 1})},
            bothDoors + QString("; west 0,2"));
        row("marked twice", {box, twoObjects(R"(name="door")") + doorAt({4.5, 1.5, 0, 0}) +
                                      doorAt({7.5, 4, 0, 0})});
        row("a cell at a time",
            {box, doorAt({4, 0, 1, 1}) + doorAt({8, 3, 1, 1}) + doorAt({8, 4, 1, 1})});
        row("off the grid", {box, doorAt({4.2, -0.3, 0.9, 1}) + doorAt({7.8, 2.7, 1.1, 2.2})});
        row("cells inside", {box, doorAt({4, 2, 1, 1}) + doorAt({7, 3, 1, 2})});
        row("just outside", {box, doorAt({4, -1, 1, 1}) + doorAt({9, 3, 1, 2})});
        row("points in gaps", {gapped, doorAt({4, 0, 0, 0}) + doorAt({8.5, 3.5, 0, 0})});
        row("marked twice in a corner", {box, doorAt({1.5, 5.5, 0, 0}) + doorAt({0, 5, 1, 1})},
            "west 0,5");
        row("behind a floor that a ladder pierces",
            {{"#######", "#.....#", "#.....#", "#######", "##...##", "##...##"},
             object(R"(type="Ladder")", {3, 3, 1, 3})},
            "south 2,5 x3");
        row("on the outer face of a wall, in solid filler",
            {.rows = {"~~~~~~~~~", "~~~~~~~~~", "~~#####~~", "~~#...#~~", "~~#...#~~", "~~#####~~",
                      "~~~~~~~~~", "~~~~~~~~~"},
             .objects = doorAt({7, 3.5, 0, 0}) + doorAt({4.5, 6, 0, 0}),
             .layers = {{"Ground", "."}, {"Walls", "#~"}}},
            "east 4,1; south 2,3");
        row("three wide", {box, doorAt({3, 6, 3, 1})}, "south 3,6 x3");
        row("a corner that a property settles",
            {box, doorAt({1, 1, 1, 1}, tiledProperty("direction", "west")) +
                      doorAt({7, 5, 1, 1}, tiledProperty("direction", "down"))},
            "south 7,6; west 0,1");
        row("thick wall",
            {{"#######", "#######", "##...##", "##...##", "##...##", "#######", "#######"},
             doorAt({3, 0, 1, 1})},
            "north 3,0 d2");
        row("a key is no door", {gapped, object(R"(name="DoorKey")", {1, 3, 1, 1})});
        row("a door between chambers",
            {{"####.########", "#.....#.....#", "#.....#.....#", "#...........#", "#.....#.....#",
              "#.....#.....#", "#.....#.....#", "#############"},
             doorAt({6, 3, 1, 1})},
            "north 4,0");
        Rows hall = closedRoom(14, 12);
        hall[0][3] = '.';
        row("a great portal that stands on the floor",
            {hall, object(R"(name="portal")", {4, 5, 6, 6})}, "north 3,0");
        row("a corridor as short as its doors", {{"#..#", "#..#"}}, "north 1,0 x2; south 1,1 x2");
        row("the inner corner of an L",
            {{"#####    ", "#...#    ", "#...#    ", "#...#    ", "#...##.##", "#.......#",
              "#.......#", "#########"},
             doorAt({4, 2, 1, 1})},
            "north 6,4; east 4,2");
        row("a bay between wings",
            {{"#####   #####", "#...#   #...#", "#...#   #...#", "#...#   #...#", "#...#####...#",
              "#...........#", "######.######"}},
            "south 6,6");
        row("a bay of filler",
            {.rows = {"~~~~~~~~~~~~~~", "~#####~~#####~", "~#...#~~#...#~", "~#..#~~~~#..#~",
                      "~#..######..#~", "~#..........#~", "~######.#####~", "~~~~~~~~~~~~~~"},
             .layers = {{"Ground", ".~"}, {"Walls", "#"}}},
            "south 6,5");
    }

    void findsDoors() {
        QFETCH(const TiledMap, map);
        Project project;
        project.write("room.tmx", map.text());
        QCOMPARE(project.import().warnings, QStringList());
        QTEST(doorsOf(project.room()), "doors");
        QCOMPARE(errorsOf(project.library), "");
    }

    void findsWalls_data() {
        QTest::addColumn<TiledMap>("map");
        const Rows rows{"###.###", "#.....#", "#.#...#", "#.....#", "#######"};
        const auto row = [](const char* name, const TiledMap& map) { QTest::newRow(name) << map; };
        const decltype(TiledMap::layers) one{{"Tile Layer 1", ".#~"}};
        row("a layer", {rows});
        row("a layer with no telling name", {.rows = rows, .layers = {{"A", ".#"}, {"B", "#"}}});
        row("a tile's property",
            {.rows = rows,
             .layers = one,
             .tiles = R"(<tile id="1">)" + tiledProperty("solid", "true") + "</tile>"});
        row("a tile's collision",
            {.rows = rows,
             .layers = one,
             .tiles =
                 R"(<tile id="1"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>)"});
        QByteArray shapes;
        for (const QRectF& wall : {QRectF(0, 0, 3, 1),
                                   {4, 0, 3, 1},
                                   {0, 0, 1, 5},
                                   {6, 0, 1, 5},
                                   {0, 4, 7, 1},
                                   {2, 2, 1, 1}}) {
            shapes += object("", wall);
        }
        row("shapes", {.rows = rows, .objects = shapes, .layers = one, .objectLayer = "Collision"});
        row("not marked", {.rows = rows, .layers = one});
        Rows ladder = rows;
        ladder[3][4] = 'H';
        row("a ladder on the walls' layer",
            {.rows = ladder, .tiles = R"(<tile id="4" type="ladder"/>)"});
        const auto padded = [&](char filler) {
            Rows all(2, QByteArray(11, filler));
            for (const QByteArray& line : rows) {
                all << QByteArray(2, filler) + line + QByteArray(2, filler);
            }
            return all << all.first();
        };
        row("padded with nothing", {padded(' ')});
        row("padded with a backdrop",
            {.rows = padded('~'), .layers = {{"Ground", ".~"}, {"Walls", "#"}}});
        row("padded with solid filler", {.rows = padded('~'),
                                         .objects = doorAt({5, 2, 1, 1}),
                                         .layers = {{"Ground", "."}, {"Walls", "#~"}}});
        row("an opening onto solid filler",
            {.rows = padded('~'), .layers = {{"Ground", "."}, {"Walls", "#~"}}});
        row("padded, with no telling names",
            {.rows = padded('~'), .layers = {{"A", ".~"}, {"B", "#"}}});
        row("padded, and not marked", {.rows = padded('~'), .layers = one});
    }

    void findsWalls() {
        QFETCH(const TiledMap, map);
        Project project;
        project.write("room.tmx", map.text());
        project.import();
        QCOMPARE(cellsOf(project.room()), "###+###/#.....#/#.#...#/#.....#/#######");
    }

    void readsIntGridValues_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<LdtkLevel>("level");
        QTest::newRow("walls are 2, with no names") << QStringList() << LdtkLevel{gapped};
        QTest::newRow("doors are a value")
            << QStringList{"floor", "rock", "door"} << LdtkLevel{doorTiles};
        QTest::newRow("doors are entities")
            << QStringList() << LdtkLevel{box, {{4, 0, 1, 1}, {8, 3, 1, 2}}};
    }

    void readsIntGridValues() {
        QFETCH(const QStringList, names);
        QFETCH(const LdtkLevel, level);
        Project project;
        project.write("world.ldtk", ldtkProject({level}, names));
        project.import();
        QCOMPARE(doorsOf(project.room("Level_0")), bothDoors);
        QCOMPARE(project.room("Level_0").cells[1], "#.......#");
    }

    void tellsFloorFromWallsWhereValuesHaveNoNames_data() {
        QTest::addColumn<LdtkLevel>("level");
        QTest::addColumn<QString>("doors");
        QTest::newRow("thick walls round an L")
            << LdtkLevel{{"##########", "##########", "##...#####", "##...#####", "##......##",
                          "##......##", "##########", "##########"},
                         {{3, 0, 1, 1}}}
            << "north 3,0 d2";
        QTest::newRow("only the floor is marked")
            << LdtkLevel{{"   ..     ", " ........ ", " ........ ", " .........", " ........ ",
                          " ........ ", "          "}}
            << "north 3,0 x2; east 9,3";
    }

    void tellsFloorFromWallsWhereValuesHaveNoNames() {
        QFETCH(const LdtkLevel, level);
        Project project;
        project.write("world.ldtk", ldtkProject({level}).replace("\"Grid\"", "\"Collisions\""));
        project.import();
        QTEST(doorsOf(project.room("Level_0")), "doors");
        QCOMPARE(project.room("Level_0").cellAt({3, 4}), floorCell);
    }

    void aDoorLayerSpeaksForItsValues() {
        const QByteArray marks = ldtkProject({{{"    D    ", "         ", "         ", "        ~",
                                                "        ~", "         ", "         "}}},
                                             {"", "", "north", "east"});
        Project project;
        project.write("world.ldtk", QByteArray(marks).replace("\"Grid\"", "\"Exits\""));
        project.import();
        QCOMPARE(doorsOf(project.room("Level_0")), bothDoors);
    }

    void aPictureWithDoorsIsARoom() {
        const QByteArray picture =
            godot_tests::roomRoot +
            node("Floor", "Polygon2D", {},
                 "polygon = PackedVector2Array(0, 0, 144, 0, 144, 128, 0, 128)");
        Project project;
        project.writeScene("room.tscn", picture + node("Door", "Marker2D", {4.5, 0}) +
                                            node("Door2", "Marker2D", {9, 4}));
        project.writeScene("title.tscn", picture);
        project.writeScene(
            "store.tscn",
            picture + node("Door", "Marker2D", {4.5, 0}) + node("Crate", "StaticBody2D", {2, 2}) +
                node("Shape", "CollisionPolygon2D", {},
                     "polygon = PackedVector2Array(0, 0, 16, 0, 16, 16, 0, 16)", "Crate"));
        QCOMPARE(project.import().added.size(), 2);
        QCOMPARE(doorsOf(project.room()), bothDoors);
        QCOMPARE(doorsOf(project.room("store")), "north 4,0");
        QCOMPARE(project.room("store").cells[2], "#.#.....#");
    }

    void aHollowPolygonWallsTheCellsOutsideIt() {
        const auto hollow = [](const QByteArray& name, const QByteArray& points) {
            return node(name, "CollisionPolygon2D", {},
                        "build_mode = 1\npolygon = PackedVector2Array(" + points + ')', "Body");
        };
        for (const char* outline :
             {"16, 16, 96, 16, 96, 96, 16, 96", "16, 16, 16, 96, 96, 96, 96, 16"}) {
            Project project;
            project.writeScene("room.tscn",
                               scene(Rows(7, "......."),
                                     node("Body", "StaticBody2D", {}) + hollow("Outline", outline) +
                                         hollow("Post", "48, 48, 64, 48, 64, 64, 48, 64") +
                                         node("Door", "Marker2D", {0.5, 3.5})));
            project.import();
            QCOMPARE(cellsOf(project.room()),
                     "#######/#.....#/#.....#/+..#..#/#.....#/#.....#/#######");
        }
    }

    void shapesAreTheWallsRoundPitsOfTiles() {
        const QByteArray outline =
            node("Body", "StaticBody2D", {}) +
            node("Outline", "CollisionPolygon2D", {},
                 "build_mode = 1\npolygon = PackedVector2Array(-32, -32, 80, -32, 80, 80, -32, 80)",
                 "Body");
        Project project;
        project.writeScene("room.tscn", scene(closedRoom(3, 3), outline));
        project.import();
        QVERIFY((project.library.import.walls == std::vector<std::string>{"collision", "shapes"}));
        QCOMPARE(project.room().cells.at(3), "#.#.#.#");
    }

    void aFewBareMarkersAreNoDoors() {
        Project project;
        project.writeScene("room.tscn", scene(box, node("Spot", "Marker2D", {4.5, 0.5})));
        project.import();
        QCOMPARE(doorsOf(project.room()), "north 4,0");
        project.writeScene("a.tscn", scene(box));
        project.writeScene("b.tscn", scene(box));
        project.library = plugins::libraryForImport();
        project.import();
        QCOMPARE(doorsOf(project.room()), "");
    }

    void aNameForTheWrongWallIsReported() {
        const auto named = [](const QByteArray& name, const QRectF& cells) {
            return object("name=\"" + name + '"', cells);
        };
        const QByteArray sound =
            named("door_north", {4, 0, 1, 1}) + named("door_west", {0, 3, 1, 1});
        Project project;
        project.write("odd.tmx", TiledMap{box, sound + named("door_south", {8, 3, 1, 1})}.text());
        project.write("low.tmx", TiledMap{box, sound + named("door_bottom", {8, 3, 1, 1})}.text());
        project.write("two.tmx", TiledMap{box, sound + named("door_south", {0, 5, 1, 1})}.text());
        QCOMPARE(project.import().warnings.size(), 1);
        QCOMPARE(errorsOf(project.library), "odd: door-faces-in");
    }

    void aDoorSceneOfGodot3IsAPoint() {
        Project project;
        project.write("door.tscn", "[gd_scene format=2]\n[node name=\"A\" type=\"Node2D\"]\n");
        project.writeScene(
            "room.tscn",
            "[ext_resource type=\"PackedScene\" path=\"res://door.tscn\" id=\"door\"]\n" +
                scene(box, "[node name=\"Door\" parent=\".\" instance=ExtResource(\"door\")]\n"
                           "position = Vector2(72, 8)\n"));
        QVERIFY(project.import().warnings.join(' ').endsWith("taken for a point: door.tscn"));
        QCOMPARE(doorsOf(project.room()), "north 4,0");
    }

    void readsTheJsonOfEarlyTiled() {
        Project project;
        project.write("room.json", R"({"orientation": "orthogonal", "width": 4, "height": 3,
            "tilewidth": 16, "tileheight": 16, "properties": {"type": "Shop"},
            "tilesets": [{"firstgid": 1, "name": "t", "image": "tiles.png", "tilewidth": 16,
                          "tileheight": 16, "tiles": {"2": {"type": "door"}},
                          "tileproperties": {"1": {"solid": true}}}],
            "layers": [{"type": "tilelayer", "name": "A", "width": 4, "height": 3,
                        "data": [2, 3, 2, 2, 2, 1, 1, 2, 2, 2, 2, 2]}]})");
        project.import();
        QCOMPARE(cellsOf(project.room()), "#+##/#..#/####");
        QVERIFY(project.room().tags == Selectors{"shop"});
        QCOMPARE(project.library.import.doors.front(), "tile:door");
        QCOMPARE(project.library.import.walls.front(), "tile:solid");
    }

    void aParentSpeaksForItsNodes() {
        Project project;
        project.writeScene("room.tscn",
                           scene(box, node("Exits", "Node2D", {}) +
                                          node("A", "Node2D", {4.5, 0.5}, {}, "Exits") +
                                          node("B", "Node2D", {8.5, 4}, {}, "Exits") +
                                          node("Spawn", "Marker2D", {1.5, 3.5})));
        project.import();
        QCOMPARE(doorsOf(project.room()), bothDoors);
    }

    void markersThatAScriptWillPlaceAreNoDoors() {
        QByteArray nodes;
        for (const char* side : {"Up", "Down", "Left", "Right"}) {
            nodes += node(side + QByteArray("Door"), "Marker2D", {1, 1});
        }
        Project project;
        project.writeScene("room.tscn", scene(gapped, nodes));
        project.import();
        QCOMPARE(doorsOf(project.room()), bothDoors);
    }

    void learnsWhatNoRotationMeans() {
        const QStringList unturned{"east", "north", "west", "south"};
        for (int quarters = 0; quarters < 4; ++quarters) {
            Project project;
            project.writeScene("good.tscn", scene(box, turnedMarkers(quarters, quarters)));
            QCOMPARE(project.import().warnings, QStringList());
            QCOMPARE(QString::fromStdString(project.library.import.facing),
                     "rotation:" + unturned[quarters]);
            QCOMPARE(doorsOf(project.room("good")), "north 4,0; east 8,3; south 4,6; west 0,3");

            project.writeScene("odd.tscn", scene(box, turnedMarkers(quarters, quarters + 2)));
            project.library = plugins::libraryForImport();
            QCOMPARE(project.import().warnings.size(), 1);
            QVERIFY(project.report.warnings.first().endsWith(
                "odd.tscn: “Door2” at cell 0, 3 points east, but the way out there is west"));
            QCOMPARE(errorsOf(project.library), "odd: door-faces-in");
        }
    }

    void markersThatAreNeverTurnedGoByPosition() {
        Project project;
        project.writeScene("room.tscn", scene(box, node("Door", "Marker2D", {4.5, 0.5}) +
                                                       node("Door2", "Marker2D", {8.5, 4})));
        QCOMPARE(project.import().warnings, QStringList());
        QCOMPARE(doorsOf(project.room()), bothDoors);
    }

    void anInwardMarkerIsAFindingThatMendsToTheRightDoor() {
        const Rows thick{"########", "########", "##....##", "##....##",
                         "##....##", "########", "########"};
        Project project;
        project.write("room.tmx",
                      TiledMap{thick, doorAt({3, 0, 2, 2}, tiledProperty("facing", "south")) +
                                          doorAt({0, 3, 2, 1}, tiledProperty("facing", "west")) +
                                          doorAt({6, 3, 2, 1}, tiledProperty("facing", "east"))}
                          .text());
        project.import();
        QCOMPARE(errorsOf(project.library), "room: door-faces-in");
        fixAll(project.library);
        project.follow();
        QCOMPARE(doorsOf(project.room()), "north 3,0 x2 d2; east 7,3 d2; west 0,3 d2");
    }

    void aMarkerFarFromTheWallIsReported() {
        Project project;
        project.write(
            "room.tmx",
            TiledMap{closedRoom(13, 11), doorAt({4, 0, 1, 1}) + doorAt({6, 5, 1, 1})}.text());
        QCOMPARE(project.import().warnings.size(), 1);
        QVERIFY(project.report.warnings.first().contains(
            "“door” at cell 6, 5 is not at the outer wall"));
        QCOMPARE(doorsOf(project.room()), "north 4,0");
    }

    void oneTileCanBeChosenByItsNumber() {
        Project project;
        project.write("room.tmx", TiledMap{.rows = {"  ##### ", " D.....D", " D.....D", "  ##### "},
                                           .layers = {{"Walls", "#D"}}}
                                      .text());
        project.import({.doors = {"tile:Tiles#2"}});
        QCOMPARE(cellsOf(project.room()), "#####/+...+/+...+/#####");
    }

    void aLevelMadeOfRoomsIsPassedOver() {
        Project project;
        project.writeScene("room.tscn", scene(gapped));
        const QByteArray reference =
            "[ext_resource type=\"PackedScene\" path=\"res://room.tscn\" id=\"room\"]\n";
        project.writeScene("level.tscn",
                           reference + godot_tests::roomRoot +
                               R"([node name="A" parent="." instance=ExtResource("room")]
[node name="B" parent="." instance=ExtResource("room")]
position = Vector2(144, 0)
)");
        project.writeScene("main.tscn",
                           reference + godot_tests::roomRoot +
                               R"([node name="A" parent="." instance=ExtResource("room")])");
        project.writeScene("addons/theirs/demo.tscn", scene(gapped));
        project.writeScene("heir.tscn",
                           reference + R"([node name="Heir" instance=ExtResource("room")])");
        QVERIFY((project.import().added == std::vector<std::string>{"heir", "room"}));
        QVERIFY(
            project.report.passedOver.join('\n').contains("level.tscn: it is made of other rooms"));
    }

    /// Walls and markers at random: whatever is found, the room is sound.
    void noRoomComesWithAnError() {
        support::Dice dice(7);
        Project project;
        for (int number = 0; number < 300; ++number) {
            const int width = dice.between(4, 14);
            const int height = dice.between(4, 12);
            TiledMap map{closedRoom(width, height)};
            for (int change = dice.between(0, 30); change > 0; --change) {
                map.rows[dice.between(0, height - 1)][dice.between(0, width - 1)] =
                    "#. "[dice.between(0, 2)];
            }
            for (int marker = dice.between(0, 6); marker > 0; --marker) {
                map.objects +=
                    doorAt({dice.between(-2, 2 * width) / 2.0, dice.between(-2, 2 * height) / 2.0,
                            1.0 * dice.between(0, 3), 1.0 * dice.between(0, 3)});
            }
            project.write(QString("room%1.tmx").arg(number), map.text());
        }
        project.import({.doors = {"object:door", "gaps"}});
        QVERIFY(project.library.rooms.size() > 280);
        QCOMPARE(errorsOf(project.library), "");
    }
};

TEST_SUITE(HabitsTest, QCoreApplication);

#include "habits_test.moc"
