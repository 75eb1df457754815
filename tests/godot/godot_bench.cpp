#include "api/export.h"
#include "godot/rooms.h"
#include "import/import.h"

#include <dungeon/solve.h>

#include <QCoreApplication>

#include <benchmark/benchmark.h>

namespace {

using namespace dungeon;
using namespace dungeon::plugins;
using namespace godot_tests;

/// From 16 by 16 to 32 by 24 cells, in three layers, with a gap and a door node in each wall.
QByteArray sceneNumbered(int number) {
    const int width = 16 + number % 3 * 8;
    const int height = 16 + number % 2 * 8;
    const QByteArrayList ground(height, QByteArray(width, '.'));
    QByteArrayList walls(height, '#' + QByteArray(width - 2, ' ') + '#');
    walls.front() = walls.back() = QByteArray(width, '#');
    QByteArrayList decorations(height, QByteArray(width, ' '));
    Box::of({}, {width, height}).forEachCell([&](Cell cell) {
        decorations[cell.y][cell.x] = (cell.x * 3 + cell.y) % 5 == 0 ? '.' : ' ';
    });
    QByteArray doors;
    for (int index = 0; const Cell at : {Cell{3, 0}, {width - 1, 3}, {11, height - 1}, {0, 11}}) {
        walls[at.y][at.x] = ' ';
        doors +=
            "[node name=\"Door" + QByteArray::number(index++) +
            "\" type=\"Marker2D\" parent=\".\"]\nposition = " + vectorAt({at.x + 0.5, at.y + 0.5}) +
            '\n';
    }
    return roomRoot + tileLayer("Ground", tileData(ground)) + tileLayer("Walls", tileData(walls)) +
           tileLayer("Decorations", tileData(decorations)) + doors;
}

/// From the solved floor to its file on disk. art-bench times the rooms that are not scenes.
void exportInstances(benchmark::State& state) {
    const GodotProject project;
    for (int number = 0; number < 20; ++number) {
        project.writeScene(QString("rooms/%1.tscn").arg(number), sceneNumbered(number));
    }
    const int rooms = static_cast<int>(state.range(0));
    Library library = libraryForImport();
    importRooms(library, {project.path("rooms")}, Registry());
    library.turns = {0, 90, 180, 270};
    library.mirror = true;
    library.recipes[0].method = GrowMethod{.rooms = {rooms, rooms}};
    Solver solver(Plan(std::make_shared<const Library>(library), 0));
    if (!solver.solve(1)) {
        state.SkipWithError(solver.failure().message().c_str());
        return;
    }
    const Floor floor = solver.floor();
    const ExportTarget target{project.path("floor.tscn")};
    for ([[maybe_unused]] const auto round : state) {
        if (const ExportResult result = exportFloor(format(), library, floor, target);
            !result.ok()) {
            state.SkipWithError(qPrintable(result.error));
            break;
        }
    }
    state.counters["bytes"] = static_cast<double>(QFileInfo(target.pattern).size());
}

BENCHMARK(exportInstances)->ArgName("rooms")->Arg(100)->Arg(2000)->Unit(benchmark::kMillisecond);

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
