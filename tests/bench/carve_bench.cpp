#include "bench/workloads.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace {

using namespace dungeon;

/// The mean time of a verified floor with its corridors, with a new seed for each.
void carveSeeds(benchmark::State& state, Library library, const CarvedMethod& method) {
    library.recipes = {{"carved", method}};
    Solver solver(bench::planFor(std::move(library)));
    Seed seed = 0;
    double rooms = 0;
    double restarts = 0;
    int failed = 0;
    for ([[maybe_unused]] const auto round : state) {
        failed += solver.solve(seed++) ? 0 : 1;
        rooms += static_cast<double>(solver.floor().rooms.size());
        restarts += static_cast<double>(solver.effort().restarts);
    }
    state.counters["rooms"] = {rooms, benchmark::Counter::kAvgIterations};
    state.counters["restarts"] = {restarts, benchmark::Counter::kAvgIterations};
    state.counters["failed"] = failed;
}

/// So many rooms of up to `longest` cells a side, with a loop for each ten, on a square map.
CarvedMethod squareMap(Carving carving, int rooms, int longest, int padding) {
    const int slots = static_cast<int>(std::ceil(std::sqrt(rooms * 1.25)));
    const int side = 2 + slots * (longest + padding + 1);
    return {.carving = carving,
            .course = {.rooms = {rooms, rooms}, .loops = Count{rooms / 10, unlimited}},
            .size = carving == Carving::Separate ? std::nullopt : std::optional(Size{side, side}),
            .padding = padding,
            .grid = {slots, slots}};
}

void carvePlain(benchmark::State& state) {
    carveSeeds(state, {},
               {.course = {.rooms = {1, 11}}, .size = Size{22, 22}, .roomSize = Count{3, 6}});
}

void carveRolled(benchmark::State& state, Carving carving) {
    CarvedMethod method = squareMap(carving, static_cast<int>(state.range(0)), 9, 1);
    method.roomSize = {3, 9};
    carveSeeds(state, {}, method);
}

void carveWinding(benchmark::State& state) {
    CarvedMethod method = squareMap(Carving::Bsp, static_cast<int>(state.range(0)), 9, 6);
    method.roomSize = {3, 9};
    method.corridorStyle = CorridorStyle::Winding;
    method.junctions = true;
    carveSeeds(state, {}, method);
}

void carveDrawn(benchmark::State& state, Carving carving) {
    carveSeeds(state, bench::sampleRecipe("crypt/crypt"),
               squareMap(carving, static_cast<int>(state.range(0)), 15, 3));
}

bool addCarvings() {
    const auto sized = [](auto* added) {
        added->ArgName("rooms")->Arg(30)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
    };
    benchmark::RegisterBenchmark("carve/plain", carvePlain)->Unit(benchmark::kMicrosecond);
    for (const auto& [kind, run] : {std::pair("rolled", &carveRolled), {"drawn", &carveDrawn}}) {
        for (const Carving carving :
             {Carving::Scatter, Carving::Bsp, Carving::Separate, Carving::Slots}) {
            const std::string name =
                std::string("carve/") + kind + '/' + std::string(nameOf(carving));
            sized(benchmark::RegisterBenchmark(name.c_str(), run, carving));
        }
    }
    sized(benchmark::RegisterBenchmark("carve/winding", carveWinding));
    return true;
}

[[maybe_unused]] const bool carvingsAdded = addCarvings();

} // namespace
