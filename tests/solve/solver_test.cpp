#include "solve/solving.h"
#include "support/suite.h"

#include <future>
#include <set>

using namespace dungeon;
using namespace support;

namespace {

/// Every recipe of both samples: between them they take each path through the search.
std::vector<Plan> samplePlans() {
    std::vector<Plan> plans;
    for (const char* name : {"crypt", "mine"}) {
        const Library library = sampleLibrary(name);
        for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
            plans.push_back(planOf(library, recipe));
        }
    }
    return plans;
}

Floor freshFloor(const Plan& plan, Seed seed) {
    Solver solver(plan);
    return solver.solve(seed) ? solver.floor() : Floor{};
}

using Placement = std::tuple<int, int, int, int, bool>;

std::set<Placement> placementsOf(const Floor& floor) {
    std::set<Placement> placements;
    for (const PlacedRoom& room : floor.rooms) {
        placements.emplace(room.room, room.at.x, room.at.y, room.orientation.turn,
                           room.orientation.mirror);
    }
    return placements;
}

std::set<Placement> replay(const Trace& trace) {
    std::map<int, Try> standing;
    for (const Try& attempt : trace.tries) {
        if (attempt.outcome == Try::Outcome::Kept) {
            standing[attempt.piece] = attempt;
        } else if (attempt.outcome == Try::Outcome::Removed) {
            standing.erase(attempt.piece);
        }
    }
    Floor floor;
    for (const auto& [piece, kept] : standing) {
        floor.rooms.push_back({kept.room, kept.box.topLeft(), kept.box.size(), kept.orientation});
    }
    return placementsOf(floor);
}

/// Square rooms on a grid, which no cycle of odd length fits. No proof knows that.
Library oddRing() {
    return withGraph(randomLibrary(0, {.rooms = 5}), R"(
        "nodes": [{"id": "ring-1"}, {"id": "ring-2"}, {"id": "ring-3"}, {"id": "ring-4"},
                  {"id": "ring-5"}],
        "edges": [["ring-1", "ring-2"], ["ring-2", "ring-3"], ["ring-3", "ring-4"],
                  ["ring-4", "ring-5"], ["ring-5", "ring-1"]])");
}

/// The bounds have space for nine rooms, but these join only as a stair, of which five fit.
Library crampedGrowth() {
    Library library = withGrow(randomLibrary(0, {.rooms = 5}), R"("rooms": 9, "bounds": [15, 15])");
    library.rooms.resize(1);
    library.rooms[0].doors.resize(2);
    library.rooms[0].doors[1] = {"1", {2, 4}, Facing::South};
    library.rooms[0].doors[0] = {"0", {4, 2}, Facing::East};
    library.turns = {0, 180};
    return library;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void aReusedSolverGivesWhatAFreshOneDoes() {
        for (const Plan& plan : samplePlans()) {
            Solver reused(plan);
            for (const Seed seed : {5, 2, 9, 2, 0}) {
                QVERIFY(reused.solve(seed));
                QCOMPARE(reused.floor(), freshFloor(planOf(plan.library(), plan.recipe()), seed));
                QCOMPARE(reused.floor().seed, seed);
            }
        }
    }

    void threadsShareAPlan() {
        for (const Plan& plan : samplePlans()) {
            auto first = std::async(std::launch::async, freshFloor, plan, 1);
            auto second = std::async(std::launch::async, freshFloor, plan, 1);
            const Floor expected = freshFloor(planOf(plan.library(), plan.recipe()), 1);
            QVERIFY(!expected.rooms.empty());
            QCOMPARE(first.get(), expected);
            QCOMPARE(second.get(), expected);
        }
    }

    void seedsDifferEvenInTheirHighBits() {
        for (const Plan& plan : samplePlans()) {
            std::set<std::set<Placement>> floors;
            for (const unsigned bit : {0U, 1U, 31U, 32U, 33U, 52U}) {
                floors.insert(placementsOf(freshFloor(plan, Seed{1} << bit)));
            }
            QCOMPARE(std::ssize(floors), 6);
        }
    }

    void eachRoomHasASeedOfItsOwn() {
        std::set<Seed> seeds;
        for (const Floor& floor : solveSeeds(easyLibrary(0), 10).floors) {
            for (const PlacedRoom& room : floor.rooms) {
                QVERIFY(room.seed < Seed{1} << 53U);
                seeds.insert(room.seed);
            }
        }
        QCOMPARE(std::ssize(seeds), 120);
    }

    void theFingerprintFollowsWhatDecidesTheLayout() {
        const Library library = withGrow(easyLibrary(0), R"("rooms": 9, "use": ["tag:hall"])");
        const auto changes = [&](void (*edit)(Library&)) {
            Library edited = library;
            edit(edited);
            return fingerprint(edited, 0) != fingerprint(library, 0);
        };
        QVERIFY(changes([](Library& it) { it.rooms[0].weight = 2; }));
        QVERIFY(changes([](Library& it) { it.rooms[0].doors[0].at.x = 1; }));
        QVERIFY(changes([](Library& it) { it.rooms[0].doors[0].required = true; }));
        QVERIFY(changes([](Library& it) { it.rooms[0].cells[2][2] = wallCell; }));
        QVERIFY(changes([](Library& it) { it.turns = {0}; }));
        QVERIFY(changes([](Library& it) { it.recipes[0].gap = 1; }));
        QVERIFY(!changes([](Library& it) { it.rooms[1].weight = 2; }));
        QVERIFY(!changes([](Library& it) { it.recipes[0].favourites = {4}; }));
        QVERIFY(!changes([](Library& it) { it.recipes.push_back(growRecipe(3)); }));
    }

    void whatIsNotInTheFingerprintChangesNoFloor() {
        Room box{.id = "box", .cells = {"#####", "#...#", "#...#", "#...#", "#####"}};
        box.doors = {{"n", {2, 0}, Facing::North},
                     {"e", {4, 2}, Facing::East},
                     {"s", {2, 4}, Facing::South},
                     {"w", {0, 2}, Facing::West}};
        box.markers = {{"chest", {1, 1}}, {"chest", {3, 3}}};
        const Library library{
            .turns = {0, 90, 180, 270}, .rooms = {box}, .recipes = {growRecipe(12)}};
        Library annotated = library;
        annotated.rooms[0].markers[0].properties["loot"] = "gold";
        annotated.rooms[0].properties["music"] = "drums";
        annotated.recipes[0].id = "renamed";
        annotated.legend['~'] = {"water"};
        QCOMPARE(fingerprint(annotated, 0), fingerprint(library, 0));
        QVERIFY(solveSeeds(annotated, 5).floors == solveSeeds(library, 5).floors);
    }

    void roomsThatARecipeCannotUseChangeNothing() {
        const Library library = withGrow(easyLibrary(0), R"("rooms": 15, "use": ["tag:hall"])");
        Library fewer = library;
        fewer.rooms.erase(fewer.rooms.begin() + 1, fewer.rooms.begin() + 4);
        QCOMPARE(fingerprint(fewer, 0), fingerprint(library, 0));
        QCOMPARE(floorCells(fewer, solveSeeds(fewer, 1).floors.at(0)),
                 floorCells(library, solveSeeds(library, 1).floors.at(0)));
    }

    void aTraceChangesNothingAndReplaysToTheFloor() {
        for (const Plan& plan : samplePlans()) {
            Solver solver(plan);
            for (Seed seed = 0; seed < 5; ++seed) {
                Trace trace;
                QVERIFY(solver.solve(seed, {.trace = &trace}));
                QCOMPARE(solver.floor(), freshFloor(plan, seed));
                QVERIFY(!trace.truncated);
                QCOMPARE(replay(trace), placementsOf(solver.floor()));
            }
        }
    }

    void aTraceSaysWhatEachTryHit() {
        Solver solver(planOf(withRecipe(easyLibrary(0), growRecipe(80))));
        Trace trace;
        QVERIFY(solver.solve(0, {.trace = &trace}));
        const Library library = easyLibrary(0);
        int overlaps = 0;
        for (std::size_t index = 0; index < trace.tries.size(); ++index) {
            const Try& attempt = trace.tries[index];
            if (attempt.outcome == Try::Outcome::Overlaps) {
                ++overlaps;
                const Try& hit = trace.tries.at(attempt.hit);
                QCOMPARE(hit.outcome, Try::Outcome::Kept);
                QVERIFY(hit.box.left <= attempt.box.right && attempt.box.left <= hit.box.right);
                QVERIFY(hit.box.top <= attempt.box.bottom && attempt.box.top <= hit.box.bottom);
                QVERIFY(describe(library, trace, index).contains(library.rooms[hit.room].id));
            }
        }
        QVERIFY(overlaps > 0);
    }

    void aCancelledSolverStopsAndCanBeUsedAgain() {
        const std::atomic<bool> cancel{true};
        for (const Library& library : {withRecipe(easyLibrary(0), growRecipe(5000)), oddRing()}) {
            const Plan plan = planOf(library);
            Solver solver(plan);
            QVERIFY(!solver.solve(0, {.cancel = &cancel}));
            QCOMPARE(solver.failure().kind, Failure::Kind::Cancelled);
            const std::int64_t stepsWhenCancelled = solver.steps();
            QCOMPARE(solver.solve(0) ? solver.floor() : Floor{}, freshFloor(plan, 0));
            QVERIFY(stepsWhenCancelled < solver.steps());
        }
    }

    void aStuckGraphNamesItsNode() {
        const Library library = oddRing();
        Solver solver(planOf(library));
        QVERIFY(!solver.solve(0));
        const Failure& failure = solver.failure();
        QVERIFY(failure.message().starts_with("gave up:"));
        const std::string& node = library.recipes[0].graph()->nodes.at(failure.node).id;
        QVERIFY2(failure.reason.contains(node), failure.reason.c_str());
    }

    void aLargeFloorDoesNotWallItselfIn() {
        Solver solver(planOf(withRecipe(randomLibrary(1, everyTrait(24)), growRecipe(100000))));
        QVERIFY(solver.solve(0));
    }

    void stuckGrowthShowsHowFarItGotAndWhy() {
        Solver solver(planOf(crampedGrowth()));
        QVERIFY(!solver.solve(0));
        const Failure& failure = solver.failure();
        QCOMPARE(failure.kind, Failure::Kind::GaveUp);
        QCOMPARE(std::ssize(failure.partial.rooms), 5);
        QVERIFY(failure.stuckAt.has_value());
        QVERIFY2(failure.reason.contains("bounds"), failure.reason.c_str());
    }
};

TEST_SUITE(SolverTest, QCoreApplication);
#include "solver_test.moc"
