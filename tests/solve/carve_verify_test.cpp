#include "solve/solving.h"
#include "support/dice.h"
#include "support/floor_check.h"
#include "support/suite.h"
#include "support/text.h"

using namespace dungeon;
using namespace support;

namespace {

/// A sound carved floor and its library, about to be changed in a way that may or may not matter.
struct CarvedVictim {
    Library library;
    Floor floor;
    Dice* dice = nullptr;

    auto& any(auto& items) const { return items[dice->indexInto(items)]; }
    Cell nudge() const { return step(dice->pick(allFacings)); }
    CarvedMethod& method() { return std::get<CarvedMethod>(library.recipes[floor.recipe].method); }
    void drop(auto& items) const { items.erase(items.begin() + dice->indexInto(items)); }
};

using CarvedChange = std::pair<const char*, void (*)(CarvedVictim&)>;

std::vector<CarvedChange> everyCarvedChange() {
    using It = CarvedVictim&;
    return {
        {"move a room", [](It it) { it.any(it.floor.rooms).at.x += it.dice->between(-2, 2); }},
        {"widen a corridor",
         [](It it) {
             Box& box = it.any(it.floor.corridors);
             box = box.united(box.moved(it.nudge()));
         }},
        {"lengthen a corridor",
         [](It it) {
             Box& box = it.any(it.floor.corridors);
             box = box.united(box.moved(it.nudge() * it.dice->between(2, 9)));
         }},
        {"fill a corridor in", [](It it) { it.drop(it.floor.corridors); }},
        {"dig a stray cell",
         [](It it) {
             const Cell cell = it.any(it.any(it.floor.routes).path) + it.nudge() * 2 + it.nudge();
             it.floor.corridors.push_back(Box::between(cell, cell));
         }},
        {"forget a connection",
         [](It it) {
             const int index = it.dice->indexInto(it.floor.routes);
             it.floor.connections.erase(it.floor.connections.begin() + index);
             it.floor.routes.erase(it.floor.routes.begin() + index);
         }},
        {"move a doorway",
         [](It it) {
             Cell& at = it.any(it.floor.routes).at;
             at = at + it.nudge();
         }},
        {"skip a cell of a path", [](It it) { it.drop(it.any(it.floor.routes).path); }},
        {"move the lock",
         [](It it) { std::swap(it.any(it.floor.connections).lock, it.floor.connections[0].lock); }},
        {"misstate a depth", [](It it) { ++it.any(it.floor.rooms).depth; }},
        {"move the start", [](It it) { it.floor.start = it.floor.start + it.nudge() * 30; }},
        {"move a marker", [](It it) { it.any(it.floor.markers).at.y += 20; }},
        {"ask for more padding", [](It it) { ++it.method().padding; }},
        {"ask for wider corridors", [](It it) { it.method().corridorWidth = 3; }},
        {"ask for other loops", [](It it) { it.method().course.loops = {2, 2}; }},
        {"ask for another map", [](It it) { it.method().size = {200, 200}; }},
        {"ask for smaller rooms", [](It it) { it.method().roomSize = {1, 6}; }},
        {"ask for slots",
         [](It it) {
             it.method().carving = Carving::Slots;
             it.method().size = it.floor.size;
             ++it.method().grid.width;
         }},
    };
}

} // namespace

class CarveVerifyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Library warren = sampleLibrary("warren");
        const Library touching = withCarved({}, "scatter", R"(
            "rooms": 14, "size": [40, 40], "room_size": [3, 7], "padding": 0)");
        for (const Library& library : {warren, touching}) {
            for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
                const Solved solved = solveSeeds(library, 10, recipe);
                QCOMPARE(solved.problems, "");
                for (const Floor& floor : solved.floors) {
                    if (!floor.corridors.empty()) {
                        m_victims.push_back({library, floor});
                    }
                }
            }
        }
    }

    void agreesWithTheCellByCellCheck_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const auto& [name, apply] : everyCarvedChange()) {
            QTest::newRow(name) << index++;
        }
    }

    void agreesWithTheCellByCellCheck() {
        QFETCH(const int, index);
        const auto [name, apply] = everyCarvedChange()[index];
        Dice dice(index);
        int broken = 0;
        for (CarvedVictim victim : m_victims) {
            if (victim.floor.markers.empty() && std::string_view(name).contains("marker")) {
                continue;
            }
            victim.dice = &dice;
            apply(victim);
            const Faults expected = plainFaults(victim.library, victim.floor);
            const Faults found = verify(victim.library, victim.floor);
            QVERIFY2(found.empty() == expected.empty(),
                     qPrintable("verify: " + lines(found) + "cell by cell: " + lines(expected)));
            broken += expected.empty() ? 0 : 1;
        }
        QVERIFY(broken > 0);
    }

    void indicesOutOfRangeAreFaults() {
        const std::vector<void (*)(Floor&)> changes{
            [](Floor& floor) { floor.rooms.clear(); },
            [](Floor& floor) { floor.routes.pop_back(); },
            [](Floor& floor) { floor.routes[0].path.clear(); },
            [](Floor& floor) { floor.routes[0].isOpen = !floor.routes[0].isOpen; },
            [](Floor& floor) { floor.rooms[1].room = 99; },
            [](Floor& floor) { floor.connections[0].rooms[1] = 99; },
            [](Floor& floor) { floor.connections[0].lock = 99; },
            [](Floor& floor) { floor.corridors[0].right = 600'000'000; },
            [](Floor& floor) { floor.keys.push_back({"key", 99}); },
            [](Floor& floor) { floor.markers.push_back({0, 99}); }};
        for (const auto change : changes) {
            for (CarvedVictim victim : m_victims) {
                change(victim.floor);
                QVERIFY(!verify(victim.library, victim.floor).empty());
            }
        }
    }

private:
    std::vector<CarvedVictim> m_victims;
};

TEST_SUITE(CarveVerifyTest, QCoreApplication);
#include "carve_verify_test.moc"
