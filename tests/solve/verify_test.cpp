#include "solve/solving.h"
#include "support/dice.h"
#include "support/floor_check.h"
#include "support/suite.h"
#include "support/text.h"

using namespace dungeon;
using namespace support;

namespace {

/// A sound floor and its library, about to be changed in some way that may or may not matter.
struct Victim {
    Library library;
    Floor floor;
    Dice* dice = nullptr;

    int roll(int low, int high) const { return dice->between(low, high); }
    auto& any(auto& items) const { return items[dice->indexInto(items)]; }
    PlacedRoom& placed() { return any(floor.rooms); }
    Connection& connection() { return any(floor.connections); }
    Room& room() { return library.rooms[placed().room]; }
    Recipe& recipe() { return library.recipes[floor.recipe]; }
    GrowMethod& grow() { return std::get<GrowMethod>(recipe().method); }
    GraphMethod& graph() { return std::get<GraphMethod>(recipe().method); }
    Edge& edge() { return any(graph().edges); }
    Rule& newRule() { return grow().rules.emplace_back(Rule{.use = {room().id}}); }
    Cell nudge() const { return step(dice->pick(allFacings)); }
    Count near(std::int64_t value) const {
        const int low = std::max(0, static_cast<int>(value) + roll(-2, 1));
        return {low, low + roll(0, 2)};
    }
};

struct Change {
    const char* name;
    const char* recipe; ///< One of the crypt's, or none for random libraries.
    void (*apply)(Victim&);
};

void turnRoom(Victim& it) {
    PlacedRoom& placed = it.placed();
    placed.orientation.turn = (placed.orientation.turn + 90) % 360;
    placed.size = {placed.size.height, placed.size.width};
}

void swapTemplate(Victim& it) {
    PlacedRoom& placed = it.placed();
    placed.room = it.dice->indexInto(it.library.rooms);
    placed.size = PlainRoom(it.library.rooms[placed.room], placed.orientation).size();
}

/// Footprints gain the cells inside their boxes, where a neighbour may stand.
void fillNotches(Victim& it) {
    for (Room& room : it.library.rooms) {
        for (std::string& row : room.cells) {
            std::ranges::replace(row, outsideCell, wallCell);
        }
    }
}

void reverseFlows(Victim& it) {
    for (Room& room : it.library.rooms) {
        for (Door& door : room.doors) {
            if (door.flow != Flow::Both) {
                door.flow = door.flow == Flow::In ? Flow::Out : Flow::In;
            }
        }
    }
}

void divideRoom(Victim& it) {
    Room& room = it.room();
    std::ranges::replace(room.cells[room.cells.size() / 2 - 1], floorCell, wallCell);
}

void moveKey(Victim& it) {
    const Connection& doorway = it.connection();
    Key& key = it.any(it.floor.keys);
    key.room = doorway.rooms[0];
    key.at = doorway.at - step(doorway.facing) * 2;
}

void dropOne(Victim& it, auto& items) {
    if (!items.empty()) {
        items.erase(items.begin() + it.dice->indexInto(items));
    }
}

void pinAndNudge(Victim& it) {
    it.recipe().pins = pinsFor(it.library, it.floor, std::array{1, 2});
    Pin& pin = it.any(it.recipe().pins);
    pin.at = pin.at + it.nudge() * it.roll(0, 1);
}

void pinAndMoveDoorway(Victim& it) {
    it.recipe().pins = pinsFor(it.library, it.floor, it.connection().rooms);
    Cell& at = it.recipe().pins.back().doorways.front().at;
    at = at + it.nudge();
}

const std::vector<Change> cellChanges{
    {"room moved", nullptr,
     [](Victim& it) {
         PlacedRoom& room = it.placed();
         room.at = room.at + it.nudge();
     }},
    {"room turned", nullptr, turnRoom},
    {"room mirrored", nullptr,
     [](Victim& it) {
         bool& mirror = it.placed().orientation.mirror;
         mirror = !mirror;
     }},
    {"room swapped", nullptr, swapTemplate},
    {"room on another", nullptr, [](Victim& it) { it.floor.rooms.push_back(it.placed()); }},
    {"wrong room size", nullptr, [](Victim& it) { ++it.placed().size.width; }},
    {"wrong floor size", nullptr, [](Victim& it) { --it.floor.size.height; }},
    {"wrong depth", nullptr, [](Victim& it) { ++it.placed().depth; }},
    {"wrong main path", nullptr,
     [](Victim& it) {
         bool& on = it.placed().onMainPath;
         on = !on;
     }},
    {"start moved", nullptr, [](Victim& it) { it.floor.start = it.floor.start + it.nudge() * 2; }},
    {"doorway dropped", nullptr, [](Victim& it) { dropOne(it, it.floor.connections); }},
    {"doorway twice", nullptr, [](Victim& it) { it.floor.connections.push_back(it.connection()); }},
    {"doorway moved", nullptr,
     [](Victim& it) {
         Cell& at = it.connection().at;
         at = at + it.nudge();
     }},
    {"doorway widened", nullptr, [](Victim& it) { ++it.connection().width; }},
    {"doorway turned", nullptr, [](Victim& it) { it.connection().facing = Facing::North; }},
    {"another door named", nullptr, [](Victim& it) { it.connection().doors[1] = it.roll(0, 3); }},
    {"notches filled", nullptr, fillNotches},
    {"room divided", nullptr, divideRoom},
    {"flows reversed", nullptr, reverseFlows},
    {"door retyped", nullptr, [](Victim& it) { it.any(it.room().doors).type = "glass"; }},
    {"door required", nullptr, [](Victim& it) { it.any(it.room().doors).required = true; }},
    {"joins forgotten", nullptr, [](Victim& it) { it.library.joins.clear(); }},
    {"turning forbidden", nullptr, [](Victim& it) { it.room().turns = std::vector{0, 90}; }},
    {"mirroring forbidden", nullptr, [](Victim& it) { it.room().mirror = false; }},
};

const std::vector<Change> growChanges{
    {"rooms", "crypt", [](Victim& it) { it.grow().rooms = it.near(24); }},
    {"start", "crypt", [](Victim& it) { it.grow().start = Selectors{it.room().id}; }},
    {"use", "crypt", [](Victim& it) { it.recipe().use = Selectors{"tag:hall", "tag:small"}; }},
    {"min", "crypt", [](Victim& it) { it.room().min = 2; }},
    {"max", "crypt", [](Victim& it) { it.room().max = it.roll(0, 2); }},
    {"limit", "crypt",
     [](Victim& it) { it.recipe().limits.push_back({{it.room().id}, it.near(2)}); }},
    {"bounds", "crypt",
     [](Victim& it) {
         it.recipe().bounds =
             Size{it.floor.size.width - it.roll(0, 1), it.floor.size.height - it.roll(0, 1)};
     }},
    {"gap", "crypt", [](Victim& it) { it.recipe().gap = 1; }},
    {"no repeat", "crypt", [](Victim& it) { it.grow().noRepeat = true; }},
    {"pins", "crypt", pinAndNudge},
    {"pinned doorway", "crypt", pinAndMoveDoorway},
    {"loops", "quest", [](Victim& it) { it.grow().loops = it.near(2); }},
    {"depth", "quest",
     [](Victim& it) { it.newRule().depth = Count{it.roll(0, 4), it.roll(5, 12)}; }},
    {"farthest", "quest", [](Victim& it) { it.newRule().farthest = true; }},
    {"dead end", "quest", [](Victim& it) { it.newRule().deadEnd = true; }},
    {"on the main path", "quest", [](Victim& it) { it.newRule().mainPath = true; }},
    {"off the main path", "quest", [](Victim& it) { it.newRule().mainPath = false; }},
    {"not beside", "quest", [](Victim& it) { it.newRule().notBeside = {it.room().id}; }},
    {"goal", "quest", [](Victim& it) { it.grow().goal = Selectors{it.room().id}; }},
    {"main path", "quest", [](Victim& it) { it.grow().mainPath = it.near(10); }},
    {"branches", "quest", [](Victim& it) { it.grow().branches = it.near(6); }},
    {"branch length", "quest",
     [](Victim& it) { it.grow().branchLength = Count{1, it.roll(3, 9)}; }},
    {"locks", "quest", [](Victim& it) { it.grow().locks = it.near(2); }},
    {"lock moved", "quest",
     [](Victim& it) {
         std::swap(it.connection().lock,
                   std::ranges::find(it.floor.connections, 0, &Connection::lock)->lock);
     }},
    {"key moved", "quest", moveKey},
    {"marker count", "quest", [](Victim& it) { it.recipe().markers[0].count = it.near(5); }},
    {"marker dropped", "quest", [](Victim& it) { dropOne(it, it.floor.markers); }},
    {"marker moved", "quest", [](Victim& it) { ++it.any(it.floor.markers).at.x; }},
};

const std::vector<Change> graphChanges{
    {"edge dropped", "lich", [](Victim& it) { it.graph().edges.pop_back(); }},
    {"edge added", "lich", [](Victim& it) { it.graph().edges.push_back({"start", "fork"}); }},
    {"edge rewired", "lich", [](Victim& it) { it.edge().to = "start"; }},
    {"one way", "lich",
     [](Victim& it) {
         bool& oneWay = it.edge().oneWay;
         oneWay = !oneWay;
     }},
    {"edge type", "lich", [](Victim& it) { it.edge().type = "gate"; }},
    {"edge lock", "lich", [](Victim& it) { it.edge().lock = "bone key"; }},
    {"chain", "lich", [](Victim& it) { it.edge().chain = Count{1, 2}; }},
    {"chain's rooms", "lich", [](Victim& it) { it.edge().use = Selectors{"tag:hall"}; }},
    {"node's rooms", "lich",
     [](Victim& it) { it.any(it.graph().nodes).use = Selectors{"tag:hall"}; }},
    {"node made certain", "lich", [](Victim& it) { it.any(it.graph().nodes).chance = 1; }},
    {"nodes swapped", "lich",
     [](Victim& it) { std::swap(it.floor.rooms.back().node, it.placed().node); }},
    {"goal node", "lich", [](Victim& it) { it.graph().goal = "fork"; }},
    {"key off its node", "lich", moveKey},
    {"corridors", "cloisters", [](Victim& it) { it.graph().corridors = {"bend", "long-passage"}; }},
    {"gap but for corridors", "cloisters", [](Victim& it) { it.recipe().gap = it.roll(1, 3); }},
};

std::vector<Change> everyChange() {
    std::vector<Change> changes = cellChanges;
    changes.insert(changes.end(), growChanges.begin(), growChanges.end());
    changes.insert(changes.end(), graphChanges.begin(), graphChanges.end());
    return changes;
}

std::vector<Victim> victimsFor(const std::string& recipe) {
    std::vector<Victim> victims;
    if (recipe.empty()) {
        for (Seed seed = 0; seed < 60; ++seed) {
            const Library library =
                withRecipe(randomLibrary(seed, randomTraits(seed)), growRecipe(20));
            victims.push_back({library, solveSeeds(library, 1).floors.at(0)});
        }
        return victims;
    }
    const Library crypt = sampleLibrary("crypt");
    for (const Floor& floor : solveSeeds(crypt, 40, indexOf(crypt.recipes, recipe)).floors) {
        victims.push_back({crypt, floor});
    }
    return victims;
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const char* recipe : {"", "crypt", "quest", "lich", "cloisters"}) {
            m_victims[recipe] = victimsFor(recipe);
            QVERIFY(m_victims[recipe].size() >= 40);
        }
    }

    void soundFloorsPass() {
        for (const auto& [recipe, victims] : m_victims) {
            for (const Victim& victim : victims) {
                QCOMPARE(lines(plainFaults(victim.library, victim.floor)), "");
                QCOMPARE(lines(verify(victim.library, victim.floor)), "");
            }
        }
    }

    void agreesWithTheCellByCellCheck_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Change& change : everyChange()) {
            QTest::newRow(change.name) << index++;
        }
    }

    void agreesWithTheCellByCellCheck() {
        QFETCH(const int, index);
        const Change change = everyChange()[index];
        Dice dice(index);
        int broken = 0;
        for (Victim victim : m_victims.at(change.recipe == nullptr ? "" : change.recipe)) {
            victim.dice = &dice;
            change.apply(victim);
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
            [](Floor& floor) { floor.recipe = 99; },
            [](Floor& floor) { floor.goal = 99; },
            [](Floor& floor) { floor.rooms.clear(); },
            [](Floor& floor) { floor.rooms[1].room = 99; },
            [](Floor& floor) { floor.rooms[1].node = 99; },
            [](Floor& floor) { floor.connections[0].rooms[1] = 99; },
            [](Floor& floor) { floor.connections[0].doors[0] = noIndex; },
            [](Floor& floor) { floor.connections[0].lock = 99; },
            [](Floor& floor) { floor.keys[0].room = 99; },
            [](Floor& floor) { floor.markers[0].marker = 99; }};
        for (const auto change : changes) {
            Victim victim = m_victims.at("lich").front();
            change(victim.floor);
            QVERIFY(!verify(victim.library, victim.floor).empty());
        }
    }

private:
    std::map<std::string, std::vector<Victim>> m_victims;
};

TEST_SUITE(VerifyTest, QCoreApplication);
#include "verify_test.moc"
