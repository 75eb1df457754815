#include "bench/workloads.h"

#include <dungeon/io.h>

#include <benchmark/benchmark.h>

#include <sstream>

namespace {

using namespace dungeon;
using namespace bench;

void readLibrary(benchmark::State& state) {
    const std::string text = libraryText(variedLibrary(static_cast<int>(state.range()), 30));
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(parseLibrary(text, "bench"));
    }
    state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

void writeLibrary(benchmark::State& state) {
    const Library library = variedLibrary(static_cast<int>(state.range()), 30);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(libraryText(library));
    }
}

void writeFloorFile(benchmark::State& state) {
    const Library library = variedLibrary(24, static_cast<int>(state.range(0)));
    const Floor floor = floorOf(library);
    for ([[maybe_unused]] const auto round : state) {
        std::ostringstream out;
        writeFloor(out, library, floor, state.range(1) != 0);
        benchmark::DoNotOptimize(out);
    }
}

} // namespace

BENCHMARK(readLibrary)->ArgName("templates")->Arg(20)->Arg(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(writeLibrary)->ArgName("templates")->Arg(20)->Arg(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(writeFloorFile)
    ->ArgNames({"rooms", "cells"})
    ->ArgsProduct({{30, 3000}, {0, 1}})
    ->Args({100'000, 0})
    ->Unit(benchmark::kMicrosecond);
