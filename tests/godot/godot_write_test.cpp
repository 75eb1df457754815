#include "api/export.h"
#include "art/art_painter.h"
#include "art/fixtures.h"
#include "godot/rooms.h"
#include "import/import.h"
#include "support/engines.h"
#include "support/suite.h"
#include "tiled/tiled_floors.h"

#include <dungeon/solve.h>

#include <QDirIterator>
#include <QProcess>

using namespace dungeon;
using namespace dungeon::plugins;
using namespace godot_tests;

namespace {

const QString awkward = "a \"b\" \\ [node name=\"x\"]\n%c/d: é. @e";

QString exportTo(const QString& file, const Library& library, const Floor& floor) {
    QDir().mkpath(QFileInfo(file).path());
    const char* name = file.endsWith(".json") ? "json" : "godot";
    return exportFloor(format(name), library, floor, {.pattern = file}).error;
}

std::string textIn(const QString& file) {
    return readFile(file.toStdU16String(), maxima::floorBytes);
}

Floor solvedFloor(const Library& library, int recipe = 0) {
    Solver solver(Plan(std::make_shared<const Library>(library), recipe));
    if (!solver.solve(1)) {
        throw std::runtime_error(solver.failure().message());
    }
    return solver.floor();
}

/// Each room is used, and they turn and mirror.
Library importedLibrary(const QString& folder) {
    Library library = libraryForImport();
    const ImportReport report = importRooms(library, {folder}, Registry());
    if (!report.errors.empty()) {
        throw std::runtime_error(report.errors.join('\n').toStdString());
    }
    library.turns = {0, 90, 180, 270};
    library.mirror = true;
    library.recipes[0].method = GrowMethod{.rooms = {36, 36}};
    for (Room& room : library.rooms) {
        room.min = 3;
    }
    return library;
}

Library sampleNamed(const std::string& name) {
    return loadLibrary(PROJECT_SOURCE_DIR "/resources/samples/" + name + ".dungeon.json");
}

int recipeNamed(const Library& library, std::string_view id) {
    return static_cast<int>(std::ranges::find(library.recipes, id, &Recipe::id) -
                            library.recipes.begin());
}

Library awkwardLibrary() {
    Library library = fixtures::pairLibrary();
    const std::string text = awkward.toStdString();
    library.legend['~'].name = library.recipes[0].id = text;
    Room& room = library.rooms[0];
    room.id = room.doors[0].id = room.markers[0].kind = text;
    room.tags = {text, "x,y"};
    room.properties = {{text, text}, {"seed", 0.5}, {"loot", RawJson{"{\"a\": [1, null]}"}}};
    return library;
}

/// The first few pixels that differ by more than rounding.
QString pixelsApart(const QImage& theirs, const QImage& ours) {
    if (theirs.size() != ours.size() || ours.isNull()) {
        return "the sizes differ";
    }
    QStringList pixels;
    Box::of({}, {ours.width(), ours.height()}).forEachCell([&](Cell at) {
        const QRgb a = theirs.pixel(at.x, at.y);
        const QRgb b = ours.pixel(at.x, at.y);
        const auto differs = [&](unsigned shift) {
            return std::abs(qBlue(a >> shift) - qBlue(b >> shift)) > 3;
        };
        if (std::ranges::any_of(std::array{0U, 8U, 16U, 24U}, differs) && pixels.size() < 6) {
            pixels << QString::asprintf("%d,%d: %x, not %x", at.x, at.y, a, b);
        }
    });
    return pixels.join("; ");
}

} // namespace

class GodotWriteTest : public QObject {
    Q_OBJECT

    void copyIn(const QString& folder, const QStringList& names = {}) const {
        for (QDirIterator files(folder, names, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            m_project.write(QDir(folder).relativeFilePath(file),
                            QByteArray::fromStdString(textIn(file)));
        }
    }

    void addFloor(const QString& name, const Library& library, const Floor& floor) {
        saveLibrary(library, m_project.path(name + ".dungeon.json").toStdU16String());
        for (const char* ending : {".tscn", ".json"}) {
            QCOMPARE(exportTo(m_project.path("made/" + name + ending), library, floor), "");
        }
    }

    void addPicture(const QString& name, const SourceRoom& source) {
        const auto [library, floor] = tiled_files::EightWays(source);
        QCOMPARE(exportTo(m_project.path("made/" + name + ".tscn"), library, floor), "");
        m_pictures["made/" + name + ".tscn"] = artImage(composeFloor(library, floor), floor.size);
    }

    /// What Godot prints. It has a home of its own.
    std::string runGodot(QStringList arguments, bool draws = false) const {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            variables.insert(name, m_outside.qtPath());
        }
        arguments = QStringList{m_godot, "--path", m_project.path(), "--no-header"} +
                    (draws ? QStringList{"--audio-driver", "Dummy", "--display-driver", "x11"}
                           : QStringList("--headless")) +
                    arguments;
        if (draws) {
            arguments = QStringList{"xvfb-run", "--auto-servernum"} + arguments;
        }
        QProcess godot;
        godot.setProcessEnvironment(variables);
        godot.setProcessChannelMode(QProcess::MergedChannels);
        godot.start(arguments.front(), arguments.mid(1));
        const bool isDone = godot.waitForFinished(120000) && godot.exitCode() == 0 &&
                            godot.exitStatus() == QProcess::NormalExit;
        return godot.readAll().toStdString() + (isDone ? "" : "ERROR: Godot failed");
    }

    /// A script that fails never quits by itself.
    std::string runScript(const QString& name, const QStringList& arguments,
                          bool draws = false) const {
        return runGodot(
            QStringList{"--fixed-fps", "60", "--quit-after", "200", "--script", name, "--"} +
                arguments,
            draws);
    }

    static bool isClean(const std::string& printed) {
        return !printed.contains("ERROR") && !printed.contains("WARNING");
    }

    QString m_godot = support::engine("godot");
    GodotProject m_project;
    fixtures::Scratch m_outside;
    std::map<QString, QImage> m_pictures;

private slots:
    /// All is exported first, as Godot takes seconds to import a project's pictures.
    void initTestCase() {
        copyIn(PROJECT_SOURCE_DIR "/plugins/godot/demo");
        copyIn(PROJECT_SOURCE_DIR "/tests/godot", {"*.gd"});

        Library crypt = sampleNamed("crypt");
        const Floor quest = solvedFloor(crypt, recipeNamed(crypt, "quest"));
        addFloor("drawn", crypt, quest);
        // Their tiles have no collision.
        for (Room& room : crypt.rooms) {
            std::ranges::for_each(room.cells, [&](std::string& row) {
                std::ranges::replace(row, doorCell, floorCell);
            });
            art_fixtures::link(room, art_fixtures::paintedSource(room, {5, -2}), {5, -2});
        }
        addFloor("foreign", crypt, quest);
        Library mine = sampleNamed("mine"); // Its ladders go through hatches.
        mine.tileset.clear();
        addFloor("mine", mine, solvedFloor(mine));
        const Library warren = sampleNamed("warren");
        addFloor("rolled", warren, solvedFloor(warren, recipeNamed(warren, "separate")));
        addFloor("dug", warren, solvedFloor(warren, recipeNamed(warren, "drawn")));
        Floor pair = fixtures::pairFloor();
        pair.seed = pair.rooms[0].seed = (Seed{1} << 53U) - 1;
        addFloor("awkward", awkwardLibrary(), pair);

        writeRooms(m_project, "rooms");
        const Library scenes = importedLibrary(m_project.path("rooms"));
        QCOMPARE(scenes.rooms.size(), 9);
        addFloor("scenes", scenes, solvedFloor(scenes));
        Library apart = scenes;
        apart.recipes[0].method =
            CarvedMethod{.course = {.rooms = {27, 27}}, .size = Size{120, 120}, .padding = 4};
        addFloor("apart", apart, solvedFloor(apart));
        writeRooms(m_project, "large", "scale = Vector2(2, 2)\nposition = Vector2(64, 0)\n");
        Library mixed = importedLibrary(m_project.path("large"));
        Room& drawn = mixed.rooms.emplace_back(mixed.rooms.front());
        drawn.id = "drawn";
        drawn.source.reset();
        addFloor("mixed", mixed, solvedFloor(mixed));

        const QString busy = tiled_files::writeBusyMap(m_outside);
        addPicture("busy", tiled_files::roomIn(tiled_files::readTiled(busy)));
        SourceRoom other = tiled_files::foreignRoom(m_outside);
        other.tilesets.push_back(art_fixtures::noiseTileset("odd", {5, 7}, {1, -2}));
        other.layers.push_back({.name = "Odd", .tiles = {{{2, 0}, {2, 3}}}});
        addPicture("other", other);

        const fixtures::Scratch emptied;
        const auto [lost, lostFloor] = tiled_files::EightWays(tiled_files::foreignRoom(emptied));
        QVERIFY(QFile::remove(emptied.qtPath("sheet.png")));
        QCOMPARE(exportTo(m_project.path("made/lost.tscn"), lost, lostFloor), "");

        if (!m_godot.isEmpty()) {
            const std::string printed = runGodot({"--import"});
            QVERIFY2(!printed.contains("ERROR"), printed.c_str());
        }
    }

    void aBodyWalksTheFloor_data() {
        QTest::addColumn<bool>("hasScenes");
        QTest::addColumn<bool>("doorNodesMeet");
        for (const char* name : {"drawn", "mine", "foreign", "awkward", "rolled", "dug"}) {
            QTest::newRow(name) << false << false;
        }
        QTest::newRow("scenes") << true << true;
        QTest::newRow("mixed") << true << true;
        QTest::newRow("apart") << true << false;
    }

    /// Both as it is exported, and as the add-on builds it.
    void aBodyWalksTheFloor() {
        QFETCH(bool, hasScenes);
        QFETCH(bool, doorNodesMeet);
        if (m_godot.isEmpty()) {
            QSKIP("There is no Godot.");
        }
        const QString name = QTest::currentDataTag();
        const std::string printed =
            runScript("check_floor.gd",
                      QStringList{"res://made/" + name + ".json", "made/" + name + ".tscn"} +
                          QStringList(hasScenes ? 1 : 0, "res://" + name + ".dungeon.json"));
        QVERIFY2(isClean(printed), printed.c_str());
        const QRegularExpression both(
            QString("exported(: walked [1-9]\\d* cells; %1 pairs.*\\n)built\\1")
                .arg(doorNodesMeet ? R"(\d\d)" : "0"));
        QVERIFY2(both.match(QString::fromStdString(printed)).hasMatch(), printed.c_str());
    }

    void godotDrawsAllEightOrientationsAsWeDo() {
        if (m_godot.isEmpty() || QStandardPaths::findExecutable("xvfb-run").isEmpty()) {
            QSKIP("There is no Godot, or no xvfb-run.");
        }
        const std::string printed = runScript("draw_scene.gd", QMap(m_pictures).keys(), true);
        QVERIFY2(!printed.contains("ERROR"), printed.c_str());
        for (const auto& [scene, ours] : m_pictures) {
            QImage theirs(m_project.path(scene + ".png"));
            QVERIFY2(!theirs.isNull(), printed.c_str());
            theirs.reinterpretAsFormat(ours.format()); // A viewport's colours are premultiplied.
            QCOMPARE(scene + pixelsApart(theirs, ours), scene);
        }
    }

    void objectsKeepTheirProperties() {
        if (m_godot.isEmpty()) {
            QSKIP("There is no Godot.");
        }
        const std::string printed = runScript("check_objects.gd", {"made/busy.tscn"});
        QVERIFY2(isClean(printed), printed.c_str());
        for (const char* line :
             {"lever: Marker2D (4.0, 6.0) [&\"Switch\"]", "lever.opens = &\"pit\"",
              "lever.nothing = NodePath(\"\")", "lever.speed = 2.0", "lever.uses = -3",
              "lever.on = true", "lever.glow = Color(0.066667, 0.133333, 0.2, 0.501961)",
              "lever.note = \"two <lines>|& \\\"quotes\\\" é\"", "art/click.ogg\"",
              "lever.loot = {|\"gold\": 5,|\"odds\": [0.5]|}",
              "\"springs\": NodePath(\"../../../Art/Logic/pit\")", "pit: Area2D (16.0, 12.0)",
              "path: Path2D (8.0, 8.0)", "sign: Label", "large: Sprite2D"}) {
            VERIFY_HAS(printed, line);
        }
    }

    void aMissingPictureDoesNotStopTheScene() {
        if (m_godot.isEmpty()) {
            QSKIP("There is no Godot.");
        }
        const std::string printed = runScript("check_objects.gd", {"made/lost.tscn"});
        QVERIFY2(isClean(printed), printed.c_str());
        VERIFY_HAS(printed, "guard.patrol = [Vector2(4, 2)]");
    }

    void theDemoPlaysAndBadFilesAreExplained() {
        if (m_godot.isEmpty()) {
            QSKIP("There is no Godot.");
        }
        const std::string good = textIn(m_project.path("made/awkward.json"));
        const std::vector<std::pair<std::string, std::string>> faults{
            {good.substr(0, 60), "line 4: "},
            {textIn(m_project.path("awkward.dungeon.json")), "this is not a dungeon-floor file"},
            {fixtures::replaced(good, "\"turn\": 0", "\"turn\": 45"),
             "rooms[0].turn: this must be 0,"},
            {fixtures::replaced(good, "\"room\": 0", "\"room\": 9"),
             "doors[0].room: 9 is no index"},
            {fixtures::replaced(good, "\"size\": [10, 4]", "\"size\": 3"),
             "size: this must be a list"},
            {fixtures::replaced(good, "\"cells\"", "\"none\""),
             "it was written without its cells"}};
        for (int index = 0; const auto& fault : faults) {
            m_project.write(QString("trials/bad%1.txt").arg(index++), fault.first.c_str());
        }
        m_project.write("trials/with a mark.txt", ("\uFEFF" + good).c_str());
        Library scenes = loadLibrary(m_project.path("scenes.dungeon.json").toStdU16String());
        const auto textOf = [&](const Library& library) {
            const QString file = m_project.write("libraries/moved.txt", "");
            saveLibrary(library, file.toStdU16String());
            return QByteArray::fromStdString(textIn(file));
        };
        m_project.write("libraries/edited.txt",
                        "// A \"note\n" +
                            textOf(scenes)
                                .replace("\"rooms\"", "/* // */ \"Rooms\"")
                                .replace("\"facing\": \"north\"", "\"Facing\": \"North\""));
        Door& door = scenes.rooms[0].doors[0];
        door.at = door.at + Cell{1, 1};
        textOf(scenes);
        const std::string printed = runScript("check_demo.gd", {});
        QVERIFY2(isClean(printed), printed.c_str());
        VERIFY_HAS(printed, "edited.txt gives []");
        VERIFY_HAS(printed, "moved.txt: the doors of '" + scenes.rooms[0].id + "' have changed");
        VERIFY_HAS(printed, "0 of 2 locks left: quest");
        const QString all = QString::fromStdString(printed);
        QCOMPARE(all.count("reached the goal"),
                 QDir(m_project.path("floors")).entryList({"*.json"}).size());
        for (std::size_t index = 0; index < faults.size(); ++index) {
            VERIFY_HAS(printed, "bad" + std::to_string(index) + ".txt: " + faults[index].second);
        }
        VERIFY_HAS(printed, "absent.json: there is no such file; kept: true");
        VERIFY_HAS(printed, "kept: true\n; kept: false");
    }

    /// The test above loads every script, so this makes it their type check.
    void untypedScriptsAreErrors() {
        if (m_godot.isEmpty()) {
            QSKIP("There is no Godot.");
        }
        const QString file = m_project.write("addons/untyped.gd", "var count = 1\n");
        VERIFY_HAS(runGodot({"--check-only", "--script", "addons/untyped.gd"}),
                   "Warning treated as error");
        QVERIFY(QFile::remove(file));
    }

    void pathsAreRelative() {
        VERIFY_HAS(textIn(m_project.path("made/scenes.tscn")), "path=\"../rooms/gaps.tscn\"");
        for (const char* name : {"drawn", "scenes", "mixed", "other"}) {
            const std::string text = textIn(m_project.path(QString("made/%1.tscn").arg(name)));
            QVERIFY2(!text.contains("path=\"/") && !text.contains("path=\"../../"), name);
        }
    }

    void onlyPicturesThatGodotCannotReachAreCopied() {
        const fixtures::Scratch folder;
        const auto [library, floor] = tiled_files::EightWays(tiled_files::foreignRoom(folder));
        const auto pictureIn = [&](const QString& file) {
            const QString error = exportTo(folder.qtPath(file), library, floor);
            return error.toStdString() + textIn(folder.qtPath(file));
        };
        VERIFY_HAS(pictureIn("floor.tscn"), "path=\"sheet.png\"");
        VERIFY_HAS(pictureIn("out/floor.tscn"), "path=\"sheet-");
        folder.write("project.godot", "");
        VERIFY_HAS(pictureIn("out/floor.tscn"), "path=\"../sheet.png\"");
    }

    void scenesAreNamedAsTheirProjectKnowsThem() {
        const Library library = importedLibrary(m_project.path("rooms"));
        const Floor floor = solvedFloor(library);
        const fixtures::Scratch folder;
        QCOMPARE(exportTo(folder.qtPath("floor.tscn"), library, floor), "");
        VERIFY_HAS(folder.read("floor.tscn"), "path=\"res://rooms/gaps.tscn\"");
        folder.write("project.godot", "");
        VERIFY_HAS(exportTo(folder.qtPath("floor.tscn"), library, floor).toStdString(),
                   "is outside the Godot project");
    }

    void aFloorPastGodotsCellsIsRefused() {
        Floor floor = fixtures::pairFloor();
        floor.size.width = 32770;
        floor.rooms.push_back({.room = 1, .at = {32767, 0}, .size = {3, 3}});
        VERIFY_HAS(
            exportTo(m_outside.qtPath("wide.tscn"), fixtures::pairLibrary(), floor).toStdString(),
            "at most 32,768");
    }
};

TEST_SUITE(GodotWriteTest, QCoreApplication);

#include "godot_write_test.moc"
