#include "solve/solving.h"
#include "support/suite.h"

using namespace dungeon;
using namespace support;

namespace {

/// A square with a door in the middle of each side.
Room squareRoom(const std::string& id, int side) {
    const int last = side - 1;
    const int middle = side / 2;
    Room room{.id = id,
              .doors = {{"n", {middle, 0}, Facing::North},
                        {"e", {last, middle}, Facing::East},
                        {"s", {middle, last}, Facing::South},
                        {"w", {0, middle}, Facing::West}}};
    room.cells.assign(side, '#' + std::string(side - 2, '.') + '#');
    room.cells.front() = room.cells.back() = std::string(side, '#');
    return room;
}

Library libraryOf(std::vector<Room> rooms, const QByteArray& method) {
    const Library library{.turns = {0, 90, 180, 270}, .mirror = true, .rooms = std::move(rooms)};
    if (method == "grow") {
        return withRecipe(library, growRecipe(12));
    }
    return withGraph(library, nodesNamed("abcdefgh") + R"("edges": [["a", "b"], ["b", "c"],
        ["c", "d"], ["b", "e"], ["e", "f"], ["d", "g"], ["d", "h"]])");
}

/// How many of every hundred placed rooms are this one.
int percentOf(const Library& library, std::string_view id) {
    int uses = 0;
    int total = 0;
    for (const Floor& floor : solveSeeds(library, 250).floors) {
        uses += timesUsed(library, floor, id);
        total += static_cast<int>(floor.rooms.size());
    }
    return 100 * uses / std::max(total, 1);
}

int meanDeepest(const Library& library, GrowOrder order) {
    const Recipe recipe{.method = GrowMethod{.rooms = {60, 60}, .order = order}};
    const Solved solved = solveSeeds(withRecipe(library, recipe), 20);
    int sum = 0;
    for (const Floor& floor : solved.floors) {
        sum += std::ranges::max(floor.rooms, {}, &PlacedRoom::depth).depth;
    }
    return sum / 20;
}

void addMethods() {
    QTest::addColumn<QByteArray>("method");
    QTest::newRow("grow") << QByteArray("grow");
    QTest::newRow("graph") << QByteArray("graph");
}

} // namespace

class VarietyTest : public QObject {
    Q_OBJECT

private slots:
    void weightsAreFollowed_data() { addMethods(); }
    void weightsAreFollowed() {
        QFETCH(const QByteArray, method);
        Library library = libraryOf({squareRoom("heavy", 5), squareRoom("light", 5)}, method);
        library.rooms[0].weight = 3;
        int percent = percentOf(library, "heavy");
        QVERIFY2(percent >= 71 && percent <= 78, QByteArray::number(percent));

        library.recipes[0].limits = {{.use = {"heavy"}, .weight = 0.25}};
        percent = percentOf(library, "heavy");
        QVERIFY2(percent >= 16 && percent <= 23, QByteArray::number(percent));
    }

    void aSymmetricRoomIsNotRarer_data() { addMethods(); }
    void aSymmetricRoomIsNotRarer() {
        QFETCH(const QByteArray, method);
        Room lopsided = squareRoom("lopsided", 7);
        lopsided.cells[1][2] = wallCell;
        const int percent = percentOf(libraryOf({squareRoom("even", 7), lopsided}, method), "even");
        QVERIFY2(percent >= 46 && percent <= 53, QByteArray::number(percent));
    }

    void aStripDoesNotMakeItsRoomCommoner_data() { addMethods(); }
    void aStripDoesNotMakeItsRoomCommoner() {
        QFETCH(const QByteArray, method);
        Room stripped = squareRoom("stripped", 9);
        stripped.doors[0].at.x = 1;
        stripped.doors[0].span = 7;
        const int percent =
            percentOf(libraryOf({squareRoom("fixed", 9), stripped}, method), "fixed");
        QVERIFY2(percent >= 42 && percent <= 56, QByteArray::number(percent));
    }

    void largeRoomsAreNotCrowdedOut_data() { addMethods(); }
    void largeRoomsAreNotCrowdedOut() {
        QFETCH(const QByteArray, method);
        const int percent = percentOf(
            libraryOf({squareRoom("small", 5), squareRoom("large", 15)}, method), "large");
        QVERIFY2(percent >= 35 && percent <= 60, QByteArray::number(percent));
    }

    void oldestIsRoundAndNewestIsLong() {
        // The order shows only where there are doors to choose among.
        for (const Library& library : {sampleLibrary("crypt"), sampleLibrary("mine")}) {
            const int random = meanDeepest(library, GrowOrder::Random);
            QVERIFY(meanDeepest(library, GrowOrder::Oldest) < random);
            QVERIFY(meanDeepest(library, GrowOrder::Newest) > 2 * random);
        }
    }

    void markersAppearByTheirChance() {
        Library library = libraryOf({squareRoom("room", 5)}, "grow");
        library.rooms[0].markers = {{.kind = "chest", .at = {1, 2}, .chance = 0.25}};
        const Solved solved = solveSeeds(library, 200);
        QCOMPARE(solved.problems, "");
        int chests = 0;
        for (const Floor& floor : solved.floors) {
            chests += static_cast<int>(floor.markers.size());
        }
        QVERIFY2(chests > 520 && chests < 680, QByteArray::number(chests));
    }

    void underACountChancesActAsWeights() {
        Library library = libraryOf({squareRoom("room", 5)}, "grow");
        library.rooms[0].markers = {{.kind = "chest", .at = {1, 2}, .chance = 0.8},
                                    {.kind = "chest", .at = {3, 2}, .chance = 0.2}};
        library.recipes[0].markers = {{"chest", {1, 1}}};
        const Solved solved = solveSeeds(library, 500);
        QCOMPARE(solved.problems, "");
        const auto likelier = std::ranges::count_if(
            solved.floors, [](const Floor& floor) { return floor.markers[0].marker == 0; });
        QVERIFY2(likelier > 365 && likelier < 435, QByteArray::number(int(likelier)));
    }
};

TEST_SUITE(VarietyTest, QCoreApplication);
#include "variety_test.moc"
