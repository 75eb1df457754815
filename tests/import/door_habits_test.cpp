#include "import/sketches.h"
#include "support/dice.h"
#include "support/suite.h"

#include <numbers>

using namespace sketches;

namespace {

QByteArray twoObjects(const QByteArray& attributes, const QByteArray& within = {}) {
    return object(attributes, {4, 0, 1, 1}, within) + object(attributes, {8, 3, 1, 2}, within);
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

} // namespace

/// Each way that projects have of marking doors, imported with no options.
class DoorHabitsTest : public QObject {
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

    void aChosenNameKeepsItsNumber() {
        Project project;
        project.write("room.tmx", TiledMap{box, object(R"(name="Exit1")", {4, 0, 1, 1}) +
                                                    object(R"(name="Exit2")", {8, 3, 1, 2})}
                                      .text());
        project.import({.doors = {"object:exit1"}});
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

TEST_SUITE(DoorHabitsTest, QCoreApplication);

#include "door_habits_test.moc"
