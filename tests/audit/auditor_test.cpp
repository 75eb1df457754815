#include "audit/sketch.h"
#include "io/fixtures.h"
#include "support/dice.h"
#include "support/random_library.h"
#include "support/suite.h"

#include <dungeon/reports.h>

#include <ranges>

using namespace dungeon;
using namespace sketch;

namespace {

void editAtRandom(Library& library, support::Dice& dice) {
    Room& room = library.rooms[dice.indexInto(library.rooms)];
    std::string& row = room.cells[dice.indexInto(room.cells)];
    Door& door = room.doors[dice.indexInto(room.doors)];
    const std::vector<std::function<void()>> changes{
        [&] { row[dice.indexInto(row)] = dice.pick(std::string_view("#.. ~")); },
        [&] { door.facing = dice.pick(allFacings); },
        [&] { door.type = dice.pick(std::array{"default", "iron", "irno", "plug"}); },
        [&] { door.required = !door.required; },
        [&] { room.max = dice.pick(std::array{0, 1, unlimited}); },
        [&] { room.min = std::min(room.max, 1); },
        [&] { room.id += "x"; },
        [&] { std::swap(room, library.rooms.front()); },
        [&] {
            library.rooms.insert(library.rooms.begin(), Room(room))->id +=
                std::to_string(dice.between(0, 1'000'000));
        },
        [&] { library.rooms.pop_back(); },
        [&] { library.turns = dice.oneIn(2) ? std::vector{0} : std::vector{0, 90, 180, 270}; },
        [&] { library.mirror = !library.mirror; },
        [&] { library.legend['~'].walkable = dice.oneIn(2); },
        [&] { library.joins.resize(dice.between(0, 1), {"iron", "plug"}); },
        [&] { library.recipes.front().use = {room.id, "tag:hall"}; },
        [&] { std::ranges::reverse(library.recipes); },
        [&] { fixAll(library); },
    };
    dice.pick(changes)();
}

} // namespace

class AuditorTest : public QObject {
    Q_OBJECT

private slots:
    void afterAnyEditItFindsWhatAFreshAuditFinds() {
        for (Seed seed = 1; seed <= 60; ++seed) {
            Library library = support::randomLibrary(seed, support::randomTraits(seed));
            library.recipes.push_back(graph("ab bc bd"));
            support::Dice dice(seed);
            Auditor auditor;
            for (int edit = 0; edit < 14; ++edit) {
                editAtRandom(library, dice);
                const std::vector<Finding> findings = auditor.audit(library);
                QCOMPARE(summary(library, findings), summary(library));
                QVERIFY(findings == audit(library));
            }
        }
    }

    void redoesOnlyWhatChanged() {
        Library library = turningRooms({square("a", "NESW"), square("b", "NS"), square("c", "N")},
                                       grow("'rooms':4"));
        library.recipes.push_back(grow("'rooms':4,'use':['a']"));
        library.recipes[1].id = "other";
        Auditor auditor;
        const auto redone = [&] {
            auditor.audit(library);
            return std::pair(auditor.roomsRedone(), auditor.recipesRedone());
        };
        QCOMPARE(redone(), std::pair(3, 2));
        QCOMPARE(redone(), std::pair(0, 0));
        library.rooms[0].cells[2][2] = wallCell;
        QCOMPARE(redone(), std::pair(1, 0));
        library.rooms[1].doors.pop_back();
        QCOMPARE(redone(), std::pair(1, 1));
        library.recipes[1].gap = 1;
        QCOMPARE(redone(), std::pair(0, 1));
        std::swap(library.rooms[1], library.rooms[2]);
        QCOMPARE(redone(), std::pair(0, 1));
    }

    void tellsAFindingOnceForAllItsRecipes() {
        Library library = fixedRooms({square("a", "NSE")}, grow("'rooms':3"));
        library.recipes.resize(3, library.recipes[0]);
        library.recipes[1].id = "s";
        library.recipes[2].id = "t";
        QCOMPARE(summary(library), "W door-unanswered a/2");
        QCOMPARE(audit(library)[0].recipes, (std::vector{0, 1, 2}));
        QCOMPARE(audit(library, 1)[0].recipes, std::vector{1});
        QCOMPARE(coverageTables(library).size(), 1U);

        markIntended(library, audit(library, 1)[0], "a window");
        QCOMPARE(tally(audit(library)), (Tally{.warnings = 1, .intended = 1}));
        QCOMPARE(audit(library)[1].intended, "a window");
        unmarkIntended(library, audit(library)[1]);
        QVERIFY(library.intended.empty());
        library.recipes.clear();
        QCOMPARE(summary(library), "W door-unanswered a/2");
    }

    void anErrorCannotBeIntended() {
        Library library = fixedRooms({square("a", "NN")}, grow("'rooms':1"));
        library.intended = {{.room = "a"}};
        QCOMPARE(tally(audit(library)).errors, 1);
    }

    void findsDuplicates() {
        Library library = fixedRooms({square("a", "NS"), square("b", "EW"), square("c", "SN")},
                                     grow("'rooms':3"));
        QCOMPARE(summary(library), "W duplicate-room c");
        library.turns = {0, 90, 180, 270};
        QCOMPARE(summary(library), "W duplicate-room b; W duplicate-room c");
        library.rooms[1].tags = {"shop"};
        library.rooms[2].cells[1][1] = wallCell;
        QCOMPARE(summary(library), "");
        library.rooms[2] = square("c", "NS");
        library.recipes = {grow("'rooms':3,'start':['c']")};
        QCOMPARE(summary(library), "");
    }

    void findsATypeThatLooksLikeATypo() {
        const auto with = [](const char* odd) {
            Library library = turningRooms({square("a", "NESW")}, grow("'rooms':3"));
            library.rooms[0].doors[0].type = library.rooms[0].doors[1].type = "secret1";
            library.rooms[0].doors[2].type = odd;
            return summary(library);
        };
        QCOMPARE(with("secert1"), "W type-typo a/2");
        QCOMPARE(with("Default"), "W type-typo a/2");
        QCOMPARE(with("secret2"), "");
        QCOMPARE(with("iron"), "");
    }

    void findsKeysThatBelongElsewhere() {
        const std::vector<Finding> findings = audit(
            turningRooms({square("a", "NESW")}, grow("'rooms':3,'limits':[{'use':['a'],'max':9}],'"
                                                     "rules':[{'use':['a'],'farthest':true}]")));
        QCOMPARE(findings.size(), 2U);
        VERIFY_HAS(findings[0].message, "Did you mean \"depth\"?");
        VERIFY_HAS(findings[1].message, "Did you mean \"count\"?");
    }

    void aRoomThatALimitLeavesOutStopsNoFloor() {
        Library library = turningRooms({square("a", "NESW"), square("broken", "N")},
                                       grow("'rooms':3,'limits':[{'use':['broken'],'count':0}]"));
        library.rooms[1].doors[0].facing = Facing::South;
        QCOMPARE(verdict(library), "possible");
    }

    void aRemovedDoorTakesItsIntendedWarningsWithIt() {
        Library library = fixedRooms({square("a", "NSW")}, grow("'rooms':3"));
        const Finding finding = audit(library).at(0);
        markIntended(library, finding, "later");
        finding.fixes.back().apply(library);
        QCOMPARE(library.rooms[0].doors.size(), 2U);
        QVERIFY(library.intended.empty());
    }

    void findsKeysThatLookLikeTypos() {
        Library library =
            turningRooms({square("a", "NESW")}, grow("'rooms':3,'bouns':[9,9],'note':1"));
        library.rooms[0].extras.unknown = {{"wieght", {"2"}}, {"author", {"2"}}};
        library.rooms[0].doors[1].extras.unknown = {{"requierd", {"true"}}};
        const std::vector<Finding> findings = audit(library);
        QCOMPARE(summary(library), "E key-typo a; E key-typo a/1; E key-typo");
        VERIFY_HAS(findings[0].message, "Did you mean \"weight\"?");
        QCOMPARE(jsonPointer(findings[1]), "/rooms/0/doors/1/requierd");
        QCOMPARE(jsonPointer(findings[2]), "/recipes/0/bouns");
    }

    void mendsSelectorsThatMatchNothing() {
        for (const std::string selector : {"hlal", "grand", "tag:hall", "tag:Grand"}) {
            Library library = turningRooms({square("hall", "NESW")},
                                           grow("'rooms':3,'use':['hall','" + selector + "']"));
            library.rooms[0].tags = {"grand"};
            QCOMPARE(summary(library), "E selector-unmatched");
            VERIFY_HAS(verdict(library), "refused: Recipe r: \"" + selector + "\" matches no room");
            audit(library)[0].fixes.at(0).apply(library);
            QCOMPARE(summary(library), "");
        }
    }

    void aMisspeltNameComesAloneAndWithItsPlace() {
        const auto place = [](const std::string& members) {
            const std::vector<Finding> findings = audit(turningRooms(
                {square("hall", "NESW"), square("end", "N")}, grow("'rooms':3," + members)));
            return findings.size() == 1 ? jsonPointer(findings[0]) : "several";
        };
        QCOMPARE(place("'goal':['edn']"), "/recipes/0/goal/0");
        QCOMPARE(place("'start':['hlal']"), "/recipes/0/start/0");
        QCOMPARE(place("'use':['hall','edn']"), "/recipes/0/use/1");
        QCOMPARE(place("'rules':[{'use':'end'},{'use':'end','not_beside':['hall','edn']}]"),
                 "/recipes/0/rules/1/not_beside/1");
    }

    void notesARoomThatNoRecipeUses() {
        Library library = turningRooms({square("hall", "NESW"), square("new", "NS")},
                                       grow("'rooms':3,'use':['tag:big']"));
        library.rooms[0].tags = {"big"};
        Auditor auditor;
        const std::vector<Finding> findings = auditor.audit(library);
        QCOMPARE(summary(library, findings), "N room-unused new");
        VERIFY_HAS(findings[0].message, "a tag that one selects (big)");
        QCOMPARE(tally(findings), Tally{.notes = 1});
        Library mended = library;
        findings[0].fixes.at(0).apply(mended);
        QVERIFY(auditor.audit(mended).empty());
        library.rooms[1].max = 0;
        QVERIFY(auditor.audit(library).empty());
        library.rooms[1].max = 2;
        library.recipes.push_back(grow("'rooms':3"));
        library.recipes[1].id = "other";
        QVERIFY(auditor.audit(library).empty());
        QVERIFY(auditor.audit(library, 0).empty());
    }

    void warnsOfAGoalThatMayAppearOnTheWay() {
        const auto with = [](Recipe recipe) {
            return summary(
                turningRooms({square("hall", "NESW"), square("boss", "N")}, std::move(recipe)));
        };
        const std::string goal = "'rooms':5,'goal':['boss']";
        QCOMPARE(with(grow(goal)), "");
        QCOMPARE(with(grow(goal + ",'use':['hall','boss']")), "W goal-in-use");
        QCOMPARE(with(grow(goal + ",'use':['hall','boss'],'limits':[{'use':'boss','count':1}]")),
                 "");
        Recipe route = graph("ab bc bd");
        std::get<GraphMethod>(route.method).goal = "c";
        std::get<GraphMethod>(route.method).nodes[2].use = Selectors{"boss"};
        QCOMPARE(with(route), "W goal-in-use");
        route.use = Selectors{"hall"};
        QCOMPARE(with(route), "");
    }

    void removesASelectorAndWhatThenSelectsNothing() {
        const auto with = [](std::string_view members) {
            return turningRooms({square("hall", "NESW")}, grow(members));
        };
        Library library = with("'rooms':3,'start':'gone','use':['gone','hall'],"
                               "'limits':[{'use':'gone','count':1},{'use':'hall','weight':2}],"
                               "'rules':[{'use':'gone','dead_end':true}]");
        audit(library).at(0).fixes.back().apply(library);
        QVERIFY(library == with("'rooms':3,'use':'hall','limits':[{'use':'hall','weight':2}]"));
    }

    void aMisspeltKeyRefusesTheRecipeUntilItIsMended() {
        const auto with = [](const std::string& member) {
            return turningRooms({square("a", "NESW")}, grow("'rooms':9" + member));
        };
        const Library library = with(",'lokcs':2");
        VERIFY_HAS(verdict(library), "refused: Recipe r: the key \"lokcs\" has no effect");
        const std::vector<Fix> fixes = audit(library).at(0).fixes;
        const std::array<std::string, 3> outcomes{",'locks':2", ",'_lokcs':2", ""};
        QCOMPARE(fixes.size(), outcomes.size());
        for (const auto& [fix, outcome] : std::views::zip(fixes, outcomes)) {
            Library mended = library;
            fix.apply(mended);
            QVERIFY2(mended == with(outcome), fix.label.c_str());
            QCOMPARE(verdict(mended), "possible");
        }
        // Under its right name, neither could be read.
        for (const char* members : {",'lokcs':'two'", ",'lokcs':2,'locks':1"}) {
            QCOMPARE(audit(with(members)).at(0).fixes.at(0).label, "Keep it, as \"_lokcs\"");
        }
    }

    void mendsAMisspeltKeyOfARoomOrOfTheLibrary() {
        const Library sound = fixedRooms({square("b", "NS"), square("a", "NS")}, grow("'rooms':3"));
        Library library = sound;
        library.extras.unknown = {{"miror", {"true"}}};
        library.rooms[1].doors[1].extras.unknown = {{"requierd", {"true"}}};
        for (int slip = 0; slip < 2; ++slip) {
            findSlips(library, 0).at(0).fixes.at(0).apply(library);
        }
        Library wanted = sound;
        wanted.mirror = wanted.rooms[1].doors[1].required = true;
        QVERIFY(library == wanted);
    }

    void aSlipStopsOnlyTheFloorsThatItCouldChange() {
        const auto with = [](const std::string& key, const std::string& use) {
            Library library = turningRooms({square("a", "NESW"), square("b", "NS")},
                                           grow("'rooms':3,'favorites':[1],'use':'" + use + "'"));
            library.rooms[0].tags = {"hall"};
            library.rooms[1].extras.unknown = {{key, {"2"}}};
            return verdict(library);
        };
        VERIFY_HAS(with("wieght", "b"), "refused: b: the key \"wieght\"");
        VERIFY_HAS(with("tgas", "tag:hall"), "refused: b: the key \"tgas\"");
        QCOMPARE(with("tgas", "a"), "possible");
        QCOMPARE(with("wieght", "tag:hall"), "possible");
        for (const char* own : {"author", "height", "_weight"}) {
            QCOMPARE(with(own, "b"), "possible");
        }
    }

    void findsAKeyThatOpensNothing() {
        Library library = turningRooms({square("hall", "NESW")}, graph("ab bc"));
        graphOf(library).nodes[1].keys = {"gold"};
        QCOMPARE(summary(library), "W key-without-lock");
        graphOf(library).edges[1].lock = "glod";
        VERIFY_HAS(audit(library).at(0).message, "Did you mean \"glod\"?");
        graphOf(library).edges[1].lock = "gold";
        QCOMPARE(summary(library), "");
    }
};

TEST_SUITE(AuditorTest, QCoreApplication);
#include "auditor_test.moc"
