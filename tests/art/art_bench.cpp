#include "api/export.h"
#include "api/registry.h"
#include "art/fixtures.h"
#include "preview/floor_view.h"
#include "support/random_library.h"
#include "widgets/room_painter.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace {

using namespace dungeon;
using namespace dungeon::editor;
using namespace dungeon::plugins;

/// From 16 by 16 to 32 by 24 cells, with a gap three cells wide in each wall.
Room roomNumbered(int number) {
    const Size size{16 + number % 3 * 8, 16 + number % 2 * 8};
    Room room{.id = "room-" + std::to_string(number),
              .cells = std::vector(size.height, std::string(size.width, wallCell)),
              .doors = {{"n", {3, 0}, Facing::North, 3, 1, 3},
                        {"e", {size.width - 1, 3}, Facing::East, 3, 1, 3},
                        {"s", {11, size.height - 1}, Facing::South, 3, 1, 3},
                        {"w", {0, 11}, Facing::West, 3, 1, 3}}};
    const auto dig = [&](Cell cell) { room.cells[cell.y][cell.x] = floorCell; };
    Box::of({}, size).grown(-1).forEachCell(dig);
    for (const Door& door : room.doors) {
        doorBox(door).forEachCell(dig);
    }
    return room;
}

/// Besides floor and walls: a decoration in every fifth cell, and ten objects with properties.
SourceRoom furnishedSource(const Room& room) {
    SourceRoom source = art_fixtures::paintedSource(room, {}, 16);
    Layer decorations{.id = "4", .name = "Decorations"};
    footprintBox(room).forEachCell([&](Cell cell) {
        if ((cell.x * 3 + cell.y) % 5 == 0) {
            decorations.tiles.push_back({cell, {0, art_fixtures::torchTile + cell.y % 8}});
        }
    });
    Layer things{.kind = Layer::Kind::Objects, .id = "5", .name = "Things"};
    for (int index = 1; index <= 10; ++index) {
        things.objects.push_back({.id = QString::number(index),
                                  .kind = "Enemy",
                                  .properties = {{"health", qlonglong{index}}, {"drops", "coin"}},
                                  .shape = ArtObject::Shape::Rectangle,
                                  .position = QPointF(16, 16) * index,
                                  .size = {16, 16}});
    }
    source.layers.insert(source.layers.end(), {decorations, things});
    return source;
}

/// Twenty rooms that turn and mirror, either drawn here or with art of their own.
std::shared_ptr<const FloorScene> sceneOf(std::int64_t rooms, bool imported) {
    Library library{.turns = {0, 90, 180, 270},
                    .mirror = true,
                    .recipes = {support::growRecipe(static_cast<int>(rooms))},
                    .tileset = "stone"};
    for (int number = 0; number < 20; ++number) {
        Room& room = library.rooms.emplace_back(roomNumbered(number));
        if (imported) {
            art_fixtures::link(room, furnishedSource(room));
        }
    }
    const Plan plan(std::make_shared<const Library>(library), 0);
    Solver solver(plan);
    auto scene = std::make_shared<const FloorScene>(plan, solver, 1, false);
    if (scene->failure()) {
        throw std::runtime_error(scene->failure()->message());
    }
    return scene;
}

void composeArt(benchmark::State& state) {
    const auto scene = sceneOf(state.range(0), state.range(1) != 0);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(composeFloor(scene->library(), scene->floor()));
    }
}

/// From the solved floor to its files on disk.
void exportArt(benchmark::State& state, const char* ending) {
    const auto scene = sceneOf(state.range(0), state.range(1) != 0);
    const QTemporaryDir folder;
    const ExportTarget target{folder.filePath(QString("floor.") + ending)};
    const Registry registry;
    const Format* format = registry.forFile(target.pattern);
    for ([[maybe_unused]] const auto round : state) {
        const ExportResult result =
            format == nullptr ? ExportResult{"No plugin writes this format"}
                              : exportFloor(*format, scene->library(), scene->floor(), target);
        if (!result.ok()) {
            state.SkipWithError(qPrintable(result.error));
            break;
        }
    }
    state.counters["bytes"] = static_cast<double>(QFileInfo(target.pattern).size());
}

/// One frame of a pan across 2,000 rooms in a full HD view, always on to ground that is new.
void panArt(benchmark::State& state) {
    FloorView view;
    view.resize(1920, 1080);
    view.show();
    view.setScene(sceneOf(2000, true));
    QApplication::processEvents();
    view.zoomBy(static_cast<double>(state.range(0)) / view.zoom());
    view.panBy({600, 300});
    QApplication::processEvents();
    std::clock_t slowest = 0;
    for ([[maybe_unused]] const auto frame : state) {
        const std::clock_t start = std::clock();
        view.panBy({-20, -10});
        QApplication::processEvents();
        slowest = std::max(slowest, std::clock() - start);
    }
    state.counters["slowestMs"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}

void roomThumbnail(benchmark::State& state) {
    const auto scene = sceneOf(1, state.range(0) != 0);
    const Library& library = scene->library();
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(
            roomPicture(library, library.rooms[5], {84, 64}, 1, Theme::dark()));
    }
}

void ofAHundredRooms(benchmark::internal::Benchmark* bench) {
    bench->ArgNames({"rooms", "imported"})->ArgsProduct({{100}, {0, 1}});
    bench->Unit(benchmark::kMillisecond);
}

BENCHMARK(composeArt)->Apply(ofAHundredRooms)->Args({2000, 1});
BENCHMARK_CAPTURE(exportArt, tmx, "tmx")->Apply(ofAHundredRooms);
BENCHMARK_CAPTURE(exportArt, tmj, "tmj")->Apply(ofAHundredRooms);
BENCHMARK_CAPTURE(exportArt, ldtk, "ldtk")->Apply(ofAHundredRooms);
BENCHMARK_CAPTURE(exportArt, tscn, "tscn")->Apply(ofAHundredRooms);
BENCHMARK_CAPTURE(exportArt, png, "png")->Apply(ofAHundredRooms);
BENCHMARK(panArt)
    ->ArgName("pixelsPerCell")
    ->ArgsProduct({{2, 3, 6, 11, 12, 16, 20, 64}})
    ->Iterations(60)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(roomThumbnail)->ArgName("imported")->Arg(0)->Arg(1)->Unit(benchmark::kMicrosecond);

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
