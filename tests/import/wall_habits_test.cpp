#include "import/sketches.h"
#include "support/dice.h"
#include "support/suite.h"

using namespace sketches;

namespace {

struct PaddedRoom {
    LdtkLevel level;
    QString doors; ///< As they are meant, in the level's cells.
};

/// A box or an L, with up to three rows of more wall on each side. Its doors are marked, and are
/// drawn all open or all shut.
PaddedRoom paddedRoom(support::Dice& dice, bool isOpen) {
    const Box room = Box::of({dice.between(0, 3), dice.between(0, 3)},
                             {dice.between(10, 14), dice.between(10, 12)});
    const Cell bend =
        dice.oneIn(3) ? Cell{room.right - 4, room.top + 4} : Cell{room.right, room.top};
    const int width = room.right + 1 + dice.between(0, 3);
    Rows rows(room.bottom + 1 + dice.between(0, 3), QByteArray(width, '#'));
    room.grown(-1).forEachCell(
        [&](Cell cell) { rows[cell.y][cell.x] = cell.x < bend.x || cell.y > bend.y ? '.' : '#'; });
    const int across = dice.between(1, 2);
    const bool isInBend = bend.y > room.top && dice.oneIn(2);
    const std::array<Cell, 4> places{
        {{dice.between(room.left + 1, bend.x - across), room.top},
         isInBend ? Cell{bend.x, room.top + 1}
                  : Cell{room.right, dice.between(bend.y + 1, room.bottom - across)},
         {dice.between(room.left + 1, room.right - across), room.bottom},
         {room.left, dice.between(room.top + 1, room.bottom - across)}}};
    PaddedRoom made{{rows}};
    Room meant;
    const int surely = dice.between(0, 3);
    for (int side = 0; side < 4; ++side) {
        if (side == surely || dice.oneIn(2)) {
            meant.doors.push_back({.at = places.at(side),
                                   .facing = allFacings.at(side),
                                   .width = across,
                                   .span = across});
            const Box cells = doorBox(meant.doors.back());
            made.level.exits << QRect(cells.left, cells.top, cells.size().width,
                                      cells.size().height);
            cells.forEachCell(
                [&](Cell cell) { made.level.rows[cell.y][cell.x] = isOpen ? '.' : '#'; });
        }
    }
    made.doors = doorsOf(meant);
    return made;
}

} // namespace

/// Each way that projects have of marking walls, imported with no options.
class WallHabitsTest : public QObject {
    Q_OBJECT

private slots:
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

    void aChainOfSegmentsIsAWall() {
        const QByteArray chain = "[sub_resource type=\"ConcavePolygonShape2D\" id=\"chain\"]\n"
                                 "segments = PackedVector2Array(40, 40, 56, 40, 56, 40, 72, 40)\n";
        Project project;
        project.writeScene(
            "room.tscn", chain + scene(gapped, node("Body", "StaticBody2D", {}) +
                                                   node("Bar", "CollisionShape2D", {},
                                                        "shape = SubResource(\"chain\")", "Body")));
        project.import({.walls = {"collision", "shapes"}});
        QCOMPARE(project.room().cells.at(2), "#.###...#");
    }

    void aRoundPillarIsRound() {
        Project project;
        project.write(
            "room.tmx",
            TiledMap{closedRoom(9, 9), object("name='wall'", {2, 2, 5, 5}, "<ellipse/>")}.text());
        project.import({.walls = {"layer:Walls", "object:wall"}});
        QCOMPARE(project.room().cells.at(2), "#..###..#");
    }

    void aTileHasThePropertiesOfItsClass() {
        Project project;
        project.write("game.tiled-project",
                      "{\"propertyTypes\": [{\"name\": \"Rock\", \"members\": "
                      "[{\"name\": \"solid\", \"type\": \"bool\", \"value\": true}]}]}");
        project.write("room.tmx", TiledMap{.rows = gapped,
                                           .layers = {{"All", ".#"}},
                                           .tiles = "<tile id='1' type='Rock'/>"}
                                      .text());
        project.import();
        QCOMPARE(project.library.import.walls.front(), "tile:solid");
    }

    /// Choices are guessed from some of the rooms.
    void aWallThatOneRoomOfManyHasIsFound() {
        Project project;
        for (int number = 100; number < 220; ++number) {
            TiledMap map{gapped};
            if (number == 151) {
                map.rows[2][2] = '~';
                map.layers.emplace_back("Obstacles", "~");
            }
            project.write(QString("room%1.tmx").arg(number), map.text());
        }
        QCOMPARE(project.import().added.size(), 120);
        QCOMPARE(project.room("room151").cells.at(2), "#.#.....#");
    }

    void doorsStayAtTheirMarkersInRoomsThatArePaddedWithWall() {
        support::Dice dice(3);
        for (int number = 0; number < 40; ++number) {
            std::vector<LdtkLevel> levels;
            QStringList meant;
            for (int count = dice.between(1, 5); count > 0; --count) {
                const PaddedRoom made = paddedRoom(dice, number % 2 == 0);
                levels.push_back(made.level);
                meant << made.doors;
            }
            Project project;
            project.write(
                "world.ldtk",
                ldtkProject(levels, number % 4 < 2 ? QStringList() : QStringList{"floor", "wall"}));
            QCOMPARE(project.import().warnings, QStringList());
            QCOMPARE(errorsOf(project.library), "");
            for (int index = 0; Room& room : project.library.rooms) {
                for (Door& door : room.doors) {
                    door.at = door.at + room.source->origin;
                }
                QVERIFY2(doorsOf(room) == meant[index],
                         qPrintable(doorsOf(room) + " for " + meant[index] + " in\n" +
                                    levels[index].rows.join('\n')));
                ++index;
            }
            QCOMPARE(project.library.rooms.size(), levels.size());
        }
    }
};

TEST_SUITE(WallHabitsTest, QCoreApplication);

#include "wall_habits_test.moc"
