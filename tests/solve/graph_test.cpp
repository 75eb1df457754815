#include "solve/solving.h"
#include "support/suite.h"

#include <set>

using namespace dungeon;
using namespace support;

namespace {

/// A ring of six nodes with a spur, as a start for further keys.
std::string ringWithSpur(const std::string& more = "") {
    return nodesNamed("abcdefg") + more +
           R"("edges": [["a", "b"], ["b", "c"], ["c", "d"], ["d", "e"], ["e", "f"], ["f", "a"],
                        ["d", "g"]])";
}

Library graphLibrary(Seed seed) {
    Library library = withOneWayRooms(easyLibrary(seed));
    Room gatehouse = library.rooms[0];
    gatehouse.id = "gatehouse";
    gatehouse.doors[0].type = "iron";
    library.rooms.push_back(gatehouse);
    for (const std::size_t length : {2, 5}) {
        library.rooms.push_back(
            {.id = "tunnel-" + std::to_string(length),
             .tags = {"tunnel"},
             .cells = std::vector<std::string>(length, "#.#"),
             .doors = {{"n", {1, 0}, Facing::North},
                       {"s", {1, static_cast<int>(length) - 1}, Facing::South}}});
    }
    return library;
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void graphsReadOffGrownFloorsAreSolved() {
        for (Seed seed = 0; seed < 40; ++seed) {
            const Library library =
                withRecipe(randomLibrary(seed, randomTraits(seed)), growRecipe(18));
            const Solved grown = solveSeeds(library, 1);
            QCOMPARE(grown.problems, "");
            const Recipe graph = graphRecipe(library, grown.floors[0], seed);
            QCOMPARE(solveSeeds(withRecipe(library, graph), 3).problems, "");
        }
    }

    void graphsWithManyLoopsAreSolved() {
        for (Seed seed = 0; seed < 8; ++seed) {
            const Library library = withGrow(easyLibrary(seed), R"("rooms": 40, "loops": 5)");
            const Solved grown = solveSeeds(library, 1);
            QCOMPARE(grown.problems, "");
            const Recipe graph = graphRecipe(library, grown.floors[0], seed);
            QCOMPARE(solveSeeds(withRecipe(library, graph), 3).problems, "");
        }
    }

    void eachKeyHolds_data() {
        QTest::addColumn<QByteArray>("keys");
        const auto row = [](const char* name, const std::string& keys) {
            QTest::newRow(name) << QByteArray::fromStdString(keys);
        };
        row("one node", nodesNamed("a") + R"("edges": [])");
        row("ring", ringWithSpur());
        row("use", ringWithSpur(R"("use": ["room-0"], )"));
        row("corridors", ringWithSpur(R"("corridors": ["tag:tunnel"], )"));
        row("bounds", ringWithSpur(R"("bounds": [25, 20], )"));
        row("gap", ringWithSpur(R"("gap": 2, )"));
        row("gap and corridors", ringWithSpur(R"("gap": 2, "corridors": ["tag:tunnel"], )"));
        row("limits", ringWithSpur(R"("limits": [{"use": ["vault"], "count": 1},
                                                 {"use": ["room-0"], "count": [2, 3]}], )"));
        row("markers", ringWithSpur(R"("markers": [{"kind": "chest", "count": 3}], )"));
        row("goal", ringWithSpur(R"("goal": "b", )"));
        row("rooms by node", R"("nodes": [{"id": "a", "use": ["vault"]}, {"id": "b"},
                                          {"id": "c", "use": ["tag:special"]}],
                                "edges": [["a", "b"], ["b", "c"]])");
        row("one way", nodesNamed("abcd") + R"("goal": "c", "edges": [["a", "b"], ["b", "c"],
                           ["c", "d"], {"from": "d", "to": "a", "one_way": true}])");
        row("door type", nodesNamed("abc") +
                             R"("edges": [["a", "b"], {"from": "b", "to": "c", "type": "iron"}])");
        row("chain in a loop", nodesNamed("abc") + R"("edges": [["a", "b"], ["b", "c"],
                           {"from": "c", "to": "a", "chain": [2, 5], "use": ["tag:hall"]}])");
        row("chain with corridors", nodesNamed("ab") + R"("corridors": ["tag:tunnel"],
                           "edges": [{"from": "a", "to": "b", "chain": [2, 3]}])");
        row("one-way chain", nodesNamed("ab") + R"("edges": [{"from": "a", "to": "b", "chain": 2,
                           "one_way": true}])");
        row("key at a node", R"("nodes": [{"id": "a"}, {"id": "b", "keys": ["red"]}, {"id": "c"}],
                           "edges": [["a", "b"], {"from": "a", "to": "c", "lock": "red"}])");
        row("hidden keys", nodesNamed("abcdef") + R"("goal": "f", "edges": [["a", "b"], ["a", "c"],
                           {"from": "c", "to": "d", "lock": "red"}, ["d", "e"],
                           {"from": "d", "to": "f", "lock": "blue", "chain": 1}])");
        row("hidden key and a drop", nodesNamed("abcde") + R"("goal": "e", "edges": [["a", "b"],
                           {"from": "a", "to": "c", "one_way": true}, ["c", "d"],
                           {"from": "c", "to": "e", "lock": "red"}])");
    }

    void eachKeyHolds() {
        QFETCH(const QByteArray, keys);
        for (Seed seed = 0; seed < 4; ++seed) {
            QCOMPARE(solveSeeds(withGraph(graphLibrary(seed), keys.data()), 8).problems, "");
        }
    }

    void aChainTakesEachOfItsLengths() {
        const std::string keys =
            nodesNamed("ab") + R"("edges": [{"from": "a", "to": "b", "chain": [2, 5]}])";
        const Solved solved = solveSeeds(withGraph(easyLibrary(0), keys), 60);
        QCOMPARE(solved.problems, "");
        std::set<std::size_t> lengths;
        for (const Floor& floor : solved.floors) {
            lengths.insert(floor.rooms.size() - 2);
        }
        QCOMPARE(lengths, (std::set<std::size_t>{2, 3, 4, 5}));
    }

    void anOptionalNodeAppearsByItsChanceWithWhatLiesBeyond() {
        const Solved solved = solveSeeds(withGraph(easyLibrary(0), R"(
            "nodes": [{"id": "a"}, {"id": "b", "chance": 0.25}, {"id": "c"}],
            "edges": [["a", "b"], ["b", "c"]])"),
                                         600);
        QCOMPARE(solved.problems, "");
        std::map<std::size_t, int> bySize;
        for (const Floor& floor : solved.floors) {
            ++bySize[floor.rooms.size()];
        }
        QCOMPARE(bySize[2], 0);
        QVERIFY2(bySize[3] > 110 && bySize[3] < 190, QByteArray::number(bySize[3]));
    }

    void aGraphThatCheatsThePlayerGivesNoFloor_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("key behind its lock")
            << QByteArray(R"("nodes": [{"id": "a"}, {"id": "b", "keys": ["red"]}],
                             "edges": [{"from": "a", "to": "b", "lock": "red"}])");
        QTest::newRow("loop round a lock") << QByteArray::fromStdString(
            nodesNamed("abcd") + R"("edges": [["a", "b"], ["a", "d"], ["d", "c"],
                                              {"from": "b", "to": "c", "lock": "red"}])");
        QTest::newRow("pit beside the way") << QByteArray::fromStdString(
            nodesNamed("abc") +
            R"("goal": "b", "edges": [["a", "b"], {"from": "a", "to": "c", "one_way": true}])");
        QTest::newRow("key left above a drop") << QByteArray(
            R"("nodes": [{"id": "a", "keys": ["red"]}, {"id": "b"}, {"id": "c"}], "goal": "c",
               "edges": [{"from": "a", "to": "b", "one_way": true},
                         {"from": "b", "to": "c", "lock": "red"}])");
    }

    void aGraphThatCheatsThePlayerGivesNoFloor() {
        QFETCH(const QByteArray, keys);
        const std::string failure = failureOf(withGraph(graphLibrary(0), keys.data()));
        QVERIFY2(failure.starts_with("impossible:") || failure.starts_with("refused:"),
                 failure.c_str());
    }
};

TEST_SUITE(GraphTest, QCoreApplication);
#include "graph_test.moc"
