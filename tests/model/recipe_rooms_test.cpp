#include "support/suite.h"

#include <dungeon/recipe_rooms.h>

using namespace dungeon;

namespace {

enum : std::uint8_t { Entry, Hall, Passage, Boss, Shop, Sketch };

const Library cast{.rooms = {{.id = "entry", .min = 1, .max = 1},
                             {.id = "hall", .tags = {"common"}, .weight = 3},
                             {.id = "passage", .tags = {"common", "thin"}},
                             {.id = "boss", .tags = {"special"}, .max = 1},
                             {.id = "shop", .tags = {"special"}, .min = 2},
                             {.id = "sketch", .tags = {"common"}, .max = 0}}};

std::vector<std::string> labelsOf(const RecipeRooms& rooms) {
    std::vector<std::string> labels;
    labels.reserve(rooms.quotas.size());
    for (const Quota& quota : rooms.quotas) {
        labels.push_back(quota.label + ": " + describe(quota.count));
    }
    return labels;
}

} // namespace

class RecipeRoomsTest : public QObject {
    Q_OBJECT

private slots:
    void selectorsNameIdsAndTags() {
        QCOMPARE(select(cast, {"tag:common", "entry", "hall"}),
                 (RoomSet{Entry, Hall, Passage, Sketch}));
        QCOMPARE(select(cast, {"common", "tag:hall", "tag:", "Hall"}), RoomSet{});
    }

    void growUsesAllButDraftsByDefault() {
        const RecipeRooms rooms(cast, {});
        QCOMPARE(rooms.pool, (RoomSet{Entry, Hall, Passage, Boss, Shop}));
        QCOMPARE(rooms.start, rooms.pool);
        QCOMPARE(rooms.all, rooms.pool);
    }

    void theGoalIsLeftOutOfTheDefaultPool() {
        const RecipeRooms rooms(cast, {.method = GrowMethod{.goal = Selectors{"boss"}}});
        QCOMPARE(rooms.pool, (RoomSet{Entry, Hall, Passage, Shop}));
        QCOMPARE(rooms.goal, RoomSet{Boss});
        QCOMPARE(rooms.all, (RoomSet{Entry, Hall, Passage, Boss, Shop}));
    }

    void aTagDoesNotBringBackAGoalThatIsNamed() {
        const auto poolOf = [](Selectors goal, Selectors use) {
            return RecipeRooms(
                       cast, {.method = GrowMethod{.goal = std::move(goal)}, .use = std::move(use)})
                .pool;
        };
        QCOMPARE(poolOf({"boss"}, {"hall", "tag:special"}), (RoomSet{Hall, Shop}));
        QCOMPARE(poolOf({"boss"}, {"hall", "boss"}), (RoomSet{Hall, Boss}));
        QCOMPARE(poolOf({"tag:special"}, {"hall", "tag:special"}), (RoomSet{Hall, Boss, Shop}));
        QCOMPARE(poolOf({"passage"}, {"tag:thin"}), RoomSet{Passage});
    }

    void minBindsOnlyRoomsThatTheRecipeMayUse() {
        const RecipeRooms rooms(cast, {.method = GrowMethod{.start = Selectors{"entry"}},
                                       .use = Selectors{"tag:common"}});
        QCOMPARE(rooms.all, (RoomSet{Entry, Hall, Passage}));
        QCOMPARE(labelsOf(rooms), std::vector<std::string>{"entry: 1"});
    }

    void aLimitStandsInForItsRoomsOwnNumbers() {
        const RecipeRooms rooms(cast, {.limits = {{.use = {"tag:special"}, .count = Count{1, 3}},
                                                  {.use = {"hall", "entry"}, .weight = 0.5}}});
        QCOMPARE(labelsOf(rooms), (std::vector<std::string>{"tag:special: 1 to 3", "entry: 1"}));
        QCOMPARE(rooms.quotas[0].rooms, (RoomSet{Boss, Shop}));
        QCOMPARE(rooms.weights, (std::vector<double>{0.5, 0.5, 1, 1, 1, 1}));
    }

    void aLimitDoesNotWakeADraft() {
        const RecipeRooms rooms(cast, {.limits = {{.use = {"sketch"}, .count = Count{1}}}});
        QCOMPARE(labelsOf(rooms).front(), "sketch: 1 or more");
        QCOMPARE(rooms.quotas[0].rooms, RoomSet{});
    }

    void aGraphKeepsItsCorridorsApart() {
        const GraphMethod graph{
            .nodes = {{"a", Selectors{"entry"}}, {"b"}},
            .edges = {{"a", "b"},
                      {.from = "a", .to = "b", .chain = Count{1, 2}, .use = Selectors{"hall"}}},
            .corridors = {"tag:thin"}};
        const RecipeRooms rooms(cast, {.method = graph});
        QCOMPARE(rooms.start, RoomSet{Entry});
        QCOMPARE(rooms.nodes[1], (RoomSet{Entry, Hall, Boss, Shop}));
        QCOMPARE(rooms.corridors, RoomSet{Passage});
        QCOMPARE(rooms.chains[0], RoomSet{});
        QCOMPARE(rooms.chains[1], RoomSet{Hall});
    }

    void nodesWithTheSameSelectorsShareOneSet() {
        const Selectors both{"shop", "tag:special", "shop"};
        const RecipeRooms rooms(
            cast, {.method = GraphMethod{.nodes = {{"a"}, {"b", both}, {"c"}, {"d", both}}}});
        QCOMPARE(rooms.nodes.numbers, (std::vector{0, 1, 0, 1}));
        QCOMPARE(rooms.nodes[3], (RoomSet{Boss, Shop}));
    }

    void aGraphWhoseNodesAllChooseDoesNotUseThePool() {
        const RecipeRooms rooms(cast, {.method = GraphMethod{.nodes = {{"a", Selectors{"hall"}}}}});
        QCOMPARE(rooms.all, RoomSet{Hall});
        QVERIFY(rooms.quotas.empty());
    }
};

TEST_SUITE(RecipeRoomsTest, QCoreApplication);
#include "recipe_rooms_test.moc"
