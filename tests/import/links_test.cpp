#include "import/room_files.h"
#include "io/fixtures.h"
#include "support/suite.h"

#include <dungeon/audit.h>
#include <dungeon/solve.h>

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>

using namespace dungeon;
using namespace room_files;

namespace {

const QString publicSamples = PROJECT_SOURCE_DIR "/../shared/formats/samples/";

QByteArray hallMap(const Rows& rows = closedRoom(9, 7), double northDoor = 4) {
    const auto east = static_cast<double>(rows.first().size() - 1);
    return TiledMap{rows, object(R"(name="exit")", {northDoor, 0, 1, 1}) +
                              object(R"(name="exit")", {east, 3, 1, 1}) +
                              object(R"(name="exit")", {0, 3, 1, 1}) +
                              object(R"(name="hatch")", {4, 6, 1, 1})}
        .text();
}

/// The status, and all that it printed.
std::pair<int, std::string> runImport(const Project& project, const QString& arguments) {
    QProcess process;
    process.setWorkingDirectory(project.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationDirPath() + "/dungeon",
                  QProcess::splitCommand(arguments));
    return {process.waitForFinished() ? process.exitCode() : -1, process.readAll().toStdString()};
}

Library savedIn(const Project& project) {
    return loadLibrary(project.path("out.dungeon.json").toStdU16String());
}

/// The Godot samples are parts of projects. Each scene that they lack becomes an empty one.
void copyWithStandIns(const QString& from, const QString& to) {
    const auto made = [](const QString& file) {
        QDir().mkpath(QFileInfo(file).path());
        return file;
    };
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        QFile::copy(file, made(to + '/' + QDir(from).relativeFilePath(file)));
    }
    static const QRegularExpression missing("instances is missing: (.+)");
    for (bool lacksAny = true; std::exchange(lacksAny, false);) {
        for (const importing::SourceFile& file : importing::readSources({to}, installed())) {
            QFile scene(missing.match(file.error).captured(1));
            if (scene.fileName().startsWith(to) && !QFile::exists(made(scene.fileName())) &&
                scene.open(QIODevice::WriteOnly)) {
                scene.write("[gd_scene format=4]\n" + godot_tests::roomRoot);
                lacksAny = true;
            }
        }
    }
}

} // namespace

/// What becomes of imported rooms as their sources change, and the command.
class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void importingAgainChangesNothing() {
        Project project;
        project.write("room.tmx", hallMap());
        project.import();
        const std::string first = libraryText(project.library);
        project.library = parseLibrary(first, "saved");
        QVERIFY(project.import().added.empty() && project.report.changed.empty());
        QCOMPARE(libraryText(project.library), first);
    }

    void aChangedSourceKeepsWhatWasSetHere() {
        const auto pillared = [](int width) {
            Rows rows = closedRoom(width, 7);
            rows[5][6] = '#';
            return rows;
        };
        Project project;
        project.write("room.tmx", hallMap(pillared(9)));
        project.import();
        Room& room = project.room();
        room.id = "hall";
        room.tags = {"big"};
        room.weight = 3;
        room.doors[0].type = "iron";
        room.doors[0].required = true;
        room.doors.pop_back();
        room.doors.push_back({"mine", {2, 6}, Facing::South});
        room.markers = {{"chest", {2, 2}}};
        room.cells[4][2] = '#';
        project.library = parseLibrary(libraryText(project.library), "saved");

        project.write("room.tmx", hallMap(pillared(11), 7));
        QCOMPARE(project.follow().warnings, QStringList());
        const Room& hall = project.room("hall");
        QCOMPARE(doorsOf(hall), "north 7,0; east 10,3; south 2,6");
        QCOMPARE(
            cellsOf(hall),
            "#######+###/#.........#/#.........#/#.........+/#.#.......#/#.....#...#/##+########");
        QVERIFY(hall.tags == Selectors{"big"} && hall.weight == 3 && hall.markers.size() == 1);
        QVERIFY(hall.doors[0].id == "north" && hall.doors[0].type == "iron" &&
                hall.doors[0].required);
    }

    void aCellThatChangedInBothPlacesIsReported() {
        Project project;
        project.library.legend['~'] = {"water"};
        project.write("room.tmx", hallMap());
        project.import();
        project.room().cells[2][2] = project.room().cells[2][3] = '~';
        Rows rows = closedRoom(9, 7);
        rows[2][2] = '#';
        project.write("room.tmx", hallMap(rows));
        QCOMPARE(project.follow().warnings.size(), 1);
        QCOMPARE(project.room().cells[2], "#.#~....#");
    }

    void cellsThatWereAddedByHandAreKept() {
        Project project;
        project.write("room.tmx", hallMap());
        project.import();
        project.room().cells[1] += '#';
        Rows rows = closedRoom(9, 7);
        rows[2][2] = '#';
        project.write("room.tmx", hallMap(rows));
        project.follow();
        QCOMPARE(project.room().cells[1], "#.......##");
    }

    void contentsStayOnTheArtAsTheRoomGrowsLeft() {
        Project project;
        project.write("room.tmx", TiledMap{{"  ##.##", "  #...#", "  #...#", "  #####"}}.text());
        project.import();
        project.room().markers = {{"chest", {1, 2}}};
        project.room().doors[0].type = "iron";
        project.write("room.tmx", TiledMap{{"####.##", "#.....#", "#.....#", "#######"}}.text());
        project.follow();
        QCOMPARE(project.room().markers[0].at.x, 3);
        QCOMPARE(doorsOf(project.room()), "north 4,0");
        QCOMPARE(project.room().doors[0].type, "iron");
    }

    void contentsFollowTheDoorsAsTheMapIsResizedLeftAndUp() {
        Project project;
        project.write("room.tmx", TiledMap{{"##.##", "#...#", "#....", "#####"}}.text());
        project.import();
        project.room().markers = {{"chest", {1, 2}}};
        project.room().cells[1][3] = '#';
        project.write("room.tmx",
                      TiledMap{{"####.##", "#.....#", "#.....#", "#......", "#######"}}.text());
        QCOMPARE(project.follow().warnings, QStringList());
        QVERIFY((project.room().markers[0].at == Cell{3, 3}));
        QCOMPARE(project.room().cells[2], "#....##");
    }

    void aResizeThatShowsNoSideIsReported() {
        Project project;
        project.write("room.tmx", TiledMap{{"#####", "#....", "#####"}}.text());
        project.import();
        project.write("room.tmx", TiledMap{{"######", "#.....", "######"}}.text());
        QCOMPARE(project.follow().warnings, QStringList());
        project.room().markers = {{"chest", {1, 1}}};
        project.write("room.tmx", TiledMap{{"#######", "#......", "#######"}}.text());
        QVERIFY(project.follow().warnings.join(' ').contains("nothing shows on which side"));
    }

    void twoLostFilesOfOneNameAreNotLinkedToOne() {
        Project project;
        project.write("cave/start.tmx", hallMap());
        project.write("crypt/start.tmx", hallMap(closedRoom(11, 7)));
        project.import();
        std::vector<Room> before = project.library.rooms;
        before[0].source->isLost = before[1].source->isLost = true;
        QDir(project.path("crypt")).removeRecursively();
        QDir().rename(project.path("cave"), project.path("caves"));
        QVERIFY(project.import().warnings.join(' ').contains("crypt/start.tmx: there is no such"));
        for (const Room& room : before) {
            QCOMPARE(project.room(room.id).source->file, room.source->file);
            QCOMPARE(cellsOf(project.room(room.id)), cellsOf(room));
        }
    }

    void exportedFloorsAreNotImportedAsRooms() {
        Project project;
        project.write("project.godot", "");
        project.write("room.tmx", hallMap());
        runImport(project, "import . -o out.dungeon.json");
        for (const char* ending : {"tmx", "tmj", "ldtk", "tscn"}) {
            QCOMPARE(
                runImport(project, "generate out.dungeon.json -o floor." + QString(ending)).first,
                0);
        }
        QCOMPARE(runImport(project, "import . -o out.dungeon.json").first, 0);
        QCOMPARE(savedIn(project).rooms.size(), 1);
    }

    void commandsTellOfChangedAndBrokenSources() {
        Project project;
        project.write("room.tmx", hallMap().replace("hatch", "exit"));
        runImport(project, "import . -o out.dungeon.json");
        QCOMPARE(runImport(project, "audit out.dungeon.json --strict").first, 0);
        project.write("room.tmx", hallMap());
        VERIFY_HAS(runImport(project, "generate out.dungeon.json -o floor.txt").second,
                   "Update it with 'dungeon import");
        project.write("room.tmx", hallMap().left(300));
        const auto [status, printed] = runImport(project, "audit out.dungeon.json --strict");
        QCOMPARE(status, 1);
        VERIFY_HAS(printed, "[source-unread]");
        QCOMPARE(runImport(project, "generate out.dungeon.json -o stale.txt").first, 2);
        QVERIFY(!QFile::exists(project.path("stale.txt")));
        QFile::remove(project.path("room.tmx"));
        QCOMPARE(runImport(project, "generate out.dungeon.json -o stale.txt").first, 0);
    }

    void importingAgainKeepsComments() {
        Project project;
        project.write("room.tmx", hallMap().replace("hatch", "exit"));
        runImport(project, "import room.tmx -o out.dungeon.json");
        const auto saved = [&] {
            return readFile(project.path("out.dungeon.json").toStdU16String(), 1 << 20);
        };
        const std::string commented =
            fixtures::replaced(saved(), "\"cells\": [", "\"cells\": [ // Mine.");
        project.write("out.dungeon.json", commented.c_str());
        project.write("room.tmx", hallMap());
        QCOMPARE(runImport(project, "import -o out.dungeon.json").first, 0);
        QVERIFY(saved() != commented);
        VERIFY_HAS(saved(), "\"cells\": [ // Mine.\n");
    }

    void aBrokenOrMissingSourceLeavesTheRoom() {
        Project project;
        project.write("room.tmx", hallMap());
        project.import();
        Library before = project.library;
        before.rooms[0].source->isLost = true;
        project.write("room.tmx", hallMap().left(300));
        QVERIFY(project.follow().errors.join(' ').contains("room.tmx: line "));
        QFile::remove(project.path("room.tmx"));
        QVERIFY(project.follow().errors.join(' ').endsWith("room.tmx: there is no such file"));
        QVERIFY(project.library == before);
    }

    void aMovedSourceIsLinkedAgain() {
        Project project;
        project.write("room.tmx", hallMap());
        project.import();
        QFile::remove(project.path("room.tmx"));
        const QString moved = project.write("halls/room.tmx", hallMap());
        QVERIFY(project.import().added.empty());
        QCOMPARE(project.room().source->file, moved.toStdString());
        QCOMPARE(project.report.errors, QStringList());
        QCOMPARE(project.report.warnings.size(), 1);
        QVERIFY(project.report.warnings.first().endsWith("halls/tiles.png is missing"));
    }

    void theCommandPrintsAndStoresItsChoices() {
        Project project;
        project.write("room.tmx", hallMap());
        const auto [status, printed] = runImport(project, "import room.tmx -o out.dungeon.json");
        QCOMPARE(status, 0);
        VERIFY_HAS(printed, "--doors object:exit");
        VERIFY_HAS(printed, "--walls layer:Walls");
        QCOMPARE(runImport(project, "generate out.dungeon.json -o floor.tmx").first, 0);

        QCOMPARE(runImport(project, "import -o out.dungeon.json --doors object:hatch").first, 0);
        project.write("other.tmx", hallMap());
        VERIFY_HAS(runImport(project, "import . -o out.dungeon.json").second, "1 room added");
        for (const Room& room : savedIn(project).rooms) {
            QCOMPARE(doorsOf(room), "south 4,6");
        }
        runImport(project, "import -o out.dungeon.json --guess --dry-run");
        QCOMPARE(savedIn(project).rooms[0].doors.size(), 1);
        runImport(project, "import -o out.dungeon.json --guess");
        QCOMPARE(savedIn(project).rooms[0].doors.size(), 3);
    }

    void theCommandSaysWhatCouldBeDoors() {
        Project project;
        project.write("room.tmx", hallMap().replace("exit", "way"));
        const auto printed = runImport(project, "import room.tmx -o out.dungeon.json").second;
        VERIFY_HAS(printed, "No doors were found");
        VERIFY_HAS(printed, "'object:way'");
    }

    void theCommandRefusesWithTheReason() {
        Project project;
        project.write("room.tmx", hallMap());
        project.write("slanted.tmx", hallMap().replace("orthogonal", "isometric"));
        project.write("old.tscn",
                      "[gd_scene load_steps=2 format=2]\n[node name=\"A\" type=\"Node2D\"]\n");
        for (const auto& [arguments, reason] :
             {std::pair{"slanted.tmx", "isometric"},
              {"old.tscn", "Godot 3"},
              {"room.tmx old.tscn", "nothing was written"},
              {"gone.tmx", "no such file"},
              {"tiles.png", "this kind of file"},
              {"room.tmx --doors hatch", "object:NAME"},
              {"room.tmx --doors object:hach", "nothing in these rooms"}}) {
            const auto [status, printed] =
                runImport(project, "import -o out.dungeon.json " + QString(arguments));
            QCOMPARE(status, 2);
            VERIFY_HAS(printed, reason);
            QVERIFY(!QFile::exists(project.path("out.dungeon.json")));
        }
    }

    void publicSamplesImport_data() {
        QTest::addColumn<QString>("doorCounts");
        for (const auto& [path, counts] : {std::pair{"godot/edgar-godot", "2"},
                                           {"godot/guara", "4 4"},
                                           {"godot/heartbeast", "2"},
                                           {"godot/maniamap", "8 12"},
                                           {"godot/secret-emotion", "1"},
                                           {"godot/tiny-wizard", "4 4"},
                                           {"tiled/edgar-godot", "2"},
                                           {"ldtk/Typical_2D_platformer_example.ldtk", "4 1 1 1"},
                                           {"ldtk/Typical_TopDown_example.ldtk", "2 1 1"}}) {
            QTest::newRow(path) << counts;
        }
    }

    void publicSamplesImport() {
        if (!QFile::exists(publicSamples)) {
            QSKIP("The public samples are not here.");
        }
        const QTemporaryDir copy;
        QString sample = publicSamples + QTest::currentDataTag();
        if (sample.contains("/godot/")) {
            copyWithStandIns(sample, copy.path());
            sample = copy.path();
        }
        Library library;
        QCOMPARE(plugins::importRooms(library, {sample}, installed()).errors, QStringList());
        QStringList counts;
        for (const Room& room : library.rooms) {
            counts << QString::number(room.doors.size());
        }
        QTEST(counts.join(' '), "doorCounts");
        QCOMPARE(tally(audit(library)).errors, 0);
    }

    void aWorldGrowsFromGridVania() {
        if (!QFile::exists(publicSamples)) {
            QSKIP("The public samples are not here.");
        }
        const auto library = std::make_shared<Library>(plugins::libraryForImport());
        plugins::importRooms(*library, {publicSamples + "ldtk/WorldMap_GridVania_layout.ldtk"},
                             installed());
        QCOMPARE(library->rooms.size(), 21);
        Solver solver(Plan(library, 0));
        for (Seed seed = 1; seed <= 20; ++seed) {
            QVERIFY(solver.solve(seed));
            QCOMPARE(solver.floor().rooms.size(), 12);
        }
    }
};

TEST_SUITE(LinksTest, QCoreApplication);

#include "links_test.moc"
