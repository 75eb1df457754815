#include "editor/bench/settle.h"
#include "editor/harness.h"
#include "edits/graph_layout.h"
#include "preview/floor_view.h"
#include "preview/gallery.h"
#include "preview/preview_model.h"
#include "preview/replay_view.h"
#include "support/random_library.h"

#include <QApplication>
#include <QSlider>

#include <benchmark/benchmark.h>

namespace {

using namespace dungeon;
using namespace dungeon::editor;

Library libraryGrowing(int rooms) {
    Library library = support::randomLibrary(1, {.rooms = 200,
                                                 .offRhythm = true,
                                                 .notches = true,
                                                 .types = true,
                                                 .flows = true,
                                                 .markers = true});
    library.recipes = {support::growRecipe(rooms)};
    return library;
}

/// One frame of a pan over 10,000 rooms, in a view as large as a full HD screen.
void panLargeFloor(benchmark::State& state) {
    const Plan plan(std::make_shared<Library>(libraryGrowing(10'000)), 0);
    Solver solver(plan);
    const auto scene = std::make_shared<FloorScene>(plan, solver, 1, false);
    if (scene->failure()) {
        state.SkipWithError("There is no floor");
        return;
    }
    FloorView view;
    view.resize(1920, 1080);
    view.show();
    view.setFloorStyle(state.range(1) != 0
                           ? FloorStyle{Colouring::Room, true, true, true, true, true, true}
                           : FloorStyle{});
    view.setScene(scene);
    QApplication::processEvents();
    view.zoomBy(static_cast<double>(state.range(0)) / 100 / view.zoom());
    int frame = 0;
    for ([[maybe_unused]] const auto step : state) {
        view.panBy(frame++ % 40 < 20 ? QPointF(7, 3) : QPointF(-7, -3));
        QApplication::processEvents();
    }
}

/// From an edit until every tile in view is solved and painted again.
void refillGallery(benchmark::State& state) {
    support::Editor editor(libraryGrowing(static_cast<int>(state.range(0))));
    editor.trigger("floor.gallery");
    const Gallery& gallery = *editor.find<Gallery>();
    support::runUntil([&] { return gallery.isComplete(); });
    for ([[maybe_unused]] const auto step : state) {
        editor.document().editRoom(0, "weight", [](Room& room) { room.weight += 0.01; });
        support::runUntil([&] { return gallery.isComplete(); });
    }
}

/// One frame of dragging the replay's slider.
void scrubReplay(benchmark::State& state) {
    const support::Editor editor(libraryGrowing(static_cast<int>(state.range(0))));
    editor.trigger("floor.replay");
    auto* slider = editor.find<QSlider>("replaySlider");
    support::runUntil([&] { return slider->maximum() > 0; });
    int frame = 0;
    for ([[maybe_unused]] const auto step : state) {
        slider->setValue(slider->maximum() - ++frame % 20 * (slider->maximum() / 20));
        QApplication::processEvents();
    }
    state.counters["tries"] = slider->maximum() + 1;
}

void layOutGraph(benchmark::State& state) {
    const Plan plan(std::make_shared<Library>(libraryGrowing(static_cast<int>(state.range(0)))), 0);
    Solver solver(plan);
    if (!solver.solve(1)) {
        state.SkipWithError("There is no floor");
        return;
    }
    const Recipe recipe = support::graphRecipe(plan.library(), solver.floor(), 1);
    for ([[maybe_unused]] const auto step : state) {
        benchmark::DoNotOptimize(layOut(*recipe.graph()));
    }
}

BENCHMARK(panLargeFloor)
    ->ArgNames({"pixelsPer100Cells", "overlays"})
    ->ArgsProduct({{20, 50, 75, 100, 200, 300, 500, 800, 1000, 1600, 6400}, {0, 1}})
    ->Iterations(40)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(refillGallery)->Arg(30)->Arg(1000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(scrubReplay)->Arg(30)->Arg(10'000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(layOutGraph)->Arg(30)->Arg(300)->Arg(5000)->Unit(benchmark::kMillisecond);

} // namespace
