#include "support/dice.h"
#include "support/plain_floor.h"
#include "support/random_library.h"
#include "support/suite.h"

#include "geometry/box_index.h"
#include "geometry/room_shape.h"

using namespace dungeon;

namespace {

/// The least number of king's moves from a cell of one room to a cell of the other.
int distanceBetween(const support::PlainRoom& a, const support::PlainRoom& b) {
    int least = unlimited;
    for (const auto& first : a.tiles()) {
        for (const auto& second : b.tiles()) {
            const Cell apart = first.at - second.at;
            least = std::min(least, std::max(std::abs(apart.x), std::abs(apart.y)));
        }
    }
    return least;
}

} // namespace

class OverlapTest : public QObject {
    Q_OBJECT

private slots:
    void touchingIsNotOverlapping() {
        const std::array box{Box{0, 0, 2, 2}};
        QVERIFY(!overlaps(box, box, {3, 0}));
        QVERIFY(!overlaps(box, box, {3, 3}));
        QVERIFY(overlaps(box, box, {2, 2}));
        QVERIFY(overlaps(box, Box{1, 1, 1, 1}));
        QVERIFY(!overlaps(box, Box{-1, -5, -1, 5}));
    }

    void aGapCountsDiagonally() {
        const std::array box{Box{0, 0, 2, 2}};
        QVERIFY(overlaps(box, box, {4, 4}, 2));
        QVERIFY(!overlaps(box, box, {5, 4}, 2));
    }

    void aRoomFitsInsideARing() {
        const RoomShape ring({}, {.cells = {"####", "#  #", "#  #", "####"}}, {});
        const RoomShape block({}, {.cells = {"##", "##"}}, {});
        QVERIFY(!overlaps(ring.footprint(), block.footprint(), {1, 1}));
        QVERIFY(overlaps(ring.footprint(), block.footprint(), {1, 2}));
    }

    void theIndexFindsEachBoxOnceHoweverWideTheSearch() {
        support::Dice dice(1);
        const auto anyBox = [&](int longest) {
            return Box::of({dice.between(-600, 600), dice.between(-600, 600)},
                           {dice.between(1, longest), dice.between(1, longest)});
        };
        for (const int longest : {3, 40, 100, 200}) {
            BoxIndex index;
            index.reset(longest == 100 ? 0 : 200, 3, longest); // Few are scanned, with no grid.
            std::vector<Box> boxes;
            for (int id = 0; id < 200; ++id) {
                index.insert(id, boxes.emplace_back(anyBox(longest)));
            }
            for (int round = 0; round < 200; ++round) {
                index.erase(round, boxes[round]);
                index.insert(round, boxes[round] = anyBox(longest));
                const Box wanted = anyBox(1 << (round % 11));
                std::vector<int> expected;
                for (int id = 0; id < 200; ++id) {
                    if (!common(boxes[id], wanted).empty()) {
                        expected.push_back(id);
                    }
                }
                QVERIFY(std::ranges::is_permutation(index.find(wanted), expected));
            }
        }
    }

    void agreesWithComparingEachCell() {
        const Library library = support::randomLibrary(3, support::everyTrait(40));
        support::Dice dice(3);
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 1500; ++round) {
            const Room& a = library.rooms[dice.indexInto(library.rooms)];
            const Room& b = library.rooms[dice.indexInto(library.rooms)];
            const Orientation orientation{90 * dice.between(0, 3), dice.oneIn(2)};
            const Cell offset{dice.between(-16, 16), dice.between(-16, 16)};
            const int gap = dice.between(0, 2);
            const bool expected = distanceBetween({a, {}}, {b, orientation, offset}) <= gap;
            QCOMPARE(overlaps(RoomShape(library, a, {}).footprint(),
                              RoomShape(library, b, orientation).footprint(), offset, gap),
                     expected);
            ++outcomes[expected ? 1 : 0];
        }
        QVERIFY(std::ranges::min(outcomes) > 300);
    }

    void intricateRoomsAgreeWithComparingEachBox() {
        support::Dice dice(5);
        // Dots three cells apart, so that two such rooms can lie among each other.
        const auto dotted = [&] {
            Room room{.cells = std::vector(40, std::string(40, outsideCell))};
            Box{0, 0, 12, 12}.forEachCell([&](Cell dot) {
                room.cells[3 * dot.y + (dice.oneIn(150) ? 1 : 0)][3 * dot.x] = wallCell;
            });
            return RoomShape({}, room, {});
        };
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 200; ++round) {
            const RoomShape a = dotted();
            const RoomShape b = dotted();
            const Cell offset{dice.between(-40, 40), dice.between(-40, 40)};
            const int gap = dice.oneIn(3) ? 1 : 0;
            const bool expected = std::ranges::any_of(b.footprint(), [&](const Box& box) {
                return overlaps(a.footprint(), box.moved(offset).grown(gap));
            });
            QCOMPARE(overlaps(a.footprint(), b.footprint(), offset, gap), expected);
            ++outcomes[expected ? 1 : 0];
        }
        QVERIFY(std::ranges::min(outcomes) > 40);
    }
};

TEST_SUITE(OverlapTest, QCoreApplication);
#include "overlap_test.moc"
