#include "solve/solving.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <numeric>

using namespace dungeon;
using namespace support;

namespace {

template <class Predicate>
std::vector<int> roomsWhere(const Floor& floor, Predicate wanted) {
    std::vector<int> rooms(floor.rooms.size());
    std::iota(rooms.begin(), rooms.end(), 0);
    std::erase_if(rooms, [&](int room) { return !wanted(floor.rooms[room]); });
    return rooms;
}

template <class Predicate>
Library pinned(Library library, const Floor& floor, Predicate wanted) {
    library.recipes[floor.recipe].pins = pinsFor(library, floor, roomsWhere(floor, wanted));
    return library;
}

Library libraryFor(const QByteArray& method, Seed seed, const Library& rooms) {
    if (method == "goal") {
        return withGrow(rooms,
                        R"("rooms": 20, "goal": ["room-1"], "main_path": [7, 10], "locks": 1)");
    }
    Library library = withGrow(rooms, R"("rooms": 20, "loops": 1)");
    if (method == "graph") {
        library.recipes = {graphRecipe(library, solveSeeds(library, 1).floors.at(0), seed)};
    }
    return library;
}

} // namespace

class PinsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("method");
        for (const char* method : {"grow", "goal", "graph"}) {
            QTest::newRow(method) << QByteArray(method);
        }
    }

    void pinnedRoomsStayAndTheRestAreRolled() {
        QFETCH_GLOBAL(const QByteArray, method);
        for (Seed seed = 0; seed < 6; ++seed) {
            const Library library = libraryFor(method, seed, easyLibrary(seed));
            const Floor first = solveSeeds(library, 1).floors.at(0);
            const auto nearStart = [](const PlacedRoom& room) { return room.depth < 2; };
            const Solved solved = solveSeeds(pinned(library, first, nearStart), 5);
            QCOMPARE(solved.problems, "");
            QVERIFY(solved.floors[0].connections != solved.floors[1].connections);
        }
    }

    void pinsThatDoNotTouchAreJoinedUp() {
        QFETCH_GLOBAL(const QByteArray, method);
        for (Seed seed = 0; seed < 6; ++seed) {
            const Library library = libraryFor(method, seed, easyLibrary(seed));
            const Floor first = solveSeeds(library, 1).floors.at(0);
            const auto apart = [](const PlacedRoom& room) {
                return room.onMainPath && (room.depth == 0 || room.depth == 4);
            };
            QCOMPARE(solveSeeds(pinned(library, first, apart), 5).problems, "");
        }
    }

    void aWhollyPinnedFloorIsSavedAndReproduced() {
        QFETCH_GLOBAL(const QByteArray, method);
        for (Seed seed = 0; seed < 6; ++seed) {
            const Library library = libraryFor(method, seed, easyLibrary(seed));
            const Floor first = solveSeeds(library, 1).floors.at(0);
            const Library saved = parseLibrary(
                libraryText(pinned(library, first, [](const PlacedRoom&) { return true; })), "");
            const Solved solved = solveSeeds(saved, 3);
            QCOMPARE(solved.problems, "");
            for (const Floor& floor : solved.floors) {
                QCOMPARE(floorCells(saved, floor), floorCells(library, first));
            }
        }
    }

    /// A pinned doorway may lie in a part of a divided room that the new floor does not enter.
    void pinnedDoorwaysAreKeptInDividedRooms() {
        QFETCH_GLOBAL(const QByteArray, method);
        for (Seed seed = 0; seed < 40; ++seed) {
            const Traits traits{.rooms = 30, .strips = true, .flows = true, .cutOffRooms = true};
            const Library library = libraryFor(method, seed, randomLibrary(seed, traits));
            const Floor first = solveSeeds(library, 1).floors.at(0);
            const auto nearStart = [](const PlacedRoom& room) { return room.depth < 3; };
            QCOMPARE(solveSeeds(pinned(library, first, nearStart), 2).problems, "");
        }
    }

    void pinsThatOverlapGiveNoFloor() {
        QFETCH_GLOBAL(const QByteArray, method);
        Library library = libraryFor(method, 0, easyLibrary(0));
        library = pinned(library, solveSeeds(library, 1).floors.at(0),
                         [](const PlacedRoom& room) { return room.depth < 2; });
        std::vector<Pin>& pins = library.recipes[0].pins;
        pins[1] = {pins[0].room, pins[0].at, pins[0].orientation, pins[1].node};
        const std::string failure = failureOf(library);
        QVERIFY2(failure.contains("pin"), failure.c_str());
    }
};

TEST_SUITE(PinsTest, QCoreApplication);
#include "pins_test.moc"
