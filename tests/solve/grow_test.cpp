#include "solve/solving.h"
#include "support/floor_check.h"
#include "support/suite.h"

using namespace dungeon;
using namespace support;

class GrowTest : public QObject {
    Q_OBJECT

private slots:
    void anyRandomLibraryGrows() {
        for (Seed seed = 0; seed < 80; ++seed) {
            const Library library =
                withRecipe(randomLibrary(seed, randomTraits(seed)), growRecipe(25));
            QCOMPARE(solveSeeds(library, 5).problems, "");
        }
    }

    void everyKindOfDoorGetsJoined() {
        const Library library = withRecipe(randomLibrary(7, everyTrait(80)), growRecipe(60));
        const Solved solved = solveSeeds(library, 30);
        QCOMPARE(solved.problems, "");
        std::vector<Door> joined;
        for (const Floor& floor : solved.floors) {
            for (const Connection& connection : floor.connections) {
                const Room& room = library.rooms[floor.rooms[connection.rooms[0]].room];
                joined.push_back(room.doors[connection.doors[0]]);
            }
        }
        const auto seen = [&](auto test) { return std::ranges::any_of(joined, test); };
        QVERIFY(seen([](const Door& door) { return door.width > 1; }));
        QVERIFY(seen([](const Door& door) { return door.depth > 1; }));
        QVERIFY(seen([](const Door& door) { return door.isStrip(); }));
        QVERIFY(seen([](const Door& door) { return door.type == "iron"; }));
        QVERIFY(seen([](const Door& door) { return door.type == "plug"; }));
        QVERIFY(seen([](const Door& door) { return door.flow != Flow::Both; }));
    }

    void eachKeyHolds_data() {
        QTest::addColumn<QByteArray>("keys");
        for (const char* keys : {
                 R"("rooms": 1)",
                 R"("rooms": 2, "use": ["tag:dead-end"])",
                 R"("rooms": 400)",
                 R"("rooms": 20, "start": ["vault"], "use": ["tag:hall"])",
                 R"("rooms": 30, "order": "oldest")",
                 R"("rooms": 30, "order": "newest")",
                 R"("rooms": 40, "loops": 0)",
                 R"("rooms": 20, "loops": 3)",
                 R"("rooms": 60, "loops": [8, null])",
                 R"("rooms": 24, "bounds": [50, 40])",
                 R"("rooms": 20, "bounds": [250, 15])",
                 R"("rooms": 25, "gap": 1)",
                 R"("rooms": 20, "gap": 3, "loops": 1)",
                 R"("rooms": 20, "limits": [{"use": ["tag:special"], "count": 7}])",
                 R"("rooms": 20, "limits": [{"use": ["tag:dead-end"], "count": 0},
                                            {"use": ["room-0"], "count": [3, 4]}])",
                 R"("rooms": 20, "markers": [{"kind": "chest", "count": 9},
                                             {"kind": "enemy", "count": [0, 2]}])",
             }) {
            QTest::newRow(QByteArray(keys).simplified()) << QByteArray(keys);
        }
    }

    void eachKeyHolds() {
        QFETCH(const QByteArray, keys);
        for (Seed seed = 0; seed < 4; ++seed) {
            QCOMPARE(solveSeeds(withGrow(easyLibrary(seed), keys.data()), 8).problems, "");
        }
    }

    void aRangeOfRoomsIsUsedFromEndToEnd() {
        const Solved solved = solveSeeds(withGrow(easyLibrary(0), R"("rooms": [5, 8])"), 60);
        QCOMPARE(solved.problems, "");
        std::set<std::size_t> counts;
        for (const Floor& floor : solved.floors) {
            counts.insert(floor.rooms.size());
        }
        QCOMPARE(counts, (std::set<std::size_t>{5, 6, 7, 8}));
    }

    void minAndMaxHoldAgainstTheWeights() {
        Library library = withRecipe(easyLibrary(1), growRecipe(15));
        library.rooms[0].weight = 1000;
        library.rooms[0].max = 2;
        library.rooms[1].weight = 0.001;
        library.rooms[1].min = 4;
        library.rooms[2].max = 0;
        QCOMPARE(solveSeeds(library, 40).problems, "");
    }

    void deadEndsDoNotCloseTheLastBranch() {
        Library library = withRecipe(randomLibrary(0, {.rooms = 5}), growRecipe(50));
        library.rooms[0].weight = 0.001;
        QCOMPARE(solveSeeds(library, 30).problems, "");
    }

    void nothingIsWalledUpWhenEveryDoorIsRequired() {
        for (Seed seed = 0; seed < 4; ++seed) {
            Library library = withRecipe(easyLibrary(seed), growRecipe(seed == 0 ? 150 : 30));
            for (Room& room : library.rooms) {
                for (Door& door : room.doors) {
                    door.required = true;
                }
            }
            QCOMPARE(solveSeeds(library, 10).problems, "");
        }
    }

    void aFloorIsNeverLedAcrossADivide() {
        Library library = withRecipe(randomLibrary(0, {.rooms = 5}), growRecipe(20));
        library.rooms[0].cells[2] = "#####";
        library.rooms[0].doors = {{"n", {2, 0}, Facing::North},
                                  {"e", {4, 1}, Facing::East},
                                  {"s", {2, 4}, Facing::South},
                                  {"w", {0, 1}, Facing::West}};
        QCOMPARE(solveSeeds(library, 40).problems, "");
    }

    void aRoomMayStandInTheHoleOfARing() {
        const Room ring{
            .id = "ring",
            .cells = {"#######", "#.....#", "#######", "##   ##", "##   ##", "##   ##", "#######"},
            .doors = {{"in", {3, 2}, Facing::South}}};
        const Room core{
            .id = "core", .cells = {"###", "#.#", "###"}, .doors = {{"up", {1, 0}, Facing::North}}};
        const Solved solved = solveSeeds({.rooms = {ring, core}, .recipes = {growRecipe(2)}}, 4);
        QCOMPARE(solved.problems, "");
        QCOMPARE(solved.floors[0].size, (Size{7, 7}));
    }

    void aDraftWithErrorsStopsNoFloor() {
        Library library = easyLibrary(0);
        library.rooms[3].cells = {"..", "", "."};
        QVERIFY(failureOf(library).starts_with("refused:"));
        library.rooms[3].max = 0;
        QCOMPARE(solveSeeds(library, 3).problems, "");
    }
};

TEST_SUITE(GrowTest, QCoreApplication);
#include "grow_test.moc"
