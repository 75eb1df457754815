#include "support/plain_floor.h"
#include "support/random_library.h"
#include "support/suite.h"

#include <dungeon/orientation.h>

using namespace dungeon;

namespace {

const Library anyWayUp{.turns = {0, 90, 180, 270}, .mirror = true};

Room bend() {
    return {.id = "bend",
            .cells = {"#####", "#...#", "###.#", "  ###"},
            .doors = {{"a", {0, 1}, Facing::West}, {"b", {3, 3}, Facing::South}},
            .markers = {{"chest", {2, 1}, Facing::East}}};
}

Room square(std::vector<Door> doors) {
    return {.cells = {"#####", "#...#", "#...#", "#...#", "#####"}, .doors = std::move(doors)};
}

int looksOf(const Room& room) {
    return static_cast<int>(distinctOrientations(anyWayUp, room).size());
}

} // namespace

class OrientationTest : public QObject {
    Q_OBJECT

private slots:
    void turnsClockwise() {
        const Room turned = oriented(bend(), {90, false});
        QCOMPARE(turned.cells, (std::vector<std::string>{" ###", " #.#", "##.#", "#..#", "####"}));
        QCOMPARE(turned.doors[0], (Door{"a", {2, 0}, Facing::North}));
        QCOMPARE(turned.doors[1], (Door{"b", {0, 3}, Facing::West}));
        QCOMPARE(turned.markers[0], (Marker{"chest", {2, 2}, Facing::South}));
    }

    void mirrorsBeforeItTurns() {
        const Room turned = oriented(bend(), {90, true});
        QCOMPARE(turned.cells, (std::vector<std::string>{"####", "#..#", "##.#", " #.#", " ###"}));
        QCOMPARE(turned.doors[0], (Door{"a", {2, 4}, Facing::South}));
    }

    void cropsToTheFootprint() {
        const Room room{.cells = {"", "   ###", "   #.#  ", "   ###", " "},
                        .doors = {{"a", {4, 1}, Facing::North}}};
        QCOMPARE(footprintBox(room), (Box{3, 1, 5, 3}));
        const Room cropped = oriented(room, {});
        QCOMPARE(cropped.cells, (std::vector<std::string>{"###", "#.#", "###"}));
        QCOMPARE(cropped.doors[0].at, (Cell{1, 0}));
    }

    void anEmptyRoomStaysEmpty() {
        QVERIFY(footprintBox({.cells = {"  ", ""}}).empty());
        QVERIFY(oriented({.cells = {"  ", ""}}, {90, true}).cells.empty());
    }

    void agreesWithTurningEachCell() {
        for (const Room& room : support::randomLibrary(1, support::everyTrait(60)).rooms) {
            for (const Orientation orientation : allowedOrientations(anyWayUp, room)) {
                const support::PlainRoom plain(room, orientation);
                const Transform transform(footprintBox(room), orientation);
                QCOMPARE(transform.size(), plain.size());
                footprintBox(room).forEachCell(
                    [&](Cell cell) { QCOMPARE(transform(cell), plain.moved(cell)); });
                for (const Door& door : room.doors) {
                    QCOMPARE(transform(door).at, plain.edgeCells(door).front());
                    QCOMPARE(transform(door).facing, plain.moved(door.facing));
                    QCOMPARE(doorBox(transform(door)), transform(doorBox(door)));
                }
            }
        }
    }

    void fourTurnsOrTwoMirrorsChangeNothing() {
        for (const Room& room : support::randomLibrary(2, support::everyTrait()).rooms) {
            const Room half = oriented(oriented(room, {90}), {90});
            QCOMPARE(half, oriented(room, {180}));
            QCOMPARE(oriented(half, {180}), room);
            QCOMPARE(oriented(oriented(room, {0, true}), {0, true}), room);
        }
    }

    void aRoomOverridesItsLibrary() {
        Room room = bend();
        QCOMPARE(allowedOrientations({}, room), std::vector<Orientation>{{}});
        QCOMPARE(std::ssize(allowedOrientations(anyWayUp, room)), 8);
        room.turns = {180, 0};
        room.mirror = false;
        QCOMPARE(allowedOrientations(anyWayUp, room), (std::vector<Orientation>{{0}, {180}}));
        room.mirror = true;
        QCOMPARE(std::ssize(allowedOrientations({}, room)), 4);
    }

    void symmetryLeavesFewerLooks() {
        const Door north{"n", {2, 0}, Facing::North};
        const Door south{"s", {2, 4}, Facing::South};
        const Door east{"e", {4, 2}, Facing::East};
        const Door west{"w", {0, 2}, Facing::West};
        QCOMPARE(looksOf(square({north, east, south, west})), 1);
        QCOMPARE(looksOf(square({north, south})), 2);
        QCOMPARE(looksOf(square({north, east})), 4);
        QCOMPARE(looksOf(bend()), 8);
    }

    void doorKindsAndMarkersBreakSymmetry() {
        const Room plain = square({{"n", {2, 0}, Facing::North}, {"s", {2, 4}, Facing::South}});
        std::vector<Room> rooms(4, plain);
        rooms[0].doors[0].type = "iron";
        rooms[1].doors[0].flow = Flow::Out;
        rooms[2].doors[0].required = true;
        rooms[3].markers = {{"chest", {2, 1}}};
        for (const Room& room : rooms) {
            QCOMPARE(looksOf(room), 4);
        }
    }

    void aMarkersPropertiesDoNotBreakSymmetry() {
        Room room = square({{"n", {2, 0}, Facing::North}, {"s", {2, 4}, Facing::South}});
        room.markers = {{"chest", {2, 1}}, {"chest", {2, 3}}};
        room.markers[0].properties["loot"] = "gold";
        QCOMPARE(looksOf(room), 2);
        room.markers[0].chance = 0.5;
        QCOMPARE(looksOf(room), 4);
    }
};

TEST_SUITE(OrientationTest, QCoreApplication);
#include "orientation_test.moc"
