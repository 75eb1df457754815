// Each job through the C++ API (c:0) and through the C API (c:1), on the same seeds.
#include "bench/workloads.h"

#include <dungeon/audit.h>
#include <dungeon/dungeon.h>
#include <dungeon/io.h>

#include <benchmark/benchmark.h>

#include <sstream>

namespace {

using namespace dungeon;
using namespace bench;

enum class FloorForm : std::uint8_t { None, Arrays, Cells, Json };

constexpr int seedsInRound = 8;

void callCpp(benchmark::State& state, const Library& library, FloorForm form) {
    Solver solver(planFor(library));
    while (state.KeepRunningBatch(seedsInRound)) {
        for (Seed seed = 0; seed < seedsInRound; ++seed) {
            if (!solver.solve(seed)) {
                state.SkipWithError("no floor");
            } else if (form == FloorForm::Arrays) {
                benchmark::DoNotOptimize(floorDoors(library, solver.floor()));
            } else if (form == FloorForm::Cells) {
                benchmark::DoNotOptimize(floorCells(library, solver.floor()));
            } else if (form == FloorForm::Json) {
                std::ostringstream out;
                writeFloor(out, library, solver.floor(), true);
                benchmark::DoNotOptimize(out);
            }
        }
    }
}

void callC(benchmark::State& state, const Library& model, FloorForm form) {
    const auto check = [&](DungeonError* error) {
        if (error != nullptr) {
            state.SkipWithError(dungeonErrorMessage(error));
            dungeonFreeError(error);
        }
    };
    const std::string text = libraryText(model);
    DungeonLibrary* library = nullptr;
    DungeonGenerator* generator = nullptr;
    check(dungeonLoadLibrary(text.data(), text.size(), nullptr, &library));
    check(dungeonNewGenerator(library, nullptr, &generator));
    const DungeonFloor* floor = nullptr;
    const char* characters = nullptr;
    while (state.KeepRunningBatch(seedsInRound)) {
        for (Seed seed = 0; seed < seedsInRound; ++seed) {
            check(dungeonGenerate(generator, seed, nullptr));
            if (form == FloorForm::Arrays) {
                check(dungeonGetFloor(generator, &floor));
            } else if (form == FloorForm::Cells) {
                check(dungeonGetCells(generator, &characters));
            } else if (form == FloorForm::Json) {
                check(dungeonGetJson(generator, 1, &characters));
            }
        }
    }
    dungeonFreeGenerator(generator);
    dungeonFreeLibrary(library);
}

void apiGenerate(benchmark::State& state, FloorForm form) {
    const Library library = variedLibrary(24, static_cast<int>(state.range(0)));
    (state.range(1) == 0 ? callCpp : callC)(state, library, form);
}

void apiMethod(benchmark::State& state, const char* recipe) {
    (state.range(0) == 0 ? callCpp : callC)(state, sampleRecipe(recipe), FloorForm::Arrays);
}

void apiAudit(benchmark::State& state) {
    const Library model = variedLibrary(static_cast<int>(state.range(0)), 30);
    const std::string text = libraryText(model);
    DungeonLibrary* library = nullptr;
    dungeonFreeError(dungeonLoadLibrary(text.data(), text.size(), "bench", &library));
    for ([[maybe_unused]] const auto round : state) {
        if (state.range(1) == 0) {
            benchmark::DoNotOptimize(audit(model));
        } else {
            DungeonAudit* findings = nullptr;
            dungeonFreeError(dungeonAudit(library, nullptr, &findings));
            dungeonFreeAudit(findings);
        }
    }
    dungeonFreeLibrary(library);
}

void apiLoad(benchmark::State& state) {
    const std::string text = libraryText(variedLibrary(static_cast<int>(state.range(0)), 30));
    for ([[maybe_unused]] const auto round : state) {
        if (state.range(1) == 0) {
            benchmark::DoNotOptimize(parseLibrary(text, "bench"));
        } else {
            DungeonLibrary* library = nullptr;
            dungeonFreeError(dungeonLoadLibrary(text.data(), text.size(), "bench", &library));
            dungeonFreeLibrary(library);
        }
    }
}

void inBothApis(benchmark::internal::Benchmark* job) {
    job->ArgNames({"rooms", "c"})->ArgsProduct({{30, 3000}, {0, 1}})->Unit(benchmark::kMicrosecond);
}

} // namespace

BENCHMARK_CAPTURE(apiGenerate, alone, FloorForm::None)->Apply(inBothApis);
BENCHMARK_CAPTURE(apiGenerate, arrays, FloorForm::Arrays)->Apply(inBothApis);
BENCHMARK_CAPTURE(apiGenerate, cells, FloorForm::Cells)->Apply(inBothApis);
BENCHMARK_CAPTURE(apiGenerate, json, FloorForm::Json)->Apply(inBothApis);
BENCHMARK_CAPTURE(apiMethod, graph, "crypt/lich")->ArgName("c")->Arg(0)->Arg(1);
BENCHMARK_CAPTURE(apiMethod, carved, "warren/drawn")->ArgName("c")->Arg(0)->Arg(1);
BENCHMARK(apiAudit)->Apply(inBothApis);
BENCHMARK(apiLoad)->Apply(inBothApis);
