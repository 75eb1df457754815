#include "audit/floor_search.h"
#include "audit/sketch.h"
#include "support/dice.h"
#include "support/random_library.h"
#include "support/suite.h"

#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <set>

using namespace dungeon;
using namespace sketch;

namespace {

/// Set AUDIT_SEEDS for a longer run.
Seed seedsToTry(int usual) {
    return std::max(usual, qEnvironmentVariableIntValue("AUDIT_SEEDS"));
}

/// Demands of the library and its recipe all that this floor happens to do.
void tightenAround(const Floor& floor, Library& library, support::Dice& dice) {
    std::vector<int> uses(library.rooms.size());
    for (const PlacedRoom& placed : floor.rooms) {
        ++uses[placed.room];
    }
    for (std::size_t index = 0; index < uses.size(); ++index) {
        Room& room = library.rooms[index];
        room.min = dice.oneIn(3) ? 0 : uses[index];
        room.max = uses[index];
        for (Door& door : room.doors) {
            door.required = true;
        }
    }
    for (const PlacedDoor& door : floorDoors(library, floor)) {
        if (door.connection == noIndex) {
            library.rooms[floor.rooms[door.room].room].doors[door.door].required = false;
        }
    }
    Recipe& recipe = library.recipes.front();
    recipe.bounds = floor.size;
    recipe.limits.clear();
    if (dice.oneIn(3)) {
        const int count = static_cast<int>(floor.rooms.size());
        recipe.limits = {{{"tag:hall", "tag:dead-end", "tag:corridor"}, Count{count, count}}};
    }
}

/// Rules that the floor keeps, as tight as they can be.
GrowMethod rulesKeptBy(const Floor& floor, const Library& library) {
    std::set<std::pair<int, int>> pairs;
    for (const Connection& connection : floor.connections) {
        pairs.insert(std::minmax(connection.rooms[0], connection.rooms[1]));
    }
    const auto exactly = [](auto number) {
        return Count{static_cast<int>(number), static_cast<int>(number)};
    };
    GrowMethod method{.rooms = exactly(floor.rooms.size()),
                      .start = Selectors{library.rooms[floor.rooms[0].room].id},
                      .loops = exactly(pairs.size() + 1 - floor.rooms.size()),
                      .mainPath = exactly(floor.rooms[floor.goal].depth + 1)};
    std::map<int, Rule> rules;
    for (const PlacedRoom& placed : floor.rooms) {
        Rule& rule = rules
                         .try_emplace(placed.room, Rule{.use = {library.rooms[placed.room].id},
                                                        .depth = exactly(placed.depth),
                                                        .mainPath = placed.onMainPath})
                         .first->second;
        rule.depth =
            Count{std::min(rule.depth->min, placed.depth), std::max(rule.depth->max, placed.depth)};
        rule.mainPath = rule.mainPath == placed.onMainPath ? rule.mainPath : std::nullopt;
    }
    for (const auto& entry : rules) {
        method.rules.push_back(entry.second);
    }
    return method;
}

} // namespace

/// A possible recipe is never called impossible.
class SoundnessTest : public QObject {
    Q_OBJECT

private slots:
    void exhaustiveSearchAgreesWithEveryProof() {
        constexpr int mostLayouts = 4000;
        std::map<std::pair<bool, Search>, int> outcomes;
        for (Seed seed = 1; seed <= seedsToTry(1500); ++seed) {
            const Library library = tinyLibrary(seed);
            const std::string said = verdict(library);
            const bool isProved = said.starts_with("impossible");
            // The search is the judge, so it must be seen to find floors too.
            if (isProved || seed % 4 == 0) {
                const Search found = searchEveryFloor(library, mostLayouts);
                ++outcomes[{isProved, found}];
                QVERIFY2(!isProved || found != Search::Found,
                         (said + "\n" + libraryText(library)).c_str());
            }
        }
        QVERIFY((outcomes[{true, Search::NoneExists}]) > 400);
        QVERIFY((outcomes[{false, Search::Found}]) > 80);
    }

    void aRecipeReadOffAFloorIsNeverFaulted() {
        int floors = 0;
        for (Seed seed = 1; seed <= seedsToTry(1500) / 5; ++seed) {
            support::Dice dice(seed);
            Library library = support::randomLibrary(seed, support::randomTraits(seed));
            library.recipes = {support::growRecipe(dice.between(2, 14))};
            Solver solver{Plan(std::make_shared<Library>(library), 0)};
            if (!solver.solve(seed)) {
                continue;
            }
            ++floors;
            const Floor& floor = solver.floor();
            Library grown = library;
            grown.recipes[0].method = rulesKeptBy(floor, library);
            Library drawnAsGraph = library;
            drawnAsGraph.recipes = {support::graphRecipe(library, floor, seed)};
            Library pinned = library;
            pinned.recipes[0].pins =
                pinsFor(library, floor, std::array{1, dice.indexInto(floor.rooms)});
            for (Library* tight : {&grown, &drawnAsGraph, &pinned}) {
                tightenAround(floor, *tight, dice);
                const std::string said = verdict(*tight);
                QVERIFY2(said == "possible", (said + "\n" + libraryText(*tight)).c_str());
            }
        }
        QVERIFY(floors > 200);
    }
};

TEST_SUITE(SoundnessTest, QCoreApplication);
#include "soundness_test.moc"
