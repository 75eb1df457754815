#include "solve/solving.h"
#include "support/dice.h"
#include "support/floor_check.h"
#include "support/random_recipe.h"
#include "support/suite.h"
#include "support/text.h"

#include <dungeon/audit.h>
#include <dungeon/io.h>
#include <dungeon/sweep.h>

#include <QRegularExpression>

#include <sstream>

using namespace dungeon;
using namespace support;

namespace {

constexpr std::array everyCarving{Carving::Scatter, Carving::Bsp, Carving::Separate,
                                  Carving::Slots};

Library plainCarving(int padding) {
    return withCarved({}, "scatter",
                      R"("rooms": [1, 11], "size": [22, 22], "room_size": [3, 6], "padding": )" +
                          std::to_string(padding));
}

/// The keys, with a grid of 6 by 5 if the method needs one.
Library carvedBy(Carving carving, const Library& library, const std::string& keys) {
    return withCarved(library, nameOf(carving),
                      keys + (carving == Carving::Slots ? R"(, "slots": [6, 5])" : ""));
}

double meanOf(const std::vector<Floor>& floors, auto measure) {
    double total = 0;
    for (const Floor& floor : floors) {
        total += measure(floor);
    }
    return total / static_cast<double>(floors.size());
}

double meanRoomArea(const Floor& floor) {
    double area = 0;
    for (const PlacedRoom& room : floor.rooms) {
        area += room.size.width * room.size.height;
    }
    return area / static_cast<double>(floor.rooms.size());
}

int bendsIn(const Floor& floor) {
    int bends = 0;
    for (const Route& route : floor.routes) {
        for (std::size_t index = 2; index < route.path.size(); ++index) {
            const auto& path = route.path;
            bends += path[index] - path[index - 1] != path[index - 1] - path[index - 2] ? 1 : 0;
        }
    }
    return bends;
}

} // namespace

class CarveTest : public QObject {
    Q_OBJECT

private slots:
    void scatterGivesTheKnownFigures() {
        for (const auto& [padding, rooms] : {std::pair(0, 10.4), {1, 7.87}, {2, 6.0}}) {
            const SweepReport report = sweep(planOf(plainCarving(padding)), {.last = 5000});
            QCOMPARE(report.succeeded, 5000);
            QCOMPARE_LT(std::abs(report.spread(Measure::Rooms).mean - rooms), 0.07);
            if (padding == 1) {
                QCOMPARE(qRound(static_cast<double>(report.effort.tries) / 5000), 66);
                QCOMPARE(qRound(static_cast<double>(report.effort.rejected) / 5000), 58);
            }
        }
    }

    void triesAreCountedForNoMoreRoomsThanTheMapHasCells() {
        Solver solver(planOf(withCarved(
            {}, "scatter", R"("rooms": [1, 100000], "size": [22, 22], "room_size": [3, 6])")));
        QVERIFY(solver.solve(1));
        QCOMPARE(solver.effort().tries, 6 * 20 * 20);
    }

    void theTraceNamesTheRoomThatEachRejectedBoxHit() {
        const Library library = plainCarving(1);
        Solver solver(planOf(library));
        Trace trace;
        QVERIFY(solver.solve(3, {&trace}));
        QCOMPARE(trace.padding, 1);
        QCOMPARE(std::ssize(trace.tries), solver.effort().tries);
        int near = 0;
        for (int index = 0; index < std::ssize(trace.tries); ++index) {
            const Try& attempt = trace.tries[index];
            if (attempt.outcome == Try::Outcome::Kept) {
                QVERIFY(std::ranges::contains(solver.floor().rooms, attempt.box, &PlacedRoom::box));
                continue;
            }
            QVERIFY(attempt.hit < index &&
                    trace.tries.at(attempt.hit).outcome == Try::Outcome::Kept);
            const auto meets = [&](const Box& box) {
                bool isMet = false;
                trace.tries[attempt.hit].box.forEachCell(
                    [&](Cell cell) { isMet = isMet || box.contains(cell); });
                return isMet;
            };
            QVERIFY(meets(attempt.box.grown(1)));
            QCOMPARE(attempt.outcome == Try::Outcome::Overlaps, meets(attempt.box));
            near += describe(library, trace, index)
                        .contains("nearer than the padding of 1 to a room of");
        }
        QVERIFY(near > 0);
    }

    void randomRecipesGiveSoundFloors_data() {
        QTest::addColumn<bool>("isRolled");
        QTest::newRow("rolled") << true;
        QTest::newRow("drawn") << false;
    }

    void randomRecipesGiveSoundFloors() {
        QFETCH(const bool, isRolled);
        const int recipes = isRolled ? 400 : 120;
        QString failures;
        int failed = 0;
        for (int seed = 0; seed < recipes; ++seed) {
            Dice dice(seed);
            Recipe recipe{"carved", randomCarving(dice, isRolled)};
            if (isRolled && dice.oneIn(2)) {
                recipe.markers = {{"chest", {1, 3}}, {"enemy", {2, unlimited}}};
            }
            const Library library =
                withRecipe(isRolled ? Library{} : randomLibrary(seed, randomTraits(seed)), recipe);
            Solver solver(planOf(library));
            if (!solver.solve(seed)) {
                ++failed;
                failures += QString("%1: %2\n").arg(seed).arg(solver.failure().message().c_str());
                continue;
            }
            const Floor& floor = solver.floor();
            const Faults faults = plainFaults(library, floor);
            QVERIFY2(faults.empty(), qPrintable(QString::number(seed) + ": " + lines(faults)));
            QVERIFY2(floorCells(library, floor) == PlainFloor(library, floor).rows(),
                     qPrintable(QString::number(seed)));
            std::ostringstream saved;
            writeFloor(saved, library, floor, true);
            QCOMPARE(lines(verifyFloorText(library, saved.str(), "saved")), "");
        }
        QVERIFY2(failed <= recipes / 50, qPrintable(failures));
    }

    void largeFloorsAreSound() {
        for (const Carving carving : everyCarving) {
            const Library library = withCarved(
                sampleLibrary("warren"), nameOf(carving),
                R"("rooms": 300, "size": [382, 382], "padding": 3, "locks": 3, )"
                R"("start": "sinkhole", "goal": "queens-den", "loops": [9, 20])" +
                    std::string(carving == Carving::Slots ? R"(, "slots": [20, 20])" : ""));
            QCOMPARE(solveSeeds(library, 1).problems, "");
        }
    }

    void specialRoomsKeepTheirRules() {
        for (const Carving carving : everyCarving) {
            const Library library = carvedBy(carving, sampleLibrary("crypt"), R"(
                "rooms": [18, 22], "size": [116, 97], "padding": 3, "start": ["entrance"],
                "goal": ["throne-room"], "main_path": [7, 10], "locks": 2, "loops": [1, 4],
                "no_repeat": true, "markers": [{"kind": "chest", "count": 3}],
                "limits": [{"use": ["shop"], "count": 1}, {"use": ["treasury"], "count": 1}],
                "rules": [{"use": ["shop"], "depth": [2, 5], "not_beside": ["cistern"]},
                          {"use": ["treasury"], "main_path": false, "dead_end": true}])");
            QCOMPARE(solveSeeds(library, 12).problems, "");
            const Library farthest = carvedBy(carving, sampleLibrary("crypt"), R"(
                "rooms": 20, "size": [116, 97], "padding": 2, "start": ["entrance"],
                "limits": [{"use": ["shrine"], "count": 1}, {"use": ["cistern"], "count": 1}],
                "rules": [{"use": ["shrine"], "depth": "farthest"},
                          {"use": ["cistern"], "main_path": true}])");
            QCOMPARE(solveSeeds(farthest, 12).problems, "");
        }
    }

    void doorsOfOtherTypesAndFlowsAreHonoured() {
        for (const Carving carving : everyCarving) {
            const Library library = carvedBy(carving, sampleLibrary("mine"), R"(
                "rooms": 16, "size": [152, 82], "padding": 3, "start": ["pithead"],
                "limits": [{"use": ["rotten-floor"], "count": 1}])");
            const Solved solved = solveSeeds(library, 10);
            QCOMPARE(solved.problems, "");
            QCOMPARE(timesUsed(library, solved.floors.front(), "rotten-floor"), 1);
        }
    }

    void requiredDoorsMakeNoMoreLoopsThanAsked() {
        Library sealed = sampleLibrary("warren");
        for (Room& room : sealed.rooms) {
            room.max = unlimited;
            for (Door& door : room.doors) {
                door.required = true;
            }
        }
        for (const Carving carving : everyCarving) {
            const Library library =
                carvedBy(carving, sealed,
                         R"("rooms": 14, "size": [116, 97], "padding": 4, "loops": [0, 2])");
            QCOMPARE(solveSeeds(library, 3).problems, "");
        }
    }

    void roomsThatFillTheirSlotsJoinDoorToDoor() {
        const Library library = sampleLibrary("warren");
        const Solved solved = solveSeeds(library, 20, indexOf(library.recipes, "door-to-door"));
        QCOMPARE(solved.problems, "");
        for (const Floor& floor : solved.floors) {
            QVERIFY(floor.corridors.empty());
        }
    }

    void drawnRoomsTurnTheirDoorsToEachOther() {
        const Room cell{.id = "cell",
                        .cells = {"#####", "#...#", "#...#", "#...#", "#####"},
                        .doors = {{"0", {2, 0}, Facing::North}}};
        const Library roomy =
            withCarved({.turns = {0, 90, 180, 270}, .rooms = {cell}}, "slots",
                       R"("rooms": 2, "size": [42, 22], "slots": [2, 1], "padding": 12)");
        const Solved solved = solveSeeds(roomy, 20);
        QCOMPARE(solved.problems, "");
        for (const Floor& floor : solved.floors) {
            QVERIFY(floor.connections[0].facing != Facing::West &&
                    floor.routes[0].facing != Facing::East);
        }
    }

    void theWayThroughSlotsCrossesTheGrid() {
        const Solved solved = solveSeeds(
            withCarved({}, "slots",
                       R"("rooms": 12, "size": [42, 42], "slots": [4, 4], "room_size": [3, 7])"),
            50);
        QCOMPARE(solved.problems, "");
        for (const Floor& floor : solved.floors) {
            QVERIFY(floor.rooms.front().at.y <= 10 && floor.rooms[floor.goal].at.y > 30);
        }
    }

    void separatePacksTighterThanScatter() {
        const auto rooms = [](const char* method) {
            const Solved solved = solveSeeds(
                withCarved({}, method, R"("rooms": [1, 2000], "size": [64, 64], "room_size": [4, 4],
                                          "tries": 1)"),
                9);
            return meanOf(solved.floors, [](const Floor& floor) { return floor.rooms.size(); });
        };
        QCOMPARE_GT(rooms("separate"), 1.15 * rooms("scatter"));
    }

    void largeFirstKeepsTheLargeRooms() {
        const auto area = [](const std::string& more) {
            const std::string keys = R"("rooms": [1, 40], "size": [50, 50], "room_size": [3, 12])";
            return meanOf(solveSeeds(withCarved({}, "scatter", keys + more), 30).floors,
                          meanRoomArea);
        };
        QCOMPARE_GT(area(R"(, "large_first": true)"), 1.2 * area(""));
    }

    void eachStyleBendsMoreThanTheLast() {
        double fewer = 0;
        for (const std::string style : {"straight", "bent", "winding"}) {
            const std::string keys = R"("rooms": 12, "size": [90, 70], "room_size": [4, 8],
                                        "padding": 6, "corridor_style": )" +
                                     ('"' + style + '"');
            const double bends =
                meanOf(solveSeeds(withCarved({}, "bsp", keys), 10).floors, bendsIn);
            QCOMPARE_GT(bends, 1.3 * fewer);
            fewer = bends;
        }
    }

    void corridorsMergeWhereAskedAndMakeNoLoopByIt() {
        const std::string keys =
            R"("rooms": 20, "size": [90, 70], "room_size": [4, 8], "padding": 5)";
        const auto connections = [](const Floor& floor) { return floor.connections.size(); };
        QCOMPARE(meanOf(solveSeeds(withCarved({}, "scatter", keys), 10).floors, connections), 19);
        const Library merging = withCarved({}, "scatter", keys + R"(, "junctions": true)");
        QCOMPARE_GT(meanOf(solveSeeds(merging, 10).floors, connections), 21);
        QCOMPARE(sweep(planOf(merging), {.last = 10}).spread(Measure::Loops).max, 0);
    }

    void aSeedGivesOneFloorWhateverCameBefore() {
        const Library library = sampleLibrary("warren");
        for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
            const std::vector<Floor> floors = solveSeeds(library, 6, recipe).floors;
            Solver solver(planOf(library, recipe));
            Trace trace;
            QVERIFY(solver.solve(5, {&trace}));
            QVERIFY(solver.floor() == floors.at(5) && floors.at(5) != floors.at(4));
        }
    }

    void everyKeyChangesTheFingerprint() {
        std::set<std::uint64_t> prints;
        for (const std::string more :
             {"", R"(, "padding": 2)", R"(, "tries": 7)", R"(, "large_first": true)",
              R"(, "corridor_width": 2)", R"(, "corridor_style": "bent")", R"(, "junctions": true)",
              R"(, "loops": 1)"}) {
            const std::string keys = R"("rooms": 5, "size": [30, 30], "room_size": [3, 6])";
            QVERIFY(prints.insert(fingerprint(withCarved({}, "scatter", keys + more), 0)).second);
        }
    }

    void saysWhyThereIsNoFloor_data() {
        QTest::addColumn<QByteArray>("method");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* method, const char* keys, const char* message) {
            QTest::newRow(message) << QByteArray(method) << QByteArray(keys) << QString(message);
        };
        row("scatter", R"("rooms": 11, "size": [16, 16], "room_size": 6)",
            "impossible: each room is at least 6 by 6 cells, so a map of 16 by 16 holds 4 at most");
        row("scatter", R"("rooms": 9, "size": [22, 22], "room_size": 6)",
            "gave up: too few rooms found a place .* Smaller rooms, a larger map, less padding");
        row("bsp", R"("rooms": 1, "size": [6, 9], "room_size": 5)",
            "impossible: a room is at least 5 by 5 cells, but a map of 6 by 9 has space for 4 by "
            "7");
        row("slots", R"("rooms": 5, "size": [30, 30], "slots": [2, 2], "room_size": 4)",
            "impossible: it asks for 5 rooms, but has only 4 slots");
        row("slots", R"("rooms": 3, "size": [22, 22], "slots": [2, 2], "start": "cloister")",
            "impossible: cloister must be the start, but it is 15 by 15 cells, and a slot is");
        row("separate", R"("rooms": 5, "room_size": 4, "goal": "tomb")",
            "refused: .goal. is about drawn rooms");
        row("separate", R"("rooms": 5, "room_size": [2, 4], "corridor_width": 3)",
            "refused: a side of 2 cannot hold the doorway");
        row("separate", R"("rooms": 2, "room_size": 4, "loops": 1)", "refused: .* can make none");
        row("separate", R"("rooms": 2, "room_size": 2, "markers": [{"kind": "a", "count": 7}])",
            "refused: it asks for 7 markers, but its rooms have 6 cells");
        row("bsp", R"("rooms": 4, "size": [21, 21], "use": "guardroom", "corridor_width": 3,
                      "loops": 3)",
            "gave up: ");
        row("slots", R"("rooms": 9, "size": [32, 32], "slots": [3, 3], "use": "tomb", "padding": 0,
                        "start": "tomb", "corridor_width": 3)",
            "gave up: a room that must appear found no place");
    }

    void saysWhyThereIsNoFloor() {
        QFETCH(const QByteArray, method);
        QFETCH(const QByteArray, keys);
        QFETCH(const QString, message);
        const QString failure =
            failureOf(withCarved(sampleLibrary("crypt"), method.data(), keys.data())).c_str();
        QVERIFY2(failure.contains(QRegularExpression('^' + message)), qPrintable(failure));
    }

    void thePaddingThatItNamesWouldDo() {
        Room cell{.id = "cell",
                  .cells = {"#####", "#...#", "#...#", "#...#", "#####"},
                  .doors = {{"0", {2, 0}, Facing::North}, {"1", {0, 2}, Facing::West}}};
        const auto padded = [&](int padding) {
            const int side = 2 + 4 * (5 + padding) + 4;
            return withRecipe({.rooms = {cell}}, {"r", CarvedMethod{.carving = Carving::Separate,
                                                                    .course = {.rooms = {12, 12}},
                                                                    .size = Size{side, side},
                                                                    .padding = padding,
                                                                    .corridorWidth = 3}});
        };
        Solver solver(planOf(padded(1)));
        QVERIFY(!solver.solve(0));
        QVERIFY2(solver.failure().reason.ends_with(
                     "A padding of 3 would do, on a map large enough for it."),
                 solver.failure().reason.c_str());
        QVERIFY(solver.failure().stuckAt && solver.failure().partial.rooms.size() == 12);
        const std::vector<Finding> findings = audit(padded(1));
        QVERIFY(findings.size() == 1 && findings[0].code == codes::paddingTooSmall);
        QCOMPARE(solveSeeds(padded(3), 10).problems, "");
        QVERIFY(audit(padded(3)).empty());
    }

    void aCancelledSearchSaysSo() {
        const std::atomic<bool> cancel{true};
        Solver solver(planOf(plainCarving(1)));
        QVERIFY(!solver.solve(0, {.cancel = &cancel}));
        QCOMPARE(solver.failure().kind, Failure::Kind::Cancelled);
    }
};

TEST_SUITE(CarveTest, QCoreApplication);
#include "carve_test.moc"
