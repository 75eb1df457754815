#include "api/export.h"
#include "art/art_painter.h"
#include "art/fixtures.h"
#include "ldtk/cave.h"
#include "ldtk/loader_rules.h"
#include "support/images.h"
#include "support/suite.h"

#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <QProcess>
#include <QStandardPaths>

using namespace ldtk_tests;

namespace {

struct Solved {
    Library library;
    Floor floor;
};

/// A floor of that one room, which has no doors.
Solved alone(const SourceRoom& source, Orientation orientation = {}) {
    const Size size = source.bounds.size();
    Room room;
    room.id = "only";
    room.cells.assign(size.height, std::string(size.width, wallCell));
    room.source.emplace().art = std::make_shared<RoomArt>(
        RoomArt{.source = std::make_shared<SourceRoom>(source), .cells = room.cells});
    Solved solved;
    solved.library.rooms = {room};
    solved.library.recipes.emplace_back().id = "one";
    solved.floor.recipe = 0;
    solved.floor.size = orientation.turn % 180 == 0 ? size : Size{size.height, size.width};
    solved.floor.rooms = {{.room = 0, .size = solved.floor.size, .orientation = orientation}};
    return solved;
}

Solved solved(Library library, int recipe) {
    Solver solver(Plan(std::make_shared<const Library>(library), recipe));
    return solver.solve(1) ? Solved{std::move(library), solver.floor()}
                           : throw std::runtime_error("no floor");
}

/// All that Tiled and Godot can draw and LDtk cannot.
SourceRoom awkwardRoom(const Cave& cave) {
    SourceRoom room;
    room.format = "tiled";
    room.cellSize = {8, 8};
    room.bounds = Box::of({}, {6, 4});
    const auto add = [&](Tileset tileset) {
        tileset.key = tileset.name;
        tileset.picture.file = tileset.columns > 0 ? cave.atlas() : QString();
        room.tilesets.push_back(std::make_shared<Tileset>(tileset));
    };
    add({.name = "plain",
         .tileSize = {8, 8},
         .columns = 4,
         .count = 16,
         .tiles = {{1, {.kind = "ice"}}}});
    add({.name = "spaced",
         .tileSize = {8, 8},
         .columns = 3,
         .count = 9,
         .margin = {1, 1},
         .spacing = {2, 2}});
    add({.name = "tall", .tileSize = {10, 16}, .columns = 3, .count = 6, .offset = {-3, 2}});
    add({.name = "keyed",
         .picture = {.colourKey = "#060000"},
         .tileSize = {8, 8},
         .columns = 4,
         .count = 16});
    add({.name = "loose",
         .count = 1,
         .tiles = {{0, {.picture = {cave.atlas(), {32, 32}}, .region = {3, 5, 12, 7}}}}});

    Layer flipped{.name = "Flipped"};
    for (std::uint8_t flips = 0; flips < 8; ++flips) {
        flipped.tiles.push_back({{flips % 6, flips / 6}, {0, flips, flips}});
    }
    using Shape = ArtObject::Shape;
    room.layers = {
        flipped,
        {.name = "2 sheets",
         .opacity = 0.5,
         .tiles = {{{0, 2}, {0, 1}}, {{1, 2}, {1, 4, 1}}, {{2, 2}, {3, 0}}}},
        {.name = "Große",
         .offset = {1, -2},
         .tiles = {{{0, 0}, {2, 1}}, {{1, 1}, {2, 4, 1}}, {{2, 1}, {0, 2}}, {{5, 3}, {4, 0, 6}}}},
        {.name = "Tinted", .offset = {-3, 1}, .tint = "#c0ff8040", .tiles = {{{4, 2}, {0, 9}}}},
        {.name = "Hidden", .visible = false, .tiles = {{{3, 3}, {0, 3}}}},
        {.name = "Empty"},
        {.kind = Layer::Kind::Objects,
         .name = "Props",
         .objects = {
             {.id = "1",
              .shape = Shape::Tile,
              .position = {3, 20},
              .size = {12, 7},
              .tile = {4, 0}},
             {.id = "2",
              .shape = Shape::Tile,
              .position = {30, 2},
              .size = {16, 8},
              .tile = {0, 7, 2}},
             {.id = "3",
              .shape = Shape::Tile,
              .position = {30, 14},
              .size = {8, 8},
              .rotation = 35, // At 30, pixels fall on the very edge.
              .tile = {1, 2}},
             {.id = "4", .shape = Shape::Tile, .size = {8, 8}, .tile = {0, 2}, .visible = false}}}};
    return room;
}

SourceRoom oblongRoom(const Cave& cave) {
    SourceRoom room;
    room.cellSize = {16, 8};
    room.bounds = Box::of({}, {2, 2});
    room.tilesets = {std::make_shared<Tileset>(
        Tileset{.picture = {cave.atlas()}, .tileSize = {16, 8}, .columns = 2, .count = 8})};
    room.layers = {{.name = "Ground", .tiles = {{{1, 0}, {0, 3}}, {{0, 1}, {0, 4, 1}}}}};
    return room;
}

} // namespace

class LdtkWriteTest : public QObject {
    Q_OBJECT

    Cave m_cave;
    QStringList m_written;
    SourceRoom m_back; ///< The last export, read again.
    QJsonValue m_json;

    /// Exports, and checks all that must hold for every project.
    void check(const Solved& solved) {
        const QString file = m_cave.filePath(QString("out/%1.ldtk").arg(m_written.size()));
        QDir(m_cave.path()).mkdir("out");
        m_back = {};
        QCOMPARE(exportFloor(ldtk(), solved.library, solved.floor, {file}).error, "");
        m_written << file;
        m_json = QJsonDocument::fromJson(contentsOf(file)).object();
        const ImportedFile back = ldtk().read({file}).at(0);
        QCOMPARE(back.error, "");
        m_back = back.rooms.at(0);
        QCOMPARE(loaderFaults(file).join('\n'), "");
        QCOMPARE(support::difference(
                     artImage(m_back, m_back.bounds.size()),
                     artImage(composeFloor(solved.library, solved.floor), solved.floor.size)),
                 "");
    }

    QStringList identifiers(const char* list) const {
        QStringList names;
        for (const QJsonValue definition : m_json["defs"][list].toArray()) {
            names << definition["identifier"].toString();
        }
        return names;
    }

    static QString schemaFaults(const QStringList& files) {
        QStringList arguments{"--validator", "Draft7Validator", "--error-format",
                              "{error.json_path}: {error.message:.200}\n"};
        for (const QString& file : files) {
            arguments << "--instance" << file;
        }
        QProcess validator;
        validator.start("jsonschema", arguments << sharedFile("schema/JSON_SCHEMA.json"));
        const bool passed = validator.waitForFinished(-1) && validator.exitCode() == 0;
        return passed ? QString() : "refused: " + validator.readAllStandardError();
    }

private slots:
    void paintsTheSamePixels_data() {
        QTest::addColumn<int>("turn");
        QTest::addColumn<bool>("mirror");
        for (int index = 0; index < 8; ++index) {
            QTest::addRow("%d%s", index % 4 * 90, index < 4 ? "" : " mirrored")
                << index % 4 * 90 << (index >= 4);
        }
    }

    void paintsTheSamePixels() {
        QFETCH(int, turn);
        QFETCH(bool, mirror);
        const SourceRoom cave = m_cave.read().rooms.at(0);
        for (const SourceRoom& source : {cave, awkwardRoom(m_cave)}) {
            check(alone(source, {turn, mirror}));
        }
        // Apart from the floor's art, the export is the source's picture, mirrored and turned.
        check(alone(cave, {turn, mirror}));
        const QImage upright = artImage(cave, cave.bounds.size());
        QCOMPARE(artImage(m_back, m_back.bounds.size()),
                 upright.transformed(QTransform::fromScale(mirror ? -1 : 1, 1))
                     .transformed(QTransform().rotate(turn)));
        if (turn % 180 == 0) {
            check(alone(oblongRoom(m_cave), {turn, mirror}));
        }
    }

    void keepsToTheDesignersAtlasWhereItCan() {
        check(alone(m_cave.read().rooms.at(0), {180}));
        QCOMPARE(identifiers("layers").mid(4), (QStringList{"Things", "Rock_tiles_2", "Rock_tiles",
                                                            "Rock", "Moss", "Dungeon_Cells"}));
        QCOMPARE(named(m_back.layers, "Rock_tiles").tiles.size(), 3U);
        const Tileset& atlas =
            *m_back.tilesets.at(named(m_back.layers, "Moss").tiles.at(0).tile.tileset);
        QCOMPARE(atlas.picture.file, m_cave.atlas());
        QCOMPARE(named(atlas.factsOf(5)->properties, "data").value, "glows");

        check(alone(m_cave.read().rooms.at(0)));
        QCOMPARE(identifiers("tilesets"), (QStringList{"Internal_Icons", "Cave"}));
    }

    void carriesValuesEntitiesAndFields() {
        const SourceRoom source = m_cave.read().rooms.at(0);
        check(alone(source, {90}));
        QCOMPARE(identifiers("entities").mid(0, 3), (QStringList{"Chest", "Bat", "Unused"}));
        const Layer rock = named(m_back.layers, "Rock");
        QCOMPARE(rock.valueKinds.at(1).name, "water");
        QVERIFY(std::ranges::find(rock.values, 1, &CellValue::value)->cell == (Cell{1, 2}));
        const Tile gem = named(m_back.layers, "Rock_tiles").tiles.back().tile;
        QCOMPARE(m_back.tilesets.at(gem.tileset)->factsOf(gem.id)->kind, "Gem");

        const std::vector<ArtObject> things = named(m_back.layers, "Things").objects;
        const ArtObject& chest = things.at(0);
        QCOMPARE(chest.bounds(), QRectF(8, 8, 12, 8));
        for (const char* field : {"loot", "note", "weight", "glow", "trap"}) {
            QCOMPARE(valueOf(chest, field), valueOf(source.layers.back().objects[0], field));
        }
        QCOMPARE(named(chest.properties, "loot").typeName, "Loot");
        QCOMPARE(valueOf(chest, "lid").toMap()["x"], 8);
        QCOMPARE(valueOf(things.at(1), "guards"), chest.id);
        QCOMPARE(valueOf(things.at(1), "patrol"), (QVariantList{QPointF(20, 12), QPointF(4, 28)}));
        QCOMPARE(valueOf(things.at(1), "script"), m_cave.filePath("art/bat.lua"));
        QCOMPARE(valueOf(named(m_back.layers, "Dungeon_Rooms").objects.at(0), "prize"), "Rope");
        QCOMPARE(m_json["toc"][0]["instancesData"][0]["fields"]["loot"][1], "Rope");
    }

    void findsAFieldForEveryProperty() {
        using enum ArtProperty::Type;
        const QString odd = "a \"b\" \\ </c> 雪";
        SourceRoom source = oblongRoom(m_cave);
        source.layers.push_back({.kind = Layer::Kind::Objects, .name = "雪"});
        source.layers.back().objects = {{.id = "a",
                                         .name = odd,
                                         .kind = "2 cafés",
                                         .properties = {{"hit points", 3},
                                                        {"mode", true},
                                                        {"name", "own"},
                                                        {"big", 1LL << 40U},
                                                        {"haze", "#80ff0000", Colour},
                                                        {"push", QPointF(1, 2.5)},
                                                        {"stats", QVariantMap{{"a", 1}}},
                                                        {"mixed", QVariantList{1, "x"}},
                                                        {"lost", "nobody", Object}},
                                         .position = {9, 5}},
                                        {.id = "b",
                                         .kind = "2 cafés",
                                         .properties = {{"hit points", 0.5}, {"mode", "fast"}},
                                         .shape = ArtObject::Shape::Polygon,
                                         .position = {4, 4},
                                         .points = {{0, 0}, {6, -2}, {3, 5}}}};
        check(alone(source));
        const std::vector<ArtObject> objects = named(m_back.layers, "u96EA").objects;
        const ArtObject& point = objects.at(0);
        QCOMPARE(point.kind, "_2_cafes");
        QCOMPARE(point.bounds().center(), QPointF(9, 5));
        QVariantMap values;
        for (const ArtProperty& property : point.properties) {
            values[property.name] = property.value;
        }
        QCOMPARE(values, (QVariantMap{{"hit_points", 3.0},
                                      {"mode", true},
                                      {"name", "own"},
                                      {"name_2", odd},
                                      {"big", "1099511627776"},
                                      {"haze", "#80ff0000"},
                                      {"push", QVariantList{1.0, 2.5}},
                                      {"stats", R"({"a":1})"},
                                      {"mixed", R"([1,"x"])"},
                                      {"outline", QVariantList()}, // The other's field.
                                      {"room", 0}}));
        QCOMPARE(valueOf(objects.at(1), "hit_points"), 0.5);
        QCOMPARE(valueOf(objects.at(1), "mode_2"), "fast");
        // Its class has a point's pivot, in the middle, and LDtk rounds the corner.
        QCOMPARE(QRectF(objects.at(1).position.toPoint(), objects.at(1).size), QRectF(4, 2, 6, 7));
        QCOMPARE(valueOf(objects.at(1), "outline"), (QVariantList{0, 2, 6, 0, 3, 7}));
    }

    void givesADrawnFloorItsFacts() {
        const Library library =
            loadLibrary(PROJECT_SOURCE_DIR "/resources/samples/crypt.dungeon.json");
        const Solved quest = solved(library, indexOf(library.recipes, "quest"));
        check(quest);
        const Floor& floor = quest.floor;
        QCOMPARE(named(m_back.properties, "seed").value, "1");
        QCOMPARE(named(m_back.layers, "Dungeon_Rooms").objects.size(), floor.rooms.size());
        const std::vector<ArtObject> keys = named(m_back.layers, "Dungeon_Keys").objects;
        QVERIFY(!keys.empty());
        std::size_t joined = 0;
        std::size_t locks = 0;
        for (const ArtObject& door : named(m_back.layers, "Dungeon_Doors").objects) {
            joined += valueOf(door, "joined").toBool() ? 1 : 0;
            if (door.kind == "DungeonLock") {
                const Connection& link = floor.connections.at(valueOf(door, "connection").toInt());
                QCOMPARE(valueOf(door, "opened_by"), keys.at(link.lock).id);
                ++locks;
            }
        }
        QCOMPARE(joined, 2 * floor.connections.size());
        QVERIFY(locks > 0);

        const std::vector<std::string> cells = floorCells(library, floor);
        const Layer grid = named(m_back.layers, "Dungeon_Cells");
        QVERIFY(!grid.values.empty());
        for (const auto& [cell, value] : grid.values) {
            QCOMPARE(value == 1, cells[cell.y][cell.x] == wallCell);
        }
        const QByteArray first = contentsOf(m_written.takeLast());
        check(quest);
        QCOMPARE(contentsOf(m_written.back()), first);
    }

    void writesACarvedFloor() {
        const auto [library, floor] = art_fixtures::carvedFloor();
        check({library, floor});
        QCOMPARE(valueOf(named(m_back.layers, "Dungeon_Rooms").objects.at(0), "index"), 0);
        QStringList doors;
        for (const ArtObject& door : named(m_back.layers, "Dungeon_Doors").objects) {
            doors << QString("%1 %2 to %3")
                         .arg(door.kind)
                         .arg(door.position.x() / 8)
                         .arg(valueOf(door, "to_room").toInt());
        }
        QCOMPARE(doors, (QStringList{"DungeonDoor 4 to 1", "DungeonDoor 9 to 0",
                                     "DungeonDoor 13 to -1", "DungeonLock 4 to 1"}));
    }

    void refusesRatherThanWriteWrongArt() {
        const Cave cave;
        const SourceRoom source = cave.read().rooms.at(0);
        QFile::remove(cave.atlas());
        const auto errorFor = [&](const Solved& solved) {
            return exportFloor(ldtk(), solved.library, solved.floor, {cave.filePath("a.ldtk")})
                .error;
        };
        const QString error = errorFor(alone(source, {90}));
        QVERIFY2(error.contains("layer 'Moss'") &&
                     error.endsWith("cannot be read: " + cave.atlas()),
                 qPrintable(error));
        QVERIFY(!QFileInfo::exists(cave.filePath("a.ldtk")));
        QCOMPARE(errorFor(alone(source)), "");

        SourceRoom oblong = oblongRoom(m_cave);
        oblong.cellSize = {16, 9};
        QVERIFY(errorFor(alone(oblong)).contains("cells of 16 by 9 pixels"));
    }

    void writesOtherPeoplesRooms() {
        if (!QFileInfo::exists(sharedFile({}))) {
            QSKIP("../shared is not here");
        }
        for (const char* name :
             {"Typical_2D_platformer_example.ldtk", "Typical_TopDown_example.ldtk",
              "WorldMap_GridVania_layout.ldtk", "multiWorldsTest.ldtk"}) {
            const SourceRoom source = ldtk().read({sharedFile(name)}).at(0).rooms.at(0);
            check(alone(source));
            check(alone(source, {270, true}));
        }
    }

    void theChecksCanFail() {
        check(alone(m_cave.read().rooms.at(0)));
        const QByteArray broken = contentsOf(m_written.back()).replace(R"("d":[0])", R"("d":[1])");
        QCOMPARE(loaderFaults(m_cave.write("out/broken.ldtk", broken)).size(), 1);
    }

    void meetsTheSchema() {
        if (!QFileInfo::exists(sharedFile({})) ||
            QStandardPaths::findExecutable("jsonschema").isEmpty()) {
            QSKIP("this needs ../shared and python3-jsonschema");
        }
        check(alone(m_cave.read().rooms.at(0), {90}));
        // Tiles are all alike, and a validator takes a millisecond for each.
        QStringList small = m_written;
        small.removeIf([](const QString& file) { return QFileInfo(file).size() > 150'000; });
        QCOMPARE(schemaFaults(small), "");
        QVERIFY(schemaFaults({m_cave.filePath("cave.ldtk")}).contains("is a required property"));
    }
};

TEST_SUITE(LdtkWriteTest, QCoreApplication);
#include "ldtk_write_test.moc"
