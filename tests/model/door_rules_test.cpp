#include "support/suite.h"

#include <dungeon/library.h>

using namespace dungeon;

class DoorRulesTest : public QObject {
    Q_OBJECT

private slots:
    void typeAndWidthMustBeEqual() {
        QVERIFY(kindsMatch({}, {"iron", 2}, {"iron", 2}));
        QVERIFY(!kindsMatch({}, {"iron", 2}, {"iron", 1}));
        QVERIFY(!kindsMatch({}, {"iron", 2}, {"wood", 2}));
    }

    void outJoinsOnlyIn() {
        const std::vector<std::pair<Flow, Flow>> joining{
            {Flow::Both, Flow::Both}, {Flow::In, Flow::Out}, {Flow::Out, Flow::In}};
        for (const Flow a : {Flow::Both, Flow::In, Flow::Out}) {
            for (const Flow b : {Flow::Both, Flow::In, Flow::Out}) {
                QCOMPARE(kindsMatch({}, {.flow = a}, {.flow = b}),
                         std::ranges::count(joining, std::pair(a, b)) == 1);
            }
        }
    }

    void aListedTypeJoinsOnlyItsPartners() {
        const Library library{.joins = {{"plug", "socket"}, {"adapter", "plug"}}};
        QVERIFY(kindsMatch(library, {"plug"}, {"socket"}));
        QVERIFY(kindsMatch(library, {"socket"}, {"plug"}));
        QVERIFY(kindsMatch(library, {"plug"}, {"adapter"}));
        QVERIFY(kindsMatch(library, {"iron"}, {"iron"}));
        QVERIFY(!kindsMatch(library, {"plug"}, {"plug"}));
        QVERIFY(!kindsMatch(library, {"socket"}, {"adapter"}));
        QVERIFY(!kindsMatch(library, {"plug", 2}, {"socket", 1}));
    }

    void eachPartnerIsListedOnce() {
        const Library library{.joins = {{"a", "b"}, {"b", "a"}, {"a", "a"}}};
        QCOMPARE(partnersOf(library, {"a", 2, Flow::Out}),
                 (std::vector<DoorKind>{{"b", 2, Flow::In}, {"a", 2, Flow::In}}));
    }

    void aNewIdIsOnePastTheHighestNumber() {
        QCOMPARE(newDoorId({}), "0");
        QCOMPARE(newDoorId({{"7"}, {"main"}, {"2"}, {"9b"}, {"-40"}}), "8");
        QCOMPARE(newDoorId({{"2147483647"}, {"2147483648"}}), "2147483649");
    }

    void aDoorwayIsCutInward() {
        QCOMPARE(doorwayBox({5, 5}, Facing::North, 3, 2), (Box{5, 5, 7, 6}));
        QCOMPARE(doorwayBox({5, 5}, Facing::South, 3, 2), (Box{5, 4, 7, 5}));
        QCOMPARE(doorwayBox({5, 5}, Facing::East, 3, 2), (Box{4, 5, 5, 7}));
        QCOMPARE(doorwayBox({5, 5}, Facing::West, 3, 2), (Box{5, 5, 6, 7}));
    }

    void theLegendSaysWhatIsWalkable() {
        const Library library{.legend = {{'~', {"water", false}}, {'H', {"ladder", true}}}};
        for (const char cell : {'.', '+', 'H'}) {
            QVERIFY(library.isWalkable(cell));
        }
        for (const char cell : {'#', ' ', '~', '?'}) {
            QVERIFY(!library.isWalkable(cell));
        }
    }
};

TEST_SUITE(DoorRulesTest, QCoreApplication);
#include "door_rules_test.moc"
