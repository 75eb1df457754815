#include "bench/workloads.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <numeric>

namespace {

using namespace dungeon;
using namespace bench;

int argument(const benchmark::State& state, int index) {
    return static_cast<int>(state.range(index));
}

/// The mean time of a verified floor, with a new seed for each.
void solveSeeds(benchmark::State& state, const Library& library) {
    Solver solver(planFor(library));
    Seed seed = 0;
    std::int64_t steps = 0;
    int failed = 0;
    for ([[maybe_unused]] const auto round : state) {
        failed += solver.solve(seed++) ? 0 : 1;
        steps += solver.steps();
    }
    state.counters["steps"] = {static_cast<double>(steps), benchmark::Counter::kAvgIterations};
    state.counters["failed"] = failed;
}

/// Compiling and one floor: what an edit costs the preview, whatever is built on demand.
void firstFloor(benchmark::State& state) {
    const auto library = std::make_shared<const Library>(variedLibrary(argument(state, 0), 30));
    for ([[maybe_unused]] const auto round : state) {
        Solver solver(Plan(library, 0));
        benchmark::DoNotOptimize(solver.solve(0));
    }
}

void compile(benchmark::State& state) {
    const auto library = std::make_shared<const Library>(variedLibrary(argument(state, 0), 30));
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(Plan(library, 0));
    }
}

void grow(benchmark::State& state) {
    solveSeeds(state, variedLibrary(argument(state, 0), argument(state, 1)));
}

void loops(benchmark::State& state) {
    solveSeeds(state, loopingLibrary(argument(state, 0), argument(state, 1)));
}

void graph(benchmark::State& state) {
    solveSeeds(state, graphLibrary(argument(state, 0), argument(state, 1)));
}

void verifyFloor(benchmark::State& state) {
    const Library library = variedLibrary(24, argument(state, 0));
    const Floor floor = floorOf(library);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(verify(library, floor));
    }
}

double slowestOverMean(const std::vector<double>& costs) {
    return std::ranges::max(costs) * static_cast<double>(costs.size()) /
           std::accumulate(costs.begin(), costs.end(), 0.0);
}

/// The slowest of a thousand seeds over their mean. Each seed counts with its best time of all the
/// rounds, or an interruption of the process would pass for a slow seed.
void tail(benchmark::State& state, const char* recipe) {
    constexpr std::size_t seeds = 1000;
    Solver solver(planFor(sampleRecipe(recipe)));
    std::vector<double> seconds(seeds, std::numeric_limits<double>::max());
    std::vector<double> steps(seeds);
    for ([[maybe_unused]] const auto round : state) {
        for (Seed seed = 0; seed < seeds; ++seed) {
            const auto began = std::chrono::steady_clock::now();
            benchmark::DoNotOptimize(solver.solve(seed));
            const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
            seconds[seed] = std::min(seconds[seed], took.count());
            steps[seed] = static_cast<double>(solver.steps());
        }
    }
    state.counters["time_ratio"] = slowestOverMean(seconds);
    state.counters["steps_ratio"] = slowestOverMean(steps);
}

void sample(benchmark::State& state, const char* recipe) {
    solveSeeds(state, sampleRecipe(recipe));
}

bool addSamples() {
    for (const char* recipe :
         {"crypt/crypt", "crypt/quest", "crypt/catacombs", "crypt/lich", "crypt/cloisters",
          "mine/mine", "mine/descent", "mine/worm", "mine/levels"}) {
        benchmark::RegisterBenchmark((std::string("sample/") + recipe).c_str(), sample, recipe)
            ->Unit(benchmark::kMicrosecond);
        benchmark::RegisterBenchmark((std::string("tail/") + recipe).c_str(), tail, recipe)
            ->Iterations(3)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}

[[maybe_unused]] const bool samplesAdded = addSamples();

} // namespace

BENCHMARK(compile)
    ->ArgName("templates")
    ->Arg(20)
    ->Arg(200)
    ->Arg(2000)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(firstFloor)
    ->ArgName("templates")
    ->Arg(20)
    ->Arg(200)
    ->Arg(2000)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(grow)
    ->ArgNames({"templates", "rooms"})
    ->ArgsProduct({{24}, {30, 300, 3000, 100'000}})
    ->Args({2000, 30})
    ->Args({2000, 3000})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(loops)
    ->ArgNames({"rooms", "loops"})
    ->Args({30, 3})
    ->Args({100, 15})
    ->Args({1000, 100})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(graph)
    ->ArgNames({"nodes", "loops"})
    ->Args({15, 1})
    ->Args({40, 4})
    ->Args({100, 10})
    ->Args({1000, 20})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(verifyFloor)
    ->ArgName("rooms")
    ->Arg(30)
    ->Arg(3000)
    ->Arg(100'000)
    ->Unit(benchmark::kMicrosecond);
