#include "audit/sketch.h"
#include "io/fixtures.h"
#include "support/suite.h"

#include <dungeon/coverage.h>
#include <dungeon/solve.h>

using namespace dungeon;
using namespace sketch;

namespace {

Library noEastDoor() {
    return fixedRooms(
        {square("hall", "NESW"), square("bend", "WS"), square("stair", "NS"), square("vault", "W")},
        grow("'rooms':5,'start':['hall'],'use':['bend','stair','vault']"));
}

Library notched() {
    const Room notch = drawn("notch", {"#####N#####", "#.........#", "#..##S##..#", "#..#   #..#",
                                       "#..#   #..#", "####   ####"});
    return turningRooms({notch, square("hall", "NESW")}, grow("'rooms':4"));
}

/// Applies the best suggestion, having checked that each clears just what it says.
std::string afterBestSuggestion(const Library& library) {
    const std::vector<Finding> findings = audit(library);
    std::string best = "no suggestion";
    for (const Suggestion& suggestion : suggestRooms(library, findings)) {
        Library changed = library;
        suggestion.fix.apply(changed);
        const std::string left = summary(changed);
        for (const int index : suggestion.clears) {
            if (left.contains(summary(library, std::span(findings).subspan(index, 1)))) {
                return "not cleared: " + left;
            }
        }
        best = best == "no suggestion" ? left : best;
    }
    return best;
}

} // namespace

class PartnerChecksTest : public QObject {
    Q_OBJECT

private slots:
    void findsUnansweredDoors() {
        Library library = noEastDoor();
        QCOMPARE(summary(library), "W door-unanswered hall/3; W door-unanswered bend/0");
        const Finding finding = audit(library).front();
        QCOMPARE(
            finding.message,
            "hall: nothing can attach to its west door. Draw a room with an east door, 1 wide, "
            "or allow turning or mirroring.");
        QVERIFY(finding.needs == DoorNeed{Facing::East});
        for (const int fix : {0, 1}) {
            Library mended = library;
            finding.fixes.at(fix).apply(mended);
            QCOMPARE(summary(mended), "");
        }
        library.rooms[1].turns = {0, 180};
        QCOMPARE(summary(library), "");
    }

    void aRequiredDoorIsAnErrorUnlessTheStartAnswers() {
        Library library = noEastDoor();
        library.rooms[1].doors[0].required = true;
        QCOMPARE(summary(library), "W door-unanswered hall/3; W door-unanswered bend/0");
        library.rooms[1].doors[0].type = "iron";
        VERIFY_HAS(summary(library), "E door-unanswered bend/0");
        VERIFY_HAS(verdict(library), "refused: bend");
    }

    void heedsTypeWidthFlowAndJoins() {
        const auto with = [](auto change) {
            Library library = fixedRooms({square("a", "E"), square("b", "W")},
                                         grow("'rooms':2,'start':['a'],'use':['b']"));
            change(library, library.rooms[0].doors[0], library.rooms[1].doors[0]);
            return !summary(library).contains("door-unanswered a/0");
        };
        QVERIFY(with([](Library&, Door&, Door&) {}));
        QVERIFY(!with([](Library&, Door& a, Door&) { a.type = "iron"; }));
        QVERIFY(!with([](Library&, Door& a, Door&) { a.width = a.span = 2; }));
        QVERIFY(!with([](Library&, Door& a, Door&) { a.flow = Flow::Out; }));
        QVERIFY(!with([](Library&, Door& a, Door& b) { a.flow = b.flow = Flow::Out; }));
        QVERIFY(with([](Library&, Door& a, Door& b) {
            std::tie(a.flow, b.flow) = std::pair(Flow::Out, Flow::In);
        }));
        QVERIFY(
            !with([](Library& library, Door&, Door&) { library.joins = {{"default", "socket"}}; }));
        QVERIFY(with([](Library& library, Door&, Door& b) {
            library.joins = {{"default", b.type = "socket"}};
        }));
    }

    void heedsDraftsAndLimits() {
        Library library = fixedRooms(
            {square("shaft", "NS"), square("tee", "NSE"), square("cell", "W")}, grow("'rooms':4"));
        QCOMPARE(summary(library), "");
        library.recipes[0].limits = {{{"cell"}, Count{0, 0}}};
        QCOMPARE(summary(library), "W door-unanswered tee/2; N room-unused cell");
        VERIFY_HAS(audit(library)[1].message, "Raise its limit of 0 in recipe r.");
        library.recipes[0].use = Selectors{"shaft", "tee"};
        VERIFY_HAS(audit(library)[1].message, "Add it to a recipe's");
        library.recipes[0].use.reset();
        library.recipes[0].limits.clear();
        library.rooms[2].max = 0;
        QCOMPARE(summary(library), "W door-unanswered tee/2");
        library.rooms[1] = square("cross", "NSEW");
        QCOMPARE(summary(library), "");
        library.rooms[1].max = 1;
        QCOMPARE(summary(library), "W door-unanswered cross/2; W door-unanswered cross/3");
    }

    void findsDoorsThatNeverFit() {
        Library library = notched();
        QCOMPARE(summary(library), "W door-never-fits notch/1");
        library.rooms[0].doors[1].required = true;
        QCOMPARE(summary(library), "E door-never-fits notch/1");
        library.rooms.push_back(drawn("nook", {"#N#", "#.#", "###"}));
        QCOMPARE(summary(library), "");
    }

    void fitsByMirroringOnlyWhereItIsAllowed() {
        const Room ledge = drawn("ledge", {"#####", "#...#", "#.#S#", "###"});
        Library library = fixedRooms({ledge, drawn("cell", {"###N#", "#...#", "#####"})},
                                     grow("'rooms':[1,2],'start':['ledge'],'use':['cell']"));
        VERIFY_HAS(summary(library), "W door-never-fits ledge/0");
        library.rooms[0].cells = {"######", "#....#", "#.####", "###"};
        library.rooms[0].doors[0].at = {4, 2};
        VERIFY_HAS(summary(library), "W door-never-fits ledge/0");
        library.rooms[1].mirror = true;
        QCOMPARE(summary(library), "");
    }

    void findsUnreachableRooms() {
        Library library = turningRooms({square("hall", "NESW"), square("island", "NS")},
                                       grow("'rooms':4,'start':['hall']"));
        for (Door& door : library.rooms[1].doors) {
            door.type = "iron";
        }
        QCOMPARE(summary(library), "W room-unreachable island");
        library.rooms[1].min = 1;
        QCOMPARE(summary(library), "E room-unreachable island; E recipe-impossible");
    }

    void doesNotWalkBackwardsOrAcrossAPit() {
        Library library = fixedRooms(
            {square("a", "E"), drawn("b", {"#####", "W.#.E", "#####"}), square("c", "W")},
            grow("'rooms':2,'start':['a'],'use':['b','c']"));
        library.rooms[1].doors[1].type = library.rooms[2].doors[0].type = "iron";
        VERIFY_HAS(summary(library), "W room-unreachable c");
        library.rooms[1].cells[1] = "#...#";
        QVERIFY(!summary(library).contains("unreachable"));
        library.rooms[1].doors[1].flow = Flow::In;
        library.rooms[2].doors[0].flow = Flow::Out;
        VERIFY_HAS(summary(library), "W room-unreachable c");
    }

    void tablesTheCoverage() {
        const std::vector<CoverageRow> rows = coverage(noEastDoor(), 0);
        QCOMPARE(rows.size(), 1U);
        const auto& [north, east, south, west] = rows[0].sides;
        QCOMPARE(north.cover, Cover::Answered);
        QCOMPARE(north.answering, (RoomSet{1, 2}));
        QCOMPARE(east.asking, (std::vector<DoorRef>{{0, 1}}));
        QCOMPARE(south.cover, Cover::OnlyOneRoom);
        QVERIFY(south.turningMends() && !south.mirroringMends());
        QCOMPARE(west.cover, Cover::NoAnswer);
        QCOMPARE(west.asking.size(), 3U);
        QVERIFY(west.turningMends() && west.mirroringMends());

        const auto deadEnds =
            coverage(fixedRooms({square("a", "NE"), square("b", "S")}, grow("'rooms':2")), 0);
        QCOMPARE(deadEnds[0].sides[0].cover, Cover::OnlyDeadEnds);
        QCOMPARE(deadEnds[0].sides[3].cover, Cover::NotAsked);
    }

    void suggestsRoomsThatCloseTheGaps() {
        QCOMPARE(afterBestSuggestion(noEastDoor()), "");
        QCOMPARE(afterBestSuggestion(notched()), "");
        QCOMPARE(afterBestSuggestion(turningRooms({square("vault", "S")}, grow("'rooms':9"))), "");
        QCOMPARE(afterBestSuggestion(fixedRooms({square("hall", "NESW")}, graph("ab ac ad ae af"))),
                 "");
        Room wide = square("wide", "EW");
        wide.doors[0].width = wide.doors[0].span = wide.doors[1].width = wide.doors[1].span = 2;
        QVERIFY(!afterBestSuggestion(turningRooms({square("hall", "NESW"), wide},
                                                  graph("ab", "'corridors':['wide']")))
                     .starts_with("E"));
        QCOMPARE(afterBestSuggestion(turningRooms({square("hall", "NESW")}, grow("'rooms':9"))),
                 "no suggestion");
    }

    void theRoomSuggestedForAGoalLeadsOnToTheRest() {
        Library library = turningRooms({square("hall", "NESW"), square("lair", "S")},
                                       grow("'rooms':8,'goal':['lair']"));
        library.rooms[1].doors[0].type = "iron";
        Library island = library;
        suggestRooms(library, audit(library)).front().fix.apply(library);
        QVERIFY(Solver(Plan(std::make_shared<const Library>(library), 0)).solve(1));

        island.rooms.push_back(island.rooms[1]);
        island.rooms.back().id = "porch";
        const Plan plan(std::make_shared<const Library>(island), 0);
        VERIFY_HAS(plan.obstacle().value().message(), "impossible: lair must appear");
    }

    void suggestsOneRoomForSeveralGaps() {
        Library library = fixedRooms(
            {square("shaft", "NS"), square("a", "NSE"), square("b", "NSW")}, grow("'rooms':4"));
        library.rooms[1].doors[2].type = "iron";
        library.rooms[2].doors[2].flow = Flow::Out;
        const Suggestion best = suggestRooms(library, audit(library)).front();
        QCOMPARE(best.clears, (std::vector{0, 1}));
        QCOMPARE(best.doors.size(), 2U);
    }

    void suggestsARoomForACellOfTheTable() {
        Library library = noEastDoor();
        suggestRoom(library, 0, {Facing::South}).fix.apply(library);
        QCOMPARE(coverage(library, 0)[0].sides[2].cover, Cover::Answered);
    }

    void aDoorOfAnOddWidthIsNarrowedOrGetsAnAdapter() {
        Library library =
            turningRooms({square("chapel", "NS"), square("hall", "NESW")}, grow("'rooms':4"));
        Door& wide = library.rooms[0].doors[0];
        wide.width = wide.span = 2;
        const std::vector<Finding> findings = audit(library);
        QCOMPARE(summary(library, findings), "W door-odd-width chapel/0");
        Library narrowed = library;
        findings[0].fixes.at(0).apply(narrowed);
        QCOMPARE(summary(narrowed), "");

        const Suggestion adapter = suggestRoom(library, 0, {Facing::North, kindOf(wide)});
        QCOMPARE(adapter.doors.at(0).kind.width, 2);
        QCOMPARE(adapter.doors.at(1).kind.width, 1);
        adapter.fix.apply(library);
        QCOMPARE(summary(library), "");
    }

    void listsAttachmentsOnceEach() {
        const Library library = notched();
        const std::vector<Attachment> outer{
            {0, 0, {180}, {0, -6}, false}, {0, 1, {0}, {0, -3}, true}, {1, 2, {0}, {2, -7}, false}};
        QVERIFY(attachments(library, {0, 0}) == outer);
        QVERIFY(std::ranges::all_of(attachments(library, {0, 1}), &Attachment::overlaps));
        QCOMPARE(attachments(library, {0, 0}, 0, 2).size(), 2U);

        Library strips = fixedRooms({square("a", "N"), square("b", "S")}, grow("'rooms':2"));
        strips.rooms[0].doors[0].span = strips.rooms[1].doors[0].span = 3;
        QCOMPARE(attachments(strips, {0, 0}).size(), 5U);
    }
};

TEST_SUITE(PartnerChecksTest, QCoreApplication);
#include "partner_checks_test.moc"
