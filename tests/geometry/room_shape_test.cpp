#include "support/dice.h"
#include "support/plain_floor.h"
#include "support/random_library.h"
#include "support/suite.h"

#include "geometry/room_shape.h"

using namespace dungeon;

namespace {

using Fault = Doorway::Fault;

Doorway firstDoorway(std::vector<std::string> cells, std::vector<Door> doors, int offset = 0) {
    return RoomShape({}, {.cells = std::move(cells), .doors = std::move(doors)}, {})
        .doorway(0, offset);
}

/// Cells at random: any number of pieces, holes and regions.
Room scribble(support::Dice& dice) {
    Room room{.cells = {"#"}};
    room.cells.resize(dice.between(2, 9));
    for (std::string& row : room.cells) {
        for (int left = dice.between(0, 9); left > 0; --left) {
            row += dice.pick(std::string_view(" #..."));
        }
    }
    return room;
}

} // namespace

class RoomShapeTest : public QObject {
    Q_OBJECT

private slots:
    void boxesCoverEachCellOnce() {
        support::Dice dice(4);
        for (int round = 0; round < 500; ++round) {
            const Room room = scribble(dice);
            const Orientation orientation{90 * dice.between(0, 3), dice.oneIn(2)};
            const RoomShape shape({}, room, orientation);
            const support::PlainRoom plain(room, orientation);
            QCOMPARE(shape.size(), plain.size());
            int area = 0;
            for (const Box& box : shape.footprint()) {
                area += box.size().width * box.size().height;
            }
            QCOMPARE(area, std::ssize(plain.tiles()));
            for (const auto& tile : plain.tiles()) {
                const auto holds = [&](const Box& box) { return box.contains(tile.at); };
                QCOMPARE(std::ranges::count_if(shape.footprint(), holds), 1);
                QVERIFY(shape.covers(tile.at));
                QCOMPARE(shape.regionAt(tile.at) >= 0, tile.kind == floorCell);
            }
        }
    }

    void regionsAreThePlacesThatWalkingFinds() {
        const Library library = support::randomLibrary(5, support::everyTrait(120));
        int divided = 0;
        for (int index = 0; index < std::ssize(library.rooms); ++index) {
            const RoomShape shape(library, library.rooms[index], {270, true});
            if (shape.regionCount() == 0) {
                continue;
            }
            const Floor alone{.recipe = 0,
                              .size = shape.size(),
                              .start = shape.regionCentre(0),
                              .rooms = {{index, {}, shape.size(), shape.orientation()}}};
            const support::PlainFloor plain(library, alone);
            QVERIFY(plain.faults().empty());
            QCOMPARE(shape.regionCount(), plain.placeCount());
            for (const auto& tile : plain.room(0).tiles()) {
                const int region = shape.regionAt(tile.at);
                QCOMPARE(region < 0 ? noIndex : plain.placeAt(shape.regionCentre(region)),
                         plain.placeAt(tile.at));
            }
            divided += shape.regionCount() > 1 ? 1 : 0;
        }
        QVERIFY(divided > 5);
    }

    void everyDoorwayOfARandomLibraryIsSound() {
        for (Seed seed = 0; seed < 40; ++seed) {
            const Library library = support::randomLibrary(seed, support::randomTraits(seed));
            for (const Room& room : library.rooms) {
                const RoomShape shape(library, room, {90, seed % 2 == 0});
                for (int door = 0; door < std::ssize(room.doors); ++door) {
                    for (int offset = 0; offset < shape.doors()[door].positions(); ++offset) {
                        QCOMPARE(shape.doorway(door, offset).fault, Fault::None);
                    }
                }
            }
        }
    }

    void aDoorMustBeOnTheEdgeAndFaceOut() {
        const std::vector<std::string> box{"#####", "#...#", "#####"};
        QCOMPARE(firstDoorway(box, {{"a", {2, 0}, Facing::North}}).fault, Fault::None);
        QCOMPARE(firstDoorway(box, {{"a", {2, 0}, Facing::South}}).fault, Fault::OffEdge);
        QCOMPARE(firstDoorway(box, {{"a", {2, 1}, Facing::North}}).fault, Fault::OffEdge);
        QCOMPARE(firstDoorway(box, {{"a", {9, 0}, Facing::North}}).fault, Fault::OffEdge);
    }

    void aThickWallNeedsADeepDoor() {
        const std::vector<std::string> thick{"###", "###", "#.#", "###"};
        Door door{"a", {1, 0}, Facing::North};
        QCOMPARE(firstDoorway(thick, {door}).fault, Fault::Blocked);
        door.depth = 2;
        QCOMPARE(firstDoorway(thick, {door}).fault, Fault::None);
    }

    void aWideDoorOverACornerLeaks() {
        const Door door{.at = {0, 0}, .facing = Facing::North, .width = 2, .span = 2};
        QCOMPARE(firstDoorway({"####", "#..#", "####"}, {door}).fault, Fault::Leaks);
    }

    void eachPositionOfAStripIsJudgedApart() {
        const std::vector<std::string> split{"#####", "#.#.#", "#####"};
        const Door strip{.at = {1, 0}, .facing = Facing::North, .span = 3};
        QCOMPARE(firstDoorway(split, {strip}, 0).region, 0);
        QCOMPARE(firstDoorway(split, {strip}, 1).fault, Fault::Blocked);
        QCOMPARE(firstDoorway(split, {strip}, 2).region, 1);
    }

    void doorsMayBackEachOther() {
        const Doorway doorway = firstDoorway(
            {"#+#", "#+#"}, {{"a", {1, 0}, Facing::North}, {"b", {1, 1}, Facing::South}});
        QCOMPARE(doorway.fault, Fault::None);
        QCOMPARE(doorway.backingDoor, 1);
    }
};

TEST_SUITE(RoomShapeTest, QCoreApplication);
#include "room_shape_test.moc"
