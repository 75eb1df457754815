#include "import/sketches.h"
#include "io/fixtures.h"
#include "support/suite.h"

#include <dungeon/solve.h>

#include <QFile>

#include <sstream>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace sketches;

namespace {

/// The room `gapped`, in the format that has this ending.
QByteArray roomText(const QString& ending) {
    if (ending == "tscn") {
        return "[gd_scene format=4]\n[ext_resource type=\"TileSet\" path=\"tiles.tres\" "
               "id=\"tiles\"]\n" +
               scene(gapped);
    }
    if (ending == "ldtk") {
        return ldtkProject({{gapped}}).replace("{\"__", "\n{\"__");
    }
    if (ending == "tmx") {
        return TiledMap{gapped}.text();
    }
    const QByteArray cells = gapped.join().replace("#", "2,").replace(".", "0,").chopped(1);
    return "{\"infinite\": false, \"orientation\": \"orthogonal\", \"width\": 9, \"height\": 7,\n"
           "\"tilewidth\": 16, \"tileheight\": 16, \"tilesets\": [{\"firstgid\": 1, \"name\": "
           "\"t\",\n"
           "\"image\": \"tiles.png\", \"tilewidth\": 16, \"tileheight\": 16}], \"layers\": "
           "[{\"name\":\n"
           "\"Walls\", \"type\": \"tilelayer\", \"width\": 9, \"height\": 7, \"data\": [" +
           cells + "]}]}\n";
}

const QStringList endings{"tmx", "json", "ldtk", "tscn"};

QByteArray instances(const QByteArray& of, int count) {
    QByteArray text = "[ext_resource type=\"PackedScene\" path=\"" + of + "\" id=\"it\"]\n" +
                      godot_tests::roomRoot;
    for (int number = 0; number < count; ++number) {
        text += "[node name=\"N" + QByteArray::number(number) +
                "\" parent=\".\" instance=ExtResource(\"it\")]\n";
    }
    return text;
}

QString startOf(const QStringList& names) {
    Project project;
    for (const QString& name : names) {
        project.write(name + ".tmx",
                      TiledMap{{"##.##", "#...#", ".....", "#...#", "##.##"}}.text());
    }
    QStringList starts;
    for (const std::string& start : project.import().starts) {
        starts << QString::fromStdString(start);
    }
    return starts.join(' ');
}

} // namespace

/// Files as people have them, files that are no rooms, and files past the limits.
class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryFilesGiveTheSameRoom() {
        for (const QString& ending : endings) {
            const QByteArray comment = ending == "tmx"    ? "<!-- mine -->"
                                       : ending == "tscn" ? "; mine"
                                                          : "// mine";
            const QByteArray folder =
                QString("Gro\u0308tte 洞窟").toUtf8(); // As macOS composes it.
            QByteArray text = "\xEF\xBB\xBF" + comment + '\n' + roomText(ending);
            text.replace("\n", " \r\n\r\n")
                .replace("tilelayer", "TileLayer")
                .replace("csv", "CSV")
                .replace("</data>", ",\n</data>");
            text.replace("\"tiles.",
                         (ending == "tmx" ? "\"..\\" : "\"..\\\\") + folder + "/TILES.");
            Project project;
            project.write("Grötte 洞窟/tiles.tres", [&] {
                QFile tiles(project.path("tiles.tres"));
                return tiles.open(QIODevice::ReadOnly) ? tiles.readAll() : QByteArray();
            }());
            QVERIFY(QFile::copy(project.path("tiles.png"), project.path("Grötte 洞窟/tiles.png")));
            project.write("my rooms/Зал 1." + ending.toUpper(), text);
            QCOMPARE(project.import().errors + project.report.warnings, QStringList());
            QCOMPARE(doorsOf(project.library.rooms.at(0)), bothDoors);
        }
    }

    void aBrokenFileInAFolderIsNamed() {
        for (const QString& ending : endings) {
            const QByteArray text = roomText(ending);
            const qsizetype second = text.indexOf('\n') + 1;
            for (const auto& [broken, cause] :
                 {std::pair{QByteArray(text).insert(second, "<<<<<<< HEAD\n"),
                            "line 2: a merge conflict is left"},
                  {text.chopped(ending == "tscn" ? 9 : 4),
                   ending == "tscn" ? "is never closed" : "the file ends too soon"}}) {
                Project project;
                project.write("room." + ending, broken);
                const std::string errors = project.import().errors.join('\n').toStdString();
                VERIFY_HAS(errors, "room." + ending.toStdString() + ": line ");
                VERIFY_HAS(errors, cause);
            }
        }
    }

    void otherKindsOfMapInAFolderAreNoErrors() {
        Project project;
        project.write("room.tmx", roomText("tmx"));
        project.write("slanted.tmx", roomText("tmx").replace("orthogonal", "isometric"));
        project.write("old.tscn", "[gd_scene format=2]\n");
        project.write("rules.tmx", roomText("tmx").replace(
                                       "<tileset ", "<tileset source=':/automap-tiles.tsx' "));
        project.write("settings.json", "{not: JSON}");
        project.write("mine.tmx", roomText("tmx").replace("Things", "Dungeon Rooms"));
        QCOMPARE(project.import().errors, QStringList());
        QCOMPARE(project.report.warnings.size(), 2);
        QCOMPARE(project.report.passedOver.size(), 2);
        QCOMPARE(project.report.added.size(), 2);
    }

    void pipesAreNeverOpened() {
#ifdef Q_OS_UNIX
        for (const QString& ending : endings) {
            Project project;
            for (const QString& name : {QString("tiles.png"), "pipe." + ending}) {
                QFile::remove(project.path(name));
                QCOMPARE(mkfifo(QFile::encodeName(project.path(name)).constData(), 0600), 0);
            }
            project.write("room." + ending, roomText(ending));
            VERIFY_HAS(project.import().warnings.join(' ').toStdString(), "tiles.png is missing");
            project.library.rooms.at(0).source->file = project.path("pipe." + ending).toStdString();
            VERIFY_HAS(project.follow().errors.join(' ').toStdString(), "it is a folder, a pipe");
        }
#endif
    }

    void filesPastALimitAreRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* cause, const QString& name, const QByteArray& text) {
            QTest::newRow(cause) << name << text;
        };
        const QByteArray sceneStart = "[gd_scene format=4]\n";
        row("declares XML entities", "room.tmx",
            "<!DOCTYPE map [<!ENTITY a 'b'>]>" + roomText("tmx"));
        row("more than 1000000 values", "room.tmx",
            TiledMap{gapped,
                     "<object><polygon points='" + QByteArray(500'000, ',') + "'/></object>"}
                .text());
        row("more than 250000 elements", "room.tmx",
            TiledMap{gapped, QByteArray("<a/>").repeated(250'000)}.text());
        row("more than 250000 objects and lists", "room.tmj",
            '[' + QByteArray("[],").repeated(250'000));
        row("more than 200000 objects", "room.tmx",
            TiledMap{gapped, QByteArray("<object/>").repeated(200'001)}.text());
        row("more than 4000000 values", "room.tscn", sceneStart + instances("listy.tscn", 100));
        row("more than 24000000 numbers", "room.ldtk",
            roomText("ldtk").replace("\"autoLayerTiles\":[",
                                     "\"autoLayerTiles\":[" +
                                         QByteArray("0,").repeated(4'000'000)));
        row("more than 4000000 properties and points", "room.tmx",
            TiledMap{gapped, QByteArray("<object template='long.tx'/>").repeated(2001)}.text());
        row("cover more than 100 million cells", "room.tmx",
            TiledMap{gapped, object("", {0, 0, 1000, 1000}).repeated(101)}.text().replace(
                "width=\"9\" height=\"7\" tile", "width='1000' height='1000' tile"));
        row("more than 1,024 door markers", "room.tmx",
            TiledMap{gapped, doorAt({4, 0, 1, 1}).repeated(1025)}.text());
        row("nested more than 64 deep", "room.ldtk",
            roomText("ldtk").replace("\"autoLayerTiles\":[",
                                     "\"autoLayerTiles\":" + QByteArray(99, '[')));
        row("an earlier level has the same iid", "room.ldtk",
            ldtkProject({{gapped}, {gapped}}).replace("level-1", "level-0"));
        row("more than 200000 nodes", "room.tscn", sceneStart + instances("ten9.tscn", 10));
        row("larger than 64 MB", "room.tscn", sceneStart + instances("wordy.tscn", 700));
    }

    void filesPastALimitAreRefused() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        Project project;
        project.write("long.tx", "<template><object><polygon points='" +
                                     QByteArray("1,1 ").repeated(2000) + "'/></object></template>");
        project.writeScene("wordy.tscn",
                           godot_tests::roomRoot + "words = \"" + QByteArray(100'000, 'a') + '"');
        project.writeScene("listy.tscn", godot_tests::roomRoot + "list = PackedInt32Array(" +
                                             QByteArray("0,").repeated(50'000) + ')');
        for (int depth = 1; depth < 10; ++depth) {
            project.writeScene(QString("ten%1.tscn").arg(depth),
                               instances("ten" + QByteArray::number(depth - 1) + ".tscn", 10));
        }
        const plugins::ImportReport report =
            plugins::importRooms(project.library, {project.write(name, text)}, installed());
        VERIFY_HAS(report.errors.join(' ').toStdString(), QTest::currentDataTag());
        QVERIFY(project.library.rooms.empty());
    }

    void stringsAndCommentsDoNotCountTowardsLimits() {
        Project project;
        const QByteArray deep(99, '[');
        project.write("room.json",
                      roomText("json").insert(1, "/*" + deep + "*/ //" + deep + "\n\"a\": \"\\\"" +
                                                     deep + "\","));
        QCOMPARE(project.import().errors, QStringList());
        QCOMPARE(doorsOf(project.room()), bothDoors);
    }

    void aPictureThatRepeatsFillsTheRoom() {
        Project project;
        project.write("room.tmx",
                      roomText("tmx").replace("<objectgroup",
                                              "<imagelayer offsetx='10' repeatx='1'><image "
                                              "source='tiles.png'/></imagelayer><objectgroup"));
        project.write("world.ldtk",
                      roomText("ldtk").replace(
                          "\"pxHei\":112",
                          "\"pxHei\":112, \"bgRelPath\": \"tiles.png\", \"bgPos\": \"Repeat\", "
                          "\"__bgPos\": {\"topLeftPx\": [10, 0], \"cropRect\": [0, 0, 64, 32]}"));
        QCOMPARE(project.import().warnings, QStringList());
        for (const auto& [id, layer, rows] : {std::tuple{"room", 2, 1}, {"Level_0", 0, 4}}) {
            const plugins::SourceRoom& source = *project.room(id).source->art->source;
            const std::vector<plugins::ArtObject>& copies = source.layers.at(layer).objects;
            QCOMPARE(std::ssize(copies), 4 * rows);
            QCOMPARE(copies[0].bounds(), QRectF(0, 0, 10, 32));
            QCOMPARE(source.tilesets.at(copies[0].tile.tileset)->regionOf(0), QRect(54, 0, 10, 32));
            QCOMPARE(copies[3].bounds(), QRectF(138, 0, 6, 32));
        }
    }

    void aRoomThatIsNamedForItIsTheStart() {
        QCOMPARE(startOf({"hall", "Entrance", "CaveEntrance"}), "Entrance");
        QCOMPARE(startOf({"hall", "cave", "start_room_1", "start_room_2"}),
                 "start_room_1 start_room_2");
        QCOMPARE(startOf({"hall", "CaveEntrance", "BossEntrance"}), "CaveEntrance");
        QCOMPARE(startOf({"hall", "enemy_spawn", "restart"}), "");
        QCOMPARE(startOf({"start"}), "");
    }

    void theStartComesFirstAndOnce() {
        Project project;
        for (const char* name : {"hall.tmx", "Start.tmx"}) {
            project.write(name, TiledMap{{"##.##", "#...#", ".....", "#...#", "##.##"}}.text());
        }
        project.import();
        Solver solver(Plan(std::make_shared<const Library>(project.library), 0));
        QVERIFY(solver.solve(77));
        for (int index = 0; const auto& placed : solver.floor().rooms) {
            QCOMPARE(project.library.rooms[placed.room].id, index++ == 0 ? "Start" : "hall");
        }
    }

    void aStartThatLeadsNowhereIsNotTaken() {
        Project project;
        project.write("hall.tmx", TiledMap{{"##.##", "#...#", ".....", "#...#", "##.##"}}.text());
        project.write("start.tmx", TiledMap{{"##..##", "#....#", "######"}}.text());
        project.import();
        QVERIFY(project.library.recipes == plugins::libraryForImport().recipes);
    }

    void aDoorSceneOfGodot3IsRead() {
        Project project;
        project.write(
            "door.tscn",
            "[gd_scene format=2]\n"
            "[sub_resource type=\"RectangleShape2D\" id=1]\nextents = Vector2( 24, 8 )\n"
            "[node name=\"A\" type=\"Area2D\"]\n"
            "[node name=\"S\" type=\"CollisionShape2D\" parent=\".\"]\nshape = SubResource( 1 )\n");
        project.writeScene(
            "room.tscn",
            "[ext_resource type=\"PackedScene\" path=\"res://door.tscn\" id=\"door\"]\n" +
                scene(box, "[node name=\"Door\" parent=\".\" instance=ExtResource(\"door\")]\n"
                           "position = Vector2(72, 8)\n"));
        project.import();
        QCOMPARE(doorsOf(project.room()), "north 3,0 x3");
    }

    void aMissingSceneRefusesOnlyTheRoomThatShowsIt() {
        Project project;
        const QByteArray gone =
            "[ext_resource type=\"PackedScene\" path=\"gone.tscn\" id=\"it\"]\n";
        project.writeScene(
            "holed.tscn",
            gone + scene(gapped, "[node name=\"A\" parent=\".\" instance=ExtResource(\"it\")]\n"));
        project.writeScene(
            "room.tscn",
            gone + scene(gapped,
                         node("Hud", "CanvasLayer", {}) +
                             "[node name=\"A\" parent=\"Hud\" instance=ExtResource(\"it\")]\n"));
        QVERIFY(project.import().added == std::vector<std::string>{"room"});
        QCOMPARE(project.report.warnings.size(), 1);
        VERIFY_HAS(project.report.warnings[0].toStdString(), "holed.tscn: not imported: line ");
    }

    void aDoorThatIsOnlyAMissingImageRefusesItsRoom() {
        Project project;
        const auto withSprite = [](const QByteArray& name) {
            return "[ext_resource type=\"Texture2D\" path=\"gone.png\" id=\"it\"]\n" +
                   scene(gapped,
                         node(name, "Sprite2D", {2.5, 0.5}, "texture = ExtResource(\"it\")\n"));
        };
        project.writeScene("shut.tscn", withSprite("Door"));
        project.writeScene("room.tscn", withSprite("Torch"));
        QVERIFY(project.import().added == std::vector<std::string>{"room"});
        const std::string warnings = project.report.warnings.join('\n').toStdString();
        VERIFY_HAS(warnings, "gone.png is missing");
        VERIFY_HAS(warnings, "is as wide as its image, which cannot be read");
    }

    void doorsOnAScaledLayerAreFound() {
        Project project;
        project.writeScene(
            "room.tscn", scene(box, godot_tests::tileLayer("Doors", godot_tests::tileData({" ."})) +
                                        "scale = Vector2(2, 1)\n"));
        QCOMPARE(project.import().warnings, QStringList());
        QCOMPARE(doorsOf(project.room()), "north 2,0 x2");
    }

    void collisionThatIsSwitchedOffIsNoWall() {
        Project project;
        project.writeScene(
            "room.tscn", scene(gapped, godot_tests::tileLayer("Back", godot_tests::tileData(box)) +
                                           "collision_enabled = false\n"));
        project.import();
        QCOMPARE(doorsOf(project.room()), bothDoors);
    }

    void ldtkTilesWithNoPictureStillCount() {
        Project project;
        project.write("world.ldtk", ldtkProject({{gapped}})
                                        .replace("\"tiles.png\"", "null")
                                        .replace("\"IntGrid\"", "\"Tiles\"")
                                        .replace("autoLayerTiles", "gridTiles"));
        QCOMPARE(project.import().errors, QStringList());
        QCOMPARE(doorsOf(project.room("Level_0")), bothDoors);
    }

    void anExportedFloorIsOneSentence() {
        Project project;
        project.writeScene("room.tscn", scene({"##.##", "#...#", ".....", "#...#", "##.##"}));
        project.import();
        Solver solver(Plan(std::make_shared<const Library>(project.library), 0));
        QVERIFY(solver.solve(1));
        for (const auto& [format, ending] :
             {std::pair{"tiled", "tmx"}, {"tiled", "tmj"}, {"ldtk", "ldtk"}, {"godot", "tscn"}}) {
            const QString name = QString("floor.") + ending;
            std::ostringstream text;
            plugins::Destination destination(project.path(name));
            QVERIFY(installed()
                        .named(format)
                        ->write(text, project.library, solver.floor(), {}, destination)
                        .error.isEmpty());
            // A level editor that saves it drops the seal.
            for (const char* seal : {"dungeon-seal", "saved"}) {
                const QString file = project.write(
                    name, QByteArray::fromStdString(text.str()).replace("dungeon-seal", seal));
                const QString sentence =
                    importing::shownPath(file) + ": this is an exported floor, not a room";
                Library library = plugins::libraryForImport();
                const plugins::ImportReport named =
                    plugins::importRooms(library, {file}, installed());
                QCOMPARE(named.errors + named.warnings, QStringList(sentence));
                const plugins::ImportReport all =
                    plugins::importRooms(library, {project.path()}, installed());
                QCOMPARE(all.errors + all.warnings + all.passedOver, QStringList(sentence));
                QCOMPARE(library.rooms.size(), 1U);
                QFile::remove(file);
            }
        }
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
};

TEST_SUITE(SourcesTest, QCoreApplication);

#include "sources_test.moc"
