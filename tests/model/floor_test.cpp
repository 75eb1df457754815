#include "support/floor_check.h"
#include "support/random_library.h"
#include "support/suite.h"
#include "support/text.h"

using namespace dungeon;

namespace {

/// A gallery with a strip along its south wall, and a thick-walled closet.
Library galleryLibrary() {
    const Room gallery{
        .id = "gallery",
        .cells = {"#########", "........#", "#########"},
        .doors = {{"west", {0, 1}, Facing::West},
                  {.id = "strip", .at = {1, 2}, .facing = Facing::South, .span = 7}}};
    const Room closet{.id = "closet",
                      .cells = {"####", "++.#", "####"},
                      .doors = {{.id = "way", .at = {0, 1}, .facing = Facing::West, .depth = 2}}};
    return {.turns = {0, 90}, .rooms = {gallery, closet}, .recipes = {support::growRecipe(3)}};
}

/// Two closets hang from the strip. One connection names the gallery first, the other second.
Floor galleryFloor() {
    return {.recipe = 0,
            .size = {9, 7},
            .start = {4, 1},
            .goal = 1,
            .origin = {1, 1},
            .rooms = {{.room = 0, .size = {9, 3}, .onMainPath = true},
                      {1, {0, 3}, {3, 4}, {90}, noIndex, noIndex, 1, true},
                      {1, {5, 3}, {3, 4}, {90}, noIndex, noIndex, 1, false}},
            .connections = {{{0, 1}, {1, 0}, {1, 2}, Facing::South},
                            {{2, 0}, {0, 1}, {6, 3}, Facing::North}}};
}

std::vector<std::string> doorLines(const std::vector<PlacedDoor>& doors) {
    std::vector<std::string> text;
    text.reserve(doors.size());
    for (const PlacedDoor& door : doors) {
        std::string line(nameOf(door.facing));
        for (const int number :
             {door.room, door.door, door.at.x, door.at.y, door.length, door.connection}) {
            line += ' ' + std::to_string(number);
        }
        text.push_back(line);
    }
    return text;
}

} // namespace

class FloorTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleIsSound() {
        QCOMPARE(support::lines(support::plainFaults(galleryLibrary(), galleryFloor())), "");
    }

    void joinedDoorsOpenAndTheRestAreWalled() {
        QCOMPARE(support::lines(floorCells(galleryLibrary(), galleryFloor())), "#########\n"
                                                                               "#.......#\n"
                                                                               "#+####+##\n"
                                                                               "#+#  #+# \n"
                                                                               "#+#  #+# \n"
                                                                               "#.#  #.# \n"
                                                                               "###  ### \n");
    }

    void aFloorTooLargeToDrawIsRefused() {
        Floor floor = galleryFloor();
        floor.size = {100'000, 100'000};
        bool refused = false;
        try {
            floorCells(galleryLibrary(), floor);
        } catch (const std::length_error&) {
            refused = true;
        }
        QVERIFY(refused);
    }

    void aStripIsListedOnceForEachDoorway() {
        QCOMPARE(support::lines(doorLines(floorDoors(galleryLibrary(), galleryFloor()))),
                 "west 0 0 0 1 1 -1\n"
                 "south 0 1 1 2 1 0\n"
                 "south 0 1 6 2 1 1\n"
                 "north 1 0 1 3 1 0\n"
                 "north 2 0 6 3 1 1\n");
    }

    void aWalledStripIsListedWhole() {
        const Floor alone{.rooms = {{0, {2, 2}, {3, 9}, {90}}}};
        QCOMPARE(support::lines(doorLines(floorDoors(galleryLibrary(), alone))),
                 "north 0 0 3 2 1 -1\n"
                 "west 0 1 2 3 7 -1\n");
    }

    void pinsOfAGrownFloorBeginWithTheStart() {
        const std::vector<Pin> expected{{"gallery", {-1, -1}},
                                        {"closet", {4, 2}, {90}, "", {{0, {5, 2}, Facing::North}}}};
        QCOMPARE(pinsFor(galleryLibrary(), galleryFloor(), std::array{2, 2}), expected);
        QVERIFY(pinsFor(galleryLibrary(), galleryFloor(), {}).empty());
    }

    void pinsHoldOnTheFloorThatTheyCameFrom() {
        Library library = galleryLibrary();
        library.recipes[0].pins = pinsFor(library, galleryFloor(), std::array{1, 2});
        QCOMPARE(std::ssize(library.recipes[0].pins), 3);
        QCOMPARE(support::lines(support::plainFaults(library, galleryFloor())), "");
    }

    void pinsOfAGraphAreItsNodes() {
        Library library = galleryLibrary();
        library.recipes[0].method = GraphMethod{.nodes = {{"hub"}, {"end"}}};
        Floor floor = galleryFloor();
        floor.rooms[0].node = 0;
        floor.rooms[2].node = 1;
        QCOMPARE(pinsFor(library, floor, std::array{1, 2}),
                 (std::vector<Pin>{{"closet", {4, 2}, {90}, "end"}}));
    }
};

TEST_SUITE(FloorTest, QCoreApplication);
#include "floor_test.moc"
