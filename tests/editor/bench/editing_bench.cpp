#include "editor/bench/settle.h"
#include "editor/drawing_editor.h"
#include "preview/preview_model.h"
#include "rooms/canvas/room_canvas.h"
#include "support/random_library.h"

#include <dungeon/io.h>

#include <QAction>
#include <QApplication>
#include <QTest>

#include <benchmark/benchmark.h>

namespace {

using namespace dungeon;
using namespace dungeon::editor;

Library benchLibrary(int rooms) {
    Library library = support::randomLibrary(
        1, {.rooms = rooms, .offRhythm = true, .notches = true, .types = true, .markers = true});
    library.recipes = {support::growRecipe(30)};
    return library;
}

void editToFindingsAndPaintedPreview(benchmark::State& state) {
    const support::DrawingEditor editor(benchLibrary(static_cast<int>(state.range(0))));
    const PreviewModel& preview = *editor.find<PreviewModel>();
    editor.find<QAction>("tool.brush")->trigger();
    settle(editor, preview);
    int stroke = 0;
    for ([[maybe_unused]] const auto step : state) {
        // A pillar goes up and comes down in turn, so each stroke changes the room.
        QTest::keyClick(editor.canvas(), stroke++ % 2 == 0 ? Qt::Key_2 : Qt::Key_1);
        editor.stroke({{2, 2}});
        settle(editor, preview);
    }
    if (editor.find("failureBanner")->isVisible() || !editor.session.document.isModified()) {
        state.SkipWithError("The strokes did not give a floor");
    }
}

void openLibrary(benchmark::State& state) {
    support::Editor editor;
    const QString file = editor.folder.filePath("large.dungeon.json");
    saveLibrary(benchLibrary(static_cast<int>(state.range(0))), pathOf(file));
    for ([[maybe_unused]] const auto step : state) {
        state.PauseTiming();
        auto fresh = std::make_unique<support::Editor>(); // Its audit remembers nothing.
        state.ResumeTiming();
        fresh->window.files().open(file);
        settle(*fresh, *fresh->find<PreviewModel>());
        state.PauseTiming();
        fresh.reset();
        state.ResumeTiming();
    }
}

/// One frame of a brush stroke: the mouse moves one cell, and the window is painted.
void paintLargeRoom(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    Library library = benchLibrary(200);
    Room& room = library.rooms.front();
    room = {.id = "cavern", .doors = {{"0", {0, 1}, Facing::West}}};
    room.cells.assign(side, wallCell + std::string(side - 2, floorCell) + wallCell);
    room.cells.front() = room.cells.back() = std::string(side, wallCell);
    support::DrawingEditor editor(library);
    editor.canvas()->fit();
    editor.press("B");
    editor.press("2");
    settle(editor, *editor.find<PreviewModel>());
    QTest::mousePress(editor.canvas(), Qt::LeftButton, {}, editor.pixelOf({4, 4}));
    int moved = 0;
    for ([[maybe_unused]] const auto step : state) {
        ++moved;
        editor.hover({4 + moved % (side - 8), 4 + 4 * (moved / (side - 8))});
        QApplication::processEvents();
    }
    QTest::mouseRelease(editor.canvas(), Qt::LeftButton);
}

BENCHMARK(editToFindingsAndPaintedPreview)
    ->Arg(12)
    ->Arg(200)
    ->Arg(2000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(openLibrary)
    ->Arg(50)
    ->Arg(5000)
    ->Iterations(5)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(paintLargeRoom)
    ->Arg(256)
    ->Arg(1024)
    ->Iterations(400)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
