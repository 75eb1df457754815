#include "solve/solving.h"
#include "support/suite.h"

#include <dungeon/audit.h>

#include <set>

using namespace dungeon;
using namespace support;

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedGivesASoundFloor_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<int>("recipe");
        for (const char* name : {"crypt", "mine", "warren"}) {
            int index = 0;
            for (const Recipe& recipe : sampleLibrary(name).recipes) {
                QTest::addRow("%s %s", name, recipe.id.c_str()) << QByteArray(name) << index++;
            }
        }
    }

    void everySeedGivesASoundFloor() {
        QFETCH(const QByteArray, name);
        QFETCH(const int, recipe);
        QCOMPARE(solveSeeds(sampleLibrary(name.data()), 40, recipe).problems, "");
    }

    void everyRoomGetsUsed() {
        for (const char* name : {"crypt", "mine", "warren"}) {
            const Library library = sampleLibrary(name);
            std::set<int> used;
            for (int recipe = 0; recipe < std::ssize(library.recipes); ++recipe) {
                for (const Floor& floor : solveSeeds(library, 8, recipe).floors) {
                    for (const PlacedRoom& placed : floor.rooms) {
                        if (!placed.isRolled()) {
                            used.insert(placed.room);
                        }
                    }
                }
            }
            QCOMPARE(used.size(), library.rooms.size());
        }
    }

    void theSoundSamplesAuditClean() {
        for (const char* name : {"crypt", "mine", "warren"}) {
            for (const Finding& finding : audit(sampleLibrary(name))) {
                QFAIL(finding.message.c_str());
            }
        }
    }

    void eachFaultyRoomTeachesItsOwnLesson() {
        const Library library = sampleLibrary("faults");
        std::map<std::string, std::set<std::string>> found;
        for (const Finding& finding : audit(library, indexOf(library.recipes, "every-room"))) {
            found[library.rooms.at(finding.room).id].emplace(finding.code);
        }
        const std::map<std::string, std::set<std::string>> namedOtherwise{
            {"sound-hall", {}},
            {"nothing-answers-west", {"door-unanswered"}},
            {"door-too-wide", {"door-unanswered"}}};
        for (const Room& room : library.rooms) {
            const auto other = namedOtherwise.find(room.id);
            QVERIFY2(found[room.id] ==
                         (other == namedOtherwise.end() ? std::set{room.id} : other->second),
                     room.id.c_str());
        }
    }

    void theFaultsSampleFailsInEachWay() {
        const Library library = sampleLibrary("faults");
        const auto failure = [&](const char* recipe) {
            return failureOf(
                withRecipe(library, library.recipes[indexOf(library.recipes, recipe)]));
        };
        QVERIFY(failure("every-room").starts_with("refused:"));
        QVERIFY(failure("too-many-edges").starts_with("impossible:"));
        QCOMPARE(failure("sound-rooms-only"), "");
    }
};

TEST_SUITE(SamplesTest, QCoreApplication);
#include "samples_test.moc"
