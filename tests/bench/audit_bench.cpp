#include "support/random_library.h"

#include <dungeon/audit.h>
#include <dungeon/sweep.h>

#include <benchmark/benchmark.h>

namespace {

using namespace dungeon;

Library libraryToAudit(const benchmark::State& state) {
    return support::randomLibrary(1, support::everyTrait(static_cast<int>(state.range(0))));
}

void auditAfresh(benchmark::State& state) {
    const Library library = libraryToAudit(state);
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(audit(library));
    }
}

/// No room turns and none has an east door, so most rooms have a finding.
void auditWithManyGaps(benchmark::State& state) {
    Library library = libraryToAudit(state);
    library.turns = {0};
    library.mirror = false;
    for (Room& room : library.rooms) {
        std::erase_if(room.doors, [](const Door& door) { return door.facing == Facing::East; });
    }
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(audit(library));
    }
}

template <class Edit>
void auditAfterEach(benchmark::State& state, Edit edit) {
    Library library = libraryToAudit(state);
    Auditor auditor;
    auditor.audit(library);
    for ([[maybe_unused]] auto pass : state) {
        edit(library.rooms.front());
        benchmark::DoNotOptimize(auditor.audit(library));
    }
}

void auditAfterPainting(benchmark::State& state) {
    auditAfterEach(state, [](Room& room) {
        room.cells[1][1] = room.cells[1][1] == wallCell ? floorCell : wallCell;
    });
}

void auditAfterChangingADoor(benchmark::State& state) {
    auditAfterEach(state, [](Room& room) { room.doors[0].required = !room.doors[0].required; });
}

void coverageTable(benchmark::State& state) {
    const Library library = libraryToAudit(state);
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(coverage(library, 0));
    }
}

void roomToDrawNext(benchmark::State& state) {
    Library library = libraryToAudit(state);
    library.rooms.front().doors.front().type = "portal";
    library.rooms.front().max = 1;
    const std::vector<Finding> findings = audit(library);
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(suggestRooms(library, findings));
    }
}

void sweepOnThreads(benchmark::State& state) {
    Library library = support::randomLibrary(1);
    library.recipes = {support::growRecipe(30)};
    const Plan plan(std::make_shared<Library>(library), 0);
    const SweepOptions options{.last = 20'000, .jobs = static_cast<int>(state.range(0))};
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(sweep(plan, options));
    }
}

void atBothSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK(auditAfresh)->Apply(atBothSizes);
BENCHMARK(auditWithManyGaps)->Apply(atBothSizes);
BENCHMARK(auditAfterPainting)->Apply(atBothSizes);
BENCHMARK(auditAfterChangingADoor)->Apply(atBothSizes);
BENCHMARK(coverageTable)->Apply(atBothSizes);
BENCHMARK(roomToDrawNext)->Apply(atBothSizes);
BENCHMARK(sweepOnThreads)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
