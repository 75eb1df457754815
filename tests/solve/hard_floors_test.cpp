#include "audit/sketch.h"
#include "solve/solving.h"
#include "support/floor_check.h"
#include "support/suite.h"
#include "support/text.h"

#include <numeric>

using namespace dungeon;
using namespace support;
using sketch::drawn;

namespace {

Room requiring(Room room, std::initializer_list<int> doors) {
    for (const int door : doors) {
        room.doors[door].required = true;
    }
    return room;
}

Room stripRoom() {
    Room room = drawn("strip", {"######", "#....#", "######"});
    room.doors = {{.id = "strip", .at = {1, 0}, .span = 4}};
    return room;
}

bool strandsPlayer(const Library& library, const Floor& floor) {
    Library withGoal = library;
    withGoal.recipes[0].use = {"tag:hall", "tag:dead-end", "tag:one-way", "tag:special"};
    withGoal.recipes[0].course()->goal = {library.rooms[floor.rooms[floor.goal].room].id};
    return !plainFaults(withGoal, floor).empty();
}

} // namespace

/// Floors that exist, and that the usual search would miss or get wrong.
class HardFloorsTest : public QObject {
    Q_OBJECT

private slots:
    void doorsOnBothSidesOfADivideAreJoinedIfNothingElseWorks() {
        const Room twin = drawn("twin", {"#N##N#", "#.##.#", "######"});
        QCOMPARE(solveSeeds(sketch::turningRooms({twin}, sketch::graph("ab ab")), 2).problems, "");
    }

    void aStripAnswersTwoRequiredDoorsOfOneRoom() {
        const Room twin = requiring(drawn("twin", {"######", "#....#", "#S##S#"}), {0, 1});
        const Library library =
            sketch::fixedRooms({twin, stripRoom()}, sketch::grow("'rooms':2,'start':['twin']"));
        QCOMPARE(solveSeeds(library, 2).problems, "");
    }

    void aCorridorMayBeLeftByTheStripThatLedIn() {
        const Library library =
            sketch::fixedRooms({drawn("cell", {"###", "#.#", "#S#"}), stripRoom()},
                               sketch::graph("ab", "'corridors':['strip']"));
        QCOMPARE(solveSeeds(library, 1).problems, "");
    }

    void theStartMayBeItsOwnGoal() {
        const Library library = withGrow(easyLibrary(0), R"("rooms": 2, "branches": 1)");
        QCOMPARE(solveSeeds(library, 1).problems, "");
    }

    void aWholeFloorCanBePinnedWhereverItsGoalIs() {
        const Library library =
            withGrow(easyLibrary(0), R"("rooms": 12, "branches": 4, "locks": 1)");
        for (const Floor& floor : solveSeeds(library, 4).floors) {
            std::vector<int> rooms(floor.rooms.size());
            std::ranges::iota(rooms, 0);
            Library pinned = library;
            pinned.recipes[0].pins = pinsFor(library, floor, rooms);
            QCOMPARE(solveSeeds(pinned, 1).problems, "");
        }
    }

    void aKeyNeverLiesInADoorway() {
        const Library library = withGraph(randomLibrary(0, {.rooms = 7, .thinCorridors = true}), R"(
            "nodes": [{"id": "a"}, {"id": "b", "keys": ["red"]}, {"id": "c"}],
            "edges": [["a", "b"], {"from": "b", "to": "c", "lock": "red"}])");
        QCOMPARE(solveSeeds(library, 20).problems, "");
    }

    void aDropNeverStrandsThePlayerWhereItNeedNot() {
        for (const char* keys : {R"("rooms": 25)", R"("rooms": 25, "main_path": 8)"}) {
            Library library = withGrow(withOneWayRooms(easyLibrary(0)), keys);
            library.recipes[0].limits = {{.use = {"tag:one-way"}, .weight = 8}};
            const Solved solved = solveSeeds(library, 60);
            QCOMPARE(solved.problems, "");
            int drops = 0;
            for (const Floor& floor : solved.floors) {
                QVERIFY(!strandsPlayer(library, floor));
                drops += std::ranges::count_if(floor.connections, [&](const Connection& way) {
                    return doorOf(library, floor.rooms[way.rooms[0]], way.doors[0]).flow !=
                           Flow::Both;
                });
            }
            QCOMPARE_GT(drops, 20);
        }
    }

    void aWideGapAmongManyRoomsIsJudged() {
        Library library =
            sketch::fixedRooms({drawn("box", {"#N#", "W.E", "#S#"})}, growRecipe(200));
        const Floor floor = solveSeeds(library, 1).floors.at(0);
        library.recipes[0].gap = 256;
        QVERIFY(lines(verify(library, floor)).contains("closer than the gap"));
    }

    void aDoorThatLiesOffItsRoomIsAFault() {
        Library library = easyLibrary(0);
        const Floor floor = solveSeeds(library, 1).floors.at(0);
        library.rooms[floor.rooms[0].room].doors.push_back({"stray", {2000, 2000}});
        QVERIFY(lines(verify(library, floor)).contains("a door that lies outside it"));
    }

    void aChainCannotPassForCorridors() {
        const Library library =
            withGraph(easyLibrary(0),
                      nodesNamed("ab") + R"("edges": [{"from": "a", "to": "b", "chain": 1}])");
        Floor floor = solveSeeds(library, 1).floors.at(0);
        floor.rooms[1].isCorridor = true;
        QVERIFY(lines(verify(library, floor)).contains("not joined as their edge says"));
    }
};

TEST_SUITE(HardFloorsTest, QCoreApplication);
#include "hard_floors_test.moc"
