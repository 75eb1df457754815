#include "audit/sketch.h"
#include "support/plain_floor.h"
#include "support/random_library.h"
#include "support/suite.h"

#include <dungeon/reports.h>

#include <sstream>

using namespace dungeon;
using namespace sketch;

namespace {

Plan planOf(Library library) {
    return {std::make_shared<Library>(std::move(library)), 0};
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void measuresWhatTheSolverGives() {
        Library library = support::randomLibrary(3, {.strips = true});
        library.recipes = {grow("'rooms':[8,30]")};
        const Plan plan = planOf(library);
        const SweepReport report = sweep(
            plan, {.first = 5, .last = 104, .where = parseConditions("loops>=1, dead ends=3..7")});

        Solver solver(plan);
        std::vector<std::int64_t> placed(library.rooms.size());
        std::vector<Seed> matching;
        std::map<Seed, int> sizes;
        for (Seed seed = 5; seed <= 104; ++seed) {
            QVERIFY(solver.solve(seed));
            const support::PlainFloor plain(library, solver.floor());
            int deadEnds = 0;
            for (int room = 0; room < plain.roomCount(); ++room) {
                ++placed[solver.floor().rooms[room].room];
                deadEnds += plain.neighbours(room).size() == 1 ? 1 : 0;
            }
            sizes[seed] = plain.roomCount();
            if (plain.loops() >= 1 && deadEnds >= 3 && deadEnds <= 7) {
                matching.push_back(seed);
            }
        }
        QCOMPARE(report.succeeded, 100);
        QVERIFY(!matching.empty());
        QCOMPARE(report.matching, matching);
        QVERIFY(std::ranges::equal(report.usage, placed, {}, &RoomUse::placed));
        for (const Bar& bar : report.spread(Measure::Rooms).bars) {
            const auto isInBar = [&](const auto& entry) {
                return bar.values.contains(entry.second);
            };
            QCOMPARE(bar.floors, std::ranges::count_if(sizes, isInBar));
            QVERIFY(bar.floors == 0 || bar.seed == std::ranges::find_if(sizes, isInBar)->first);
        }
    }

    void givesOneReportOnAnyNumberOfThreads() {
        const Plan plan = planOf(support::randomLibrary(1, support::everyTrait()));
        const auto text = [&](int jobs) {
            std::ostringstream out;
            writeSweep(
                out, plan,
                sweep(plan, {.last = 700, .jobs = jobs, .where = parseConditions("depth>4")}),
                false);
            return out.str();
        };
        QCOMPARE(text(2), text(1));
        QCOMPARE(text(7), text(1));
    }

    void tellsFloorsApartByTheirDoorways() {
        Library library =
            fixedRooms({square("a", "N"), square("b", "S"), square("c", "E")},
                       grow("'rooms':2,'start':['a'],'use':['b','c'],'bounds':[7,14]"));
        const SweepReport one = sweep(planOf(library), {.last = 200});
        QCOMPARE(one.distinct, 1);
        QCOMPARE(one.neverPlaced, RoomSet{2});
        QVERIFY(one.neverJoined.empty());
        library.rooms[0].doors[0].span = library.rooms[1].doors[0].span = 3;
        library.rooms[0].doors.push_back({"1", {0, 3}, Facing::West});
        const SweepReport three = sweep(planOf(library), {.last = 200});
        QVERIFY(three.distinct > 1 && three.distinct <= 3);
        QCOMPARE(three.neverJoined, (std::vector<DoorRef>{{0, 1}}));
    }

    void doesNotMissARoomThatALimitKeepsOut() {
        const Library library =
            fixedRooms({square("shaft", "NS"), square("hall", "NESW"), square("far", "EW")},
                       grow("'rooms':3,'start':['shaft'],'limits':[{'use':['hall'],'count':0}]"));
        const SweepReport report = sweep(planOf(library), {.last = 5});
        QCOMPARE(report.neverPlaced, RoomSet{2});
        QCOMPARE(report.usage.front().weightShare, 0.5);
    }

    void groupsFailures() {
        const SweepReport report = sweep(planOf(fixedRooms({square("a", "N")}, grow("'rooms':3"))),
                                         {.first = 7, .last = 9, .jobs = 2});
        QCOMPARE(report.succeeded, 0);
        QCOMPARE(report.failures.size(), 1U);
        QCOMPARE(report.failures[0].kind, Failure::Kind::Impossible);
        QCOMPARE(report.failedSeeds(), (std::vector<Seed>{7, 8, 9}));
    }

    void reportsProgressAndCanBeCancelled() {
        std::atomic<bool> cancel = false;
        const SweepReport report =
            sweep(planOf(support::randomLibrary(1)),
                  {.last = SweepOptions::mostSeeds,
                   .cancel = &cancel,
                   .progress = [&](std::int64_t done) { cancel = done > 0; }});
        QVERIFY(report.cancelled);
        QVERIFY(report.seeds > 0 && report.failures.empty());
    }

    void refusesWhatItCannotRead() {
        QCOMPARE(parseConditions("main-path<10,width>3"),
                 (std::vector<Condition>{{Measure::MainPath, {0, 9}},
                                         {Measure::Width, {4, unlimited}}}));
        const auto isRefused = [](const auto& action) {
            try {
                action();
            } catch (const std::invalid_argument&) {
                return true;
            }
            return false;
        };
        for (const char* text : {"loops", "lops=2", "loops=", "loops=>2", "loops=3..1", "loops=-1",
                                 "loops>99999999999"}) {
            QVERIFY2(isRefused([&] { parseConditions(text); }), text);
        }
        const Plan plan = planOf(support::randomLibrary(1));
        QVERIFY(isRefused([&] { sweep(plan, {.first = 2, .last = 1}); }));
        QVERIFY(isRefused([&] { sweep(plan, {.first = 0, .last = SweepOptions::mostSeeds}); }));
    }
};

TEST_SUITE(SweepTest, QCoreApplication);
#include "sweep_test.moc"
