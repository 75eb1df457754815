#include "audit/sketch.h"
#include "io/fixtures.h"
#include "support/dice.h"
#include "support/random_library.h"
#include "support/suite.h"

using namespace dungeon;
using namespace sketch;

namespace {

std::string checked(const Room& room) {
    const Library library{.legend = {{'o', {"pit"}}}, .rooms = {room}};
    return summary(library, checkRoom(library, room, 0));
}

Room afterFixAll(const Room& room) {
    Library library{.rooms = {room}};
    fixAll(library);
    return library.rooms.front();
}

} // namespace

class RoomChecksTest : public QObject {
    Q_OBJECT

private slots:
    void passesSoundRooms() {
        QCOMPARE(checked(square("a", "NESW")), "");
        QCOMPARE(checked(drawn("a", {"", "  ##N##", "  #...#", "  ###.#", "    #.#", "    #S#"})),
                 "");
        QCOMPARE(checked(drawn("a", {"##", "WE", "##"})), "");
        QCOMPARE(checked(drawn("a", {"###N###", "#.....#", "#.###.#", "#.# #.#", "#.###.#",
                                     "#.....#", "#######"})),
                 "");
    }

    void turnsADoorThatFacesInOrSideways() {
        for (const char* row : {"E...#", "N...#", "S...#"}) {
            const Room room = drawn("a", {"#####", row, "#####"});
            QCOMPARE(checked(room), "E door-faces-in a/0");
            QVERIFY(afterFixAll(room) == drawn("a", {"#####", "W...#", "#####"}));
        }
    }

    void turnsADeepOrWideDoor() {
        Room deep = drawn("a", {"##S##", "#####", "#...#", "#####"});
        deep.doors[0].depth = 2;
        QCOMPARE(checked(deep), "E door-faces-in a/0");
        QCOMPARE(afterFixAll(deep).doors[0].facing, Facing::North);

        Room wide = drawn("a", {"#E###", "#...#", "#...#", "#####"});
        wide.doors[0].width = wide.doors[0].span = 2;
        QCOMPARE(checked(wide), "E door-off-edge a/0");
        QCOMPARE(afterFixAll(wide).doors[0].facing, Facing::North);
    }

    void deepensADoorThroughWallButNotThroughWater() {
        const auto offersDepth = [](const std::string& behind) {
            Library library{.rooms = {drawn("a", {"#N###", behind, "#...#", "#####"})}};
            library.legend['~'] = {.name = "water"};
            return std::ranges::contains(audit(library).at(0).fixes, "Make the doorway 2 deep",
                                         &Fix::label);
        };
        QVERIFY(offersDepth("#####"));
        QVERIFY(!offersDepth("#~~~#"));
    }

    void movesADoorToTheEdgeThatItPointsAt() {
        for (const Cell at : {Cell{3, 1}, Cell{3, -1}, Cell{3, -40}, Cell{3, 3}}) {
            Room room = square("a", "N");
            room.doors[0].at = at;
            QCOMPARE(checked(room), "E door-off-edge a/0");
            QVERIFY(afterFixAll(room) == square("a", "N"));
        }
    }

    void leavesADoorWithTwoLikelyPlacesAlone() {
        Room room = square("a", "E");
        room.doors[0].at = {1, 3};
        QVERIFY(afterFixAll(room) == room);
        const auto fixes = checkRoom({}, room).front().fixes;
        QCOMPARE(fixes.at(0).label, "Move the door to the edge at 0, 3, facing west");
        QCOMPARE(fixes.at(1).label, "Move the door to the edge at 6, 3");
    }

    void movesADoorIntoItsGapBeforeWallingAnything() {
        Room room = drawn("a", {"##.##", "#...#", "#...#", "#####"});
        room.doors.push_back({"0", {2, 1}, Facing::North});
        const Room fixed = afterFixAll(room);
        QCOMPARE(checked(fixed), "");
        QVERIFY(fixed.cells == room.cells);
    }

    void findsBlockedDoors() {
        QCOMPARE(checked(drawn("a", {"N####", "#...#", "#####"})), "E door-blocked a/0");
        QCOMPARE(checked(drawn("a", {"##N##", "#.o.#", "#...#", "#####"})), "E door-blocked a/0");
        Library thick{.rooms = {drawn("a", {"##N##", "#####", "#...#", "#####"})}};
        checkRoom(thick, thick.rooms[0], 0).front().fixes.front().apply(thick);
        QCOMPARE(thick.rooms[0].doors[0].depth, 2);
    }

    void asksOfAStripOnlyOneSoundPositionOnTheEdge() {
        Room room = drawn("a", {"N####", "#.#o#", "#####"});
        room.doors[0].span = 5;
        QCOMPARE(checked(room), "");
        room.doors[0].span = 6;
        QCOMPARE(checked(room), "E door-off-edge a/0");
        room.doors[0] = {.id = "0", .at = {2, 0}, .span = 3};
        QCOMPARE(checked(room), "E door-blocked a/0");
    }

    void findsOverlapOnlyBetweenFixedDoors() {
        Room room = square("a", "NN");
        QCOMPARE(checked(room), "E doors-overlap a/1");
        QVERIFY(afterFixAll(room) == square("a", "N"));
        room.doors[1].type = "iron";
        QVERIFY(afterFixAll(room) == room);
        room.doors[1].span = 2;
        QCOMPARE(checked(room), "");
    }

    void findsSplitRooms() {
        const Room room = drawn("a", {"#N##", "#..#", "####", "    ###", "    ###"});
        QCOMPARE(checked(room), "E room-split a");
        QCOMPARE(checkRoom({}, room).front().cells.size(), 6U);
        QVERIFY(afterFixAll(room) == room);
    }

    void findsThePiecesThatFloodingFinds() {
        support::Dice dice(9);
        for (int round = 0; round < 200; ++round) {
            Room room{.cells = std::vector(9, std::string(9, wallCell)), .doors = {{"0"}}};
            Box{0, 0, 8, 8}.forEachCell([&](Cell cell) {
                room.cells[cell.y][cell.x] = dice.oneIn(3) ? outsideCell : wallCell;
            });
            Room left = room;
            const auto flood = [&](this const auto& self, Cell cell) -> int {
                if (left.cellAt(cell) == outsideCell) {
                    return 0;
                }
                left.cells[cell.y][cell.x] = outsideCell;
                return std::ranges::fold_left(allFacings, 1, [&](int sum, Facing side) {
                    return sum + self(cell + step(side));
                });
            };
            int total = 0;
            int largest = 0;
            Box{0, 0, 8, 8}.forEachCell([&](Cell cell) {
                const int piece = flood(cell);
                total += piece;
                largest = std::max(largest, piece);
            });
            const std::vector<Finding> findings = checkRoom({}, room);
            const auto split = std::ranges::find(findings, codes::roomSplit, &Finding::code);
            QCOMPARE(split == findings.end() ? 0 : std::ssize(split->cells), total - largest);
        }
    }

    void wallsALeak() {
        const Room room = drawn("a", {"#####", "W....", "#...#", "#####"});
        QCOMPARE(checked(room), "E open-edge a");
        QVERIFY(afterFixAll(room) == drawn("a", {"#####", "W...#", "#...#", "#####"}));
        Library library{.rooms = {room}};
        checkRoom(library, room, 0).front().fixes.at(1).apply(library);
        QCOMPARE(library.rooms[0].doors.at(1).facing, Facing::East);
        QCOMPARE(checked(library.rooms[0]), "");
    }

    void findsLeaksIntoHolesAndBesideDoors() {
        QCOMPARE(checked(drawn("a", {"##N##", "#...#", "#. .#", "#...#", "#####"})),
                 "E open-edge a");
        QCOMPARE(checked(drawn("a", {"##N", "#..#", "####"})), "E open-edge a/0");
    }

    void doesNotWallAWayShut() {
        const Room room =
            drawn("a", {"#N#####", "#.....#", "###.###", "  #.", "###.###", "#.....#", "#S#####"});
        QVERIFY(afterFixAll(room) == room);
    }

    void findsCutOffDoors() {
        QCOMPARE(checked(drawn("a", {"#####", "W.o.E", "#####"})), "W door-cut-off a/0");
        QCOMPARE(checked(drawn("a", {"#N###", "W.o.E", "#S###"})), "W door-cut-off a/2");
        QCOMPARE(checked(drawn("a", {"###N###", "W.o.o.E", "#######"})),
                 "W door-cut-off a/0; W door-cut-off a/2");
        QCOMPARE(checked(drawn("a", {"#####", "W.o.E", "#...#", "#####"})), "");
        QCOMPARE(checked(drawn("a", {"#####", "W.o.#", "#.o.#", "#S###"})), "");
    }

    void findsTheRest() {
        QCOMPARE(checked(square("a", "")), "W no-doors a");
        QCOMPARE(checked({.id = "a"}), "E room-empty a");
        QCOMPARE(checked(drawn("a", {"###"})), "E room-empty a");
        QCOMPARE(checked(drawn("a", {"#N##", "#.+#", "####"})), "E stray-door-cell a");
        QCOMPARE(checked(drawn("a", {"#N##", "#.?#", "####"})), "E unknown-cell a");
        Library library{.rooms = {square("a", "N")}};
        library.rooms[0].markers = {{"chest", {7, 3}}, {"torch", {0, 0}}};
        QCOMPARE(checked(library.rooms[0]), "E marker-outside a");
        checkRoom(library, library.rooms[0], 0).front().fixes.front().apply(library);
        QCOMPARE(library.rooms[0].markers[0].at, (Cell{3, 3}));
    }

    void saysWhyADoorIsRefused() {
        const Room room = square("a", "N");
        QCOMPARE(doorRefusal({}, room, {"", {6, 2}, Facing::East}), "");
        VERIFY_HAS(doorRefusal({}, room, {"", {6, 2}, Facing::West}), "point out");
        VERIFY_HAS(doorRefusal({}, room, {"", {3, 3}, Facing::West}), "edge");
        VERIFY_HAS(doorRefusal({}, room, {"", {6, 0}, Facing::East}), "no floor");
        VERIFY_HAS(doorRefusal({}, room, room.doors[0]), "another door");
        QCOMPARE(doorRefusal({}, room, room.doors[0], 0), "");
    }

    void fixingDamagedRoomsOnlyEverHelps() {
        int changes = 0;
        for (Seed seed = 1; seed <= 60; ++seed) {
            Library library = support::randomLibrary(seed, support::everyTrait(12));
            library.recipes.clear();
            support::Dice dice(seed);
            for (Room& room : library.rooms) {
                Door& door = room.doors[dice.indexInto(room.doors)];
                door.facing = dice.oneIn(2) ? dice.pick(allFacings) : door.facing;
                door.at = door.at +
                          (dice.oneIn(2) ? Cell{dice.between(-2, 2), dice.between(-2, 2)} : Cell{});
                std::string& row = room.cells[dice.indexInto(room.cells)];
                row[dice.indexInto(row)] = floorCell;
            }
            const Tally before = tally(audit(library));
            changes += static_cast<int>(fixAll(library).size());
            const Tally after = tally(audit(library));
            QVERIFY(before.fixable == 0 || after.errors < before.errors);
            QCOMPARE(after.fixable, 0);
        }
        QVERIFY(changes > 100);
    }
};

TEST_SUITE(RoomChecksTest, QCoreApplication);
#include "room_checks_test.moc"
