#include "solve/solving.h"
#include "support/suite.h"

using namespace dungeon;
using namespace support;

namespace {

/// A rule on rooms that never appear would hold for nothing, so "vault" always does.
Library ruled(Library library, const QByteArray& keys) {
    library.rooms[indexOf(library.rooms, "vault")].min = 1;
    return withGrow(std::move(library), keys.data());
}

void addRows(std::initializer_list<const char*> rows) {
    QTest::addColumn<QByteArray>("keys");
    for (const char* keys : rows) {
        QTest::newRow(QByteArray(keys).simplified()) << QByteArray(keys);
    }
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachRuleHolds_data() {
        addRows({
            R"("rooms": 20, "rules": [{"use": ["vault"], "depth": [3, 4]}])",
            R"("rooms": 20, "rules": [{"use": ["vault"], "depth": [12, null]}])",
            R"("rooms": 20, "rules": [{"use": ["vault"], "depth": 0}])",
            R"("rooms": 30, "loops": 3, "rules": [{"use": ["vault"], "depth": 5}])",
            R"("rooms": 20, "rules": [{"use": ["vault"], "depth": "farthest"}])",
            R"("rooms": 30, "loops": 2, "rules": [{"use": ["vault"], "depth": "farthest"}])",
            R"("rooms": 20, "rules": [{"use": ["room-0"], "dead_end": true}],
               "limits": [{"use": ["room-0"], "count": [3, null]}])",
            R"("rooms": 20, "rules": [{"use": ["vault"], "main_path": false}])",
            R"("rooms": 20, "goal": ["lair"], "rules": [{"use": ["room-0"], "main_path": true}],
               "limits": [{"use": ["room-0"], "count": 3}])",
            R"("rooms": 20, "rules": [{"use": ["tag:dead-end"], "not_beside": ["room-0"]}],
               "limits": [{"use": ["room-0"], "count": [5, null]}])",
            R"("rooms": 30, "no_repeat": true, "limits": [{"use": ["room-0"], "weight": 30}])",
            R"("rooms": 20, "goal": ["lair"])",
            R"("rooms": 20, "goal": ["lair"], "main_path": 12)",
            R"("rooms": 10, "goal": ["lair"], "main_path": 10)",
            R"("rooms": 25, "main_path": [5, 7])",
            R"("rooms": 30, "goal": ["lair"], "main_path": [8, 10], "loops": 3)",
            R"("rooms": 20, "main_path": 8, "branches": 3)",
            R"("rooms": 20, "main_path": [9, 12], "branch_length": [2, 3])",
            R"("rooms": [16, 24], "goal": ["lair"], "branches": [3, 4], "branch_length": [2, 4])",
            R"("rooms": 20, "locks": 1)",
            R"("rooms": 30, "goal": ["lair"], "locks": 4)",
            R"("rooms": 30, "goal": ["lair"], "locks": [1, 3], "loops": [2, 4])",
            R"("rooms": 36, "goal": ["lair"], "main_path": [10, 14], "locks": 2, "loops": 2,
               "no_repeat": true, "bounds": [100, 100],
               "rules": [{"use": ["vault"], "main_path": false, "depth": [4, 9]},
                         {"use": ["lair"], "depth": "farthest"}])",
        });
    }

    void eachRuleHolds() {
        QFETCH(const QByteArray, keys);
        for (Seed seed = 0; seed < 4; ++seed) {
            QCOMPARE(solveSeeds(ruled(easyLibrary(seed), keys), 8).problems, "");
        }
    }

    void oneWayDoorsNeverTrapThePlayer_data() {
        addRows({R"("rooms": 25, "goal": ["lair"])", R"("rooms": 25, "locks": 2)",
                 R"("rooms": 30, "goal": ["lair"], "locks": 2, "loops": [1, 3])"});
    }

    void oneWayDoorsNeverTrapThePlayer() {
        QFETCH(const QByteArray, keys);
        int oneWayDoorways = 0;
        for (Seed seed = 0; seed < 4; ++seed) {
            Library library = ruled(withOneWayRooms(easyLibrary(seed)), keys);
            library.recipes[0].limits = {{.use = {"tag:one-way"}, .weight = 5}};
            const Solved solved = solveSeeds(library, 15);
            QCOMPARE(solved.problems, "");
            for (const Floor& floor : solved.floors) {
                for (const Connection& connection : floor.connections) {
                    const Room& room = library.rooms[floor.rooms[connection.rooms[0]].room];
                    oneWayDoorways += room.doors[connection.doors[0]].flow == Flow::Both ? 0 : 1;
                }
            }
        }
        QVERIFY(oneWayDoorways > 0);
    }

    void keysLieOnFloorWhateverTheRooms() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Library library = withGrow(randomLibrary(seed, everyTrait(12)), R"(
                "rooms": 16, "locks": 2, "limits": [{"use": ["tag:corridor"], "weight": 8}])");
            QCOMPARE(solveSeeds(library, 5).problems, "");
        }
    }

    void contradictionsAreNamed_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("named");
        const auto row = [](const char* keys, const char* named) {
            QTest::newRow(QByteArray(keys).simplified()) << QByteArray(keys) << QByteArray(named);
        };
        row(R"("rooms": 10, "main_path": 11)", "main");
        row(R"("rooms": 10, "rules": [{"use": ["vault"], "depth": 10}])", "vault");
        row(R"("rooms": 10, "rules": [{"use": ["vault"], "depth": 2},
                                      {"use": ["tag:special"], "depth": 4}])",
            "vault");
        row(R"("rooms": 10, "rules": [{"use": ["vault"], "main_path": true},
                                      {"use": ["vault"], "main_path": false}])",
            "vault");
        row(R"("rooms": 10, "goal": ["lair"], "rules": [{"use": ["lair"], "main_path": false}])",
            "lair");
        row(R"("rooms": 30, "main_path": 5, "branches": 2, "branch_length": 3)", "branch");
        row(R"("rooms": 10, "main_path": 3, "locks": 3)", "lock");
        row(R"("rooms": 10, "markers": [{"kind": "dragon", "count": 1}])", "dragon");
    }

    void contradictionsAreNamed() {
        QFETCH(const QByteArray, keys);
        QFETCH(const QByteArray, named);
        const QByteArray failure =
            QByteArray::fromStdString(failureOf(ruled(easyLibrary(0), keys)));
        QVERIFY2(failure.startsWith("impossible:") || failure.startsWith("refused:"), failure);
        QVERIFY2(failure.contains(named), failure);
    }
};

TEST_SUITE(RulesTest, QCoreApplication);
#include "rules_test.moc"
