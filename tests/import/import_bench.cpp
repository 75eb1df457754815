#include "import/room_files.h"
#include "support/dice.h"

#include <dungeon/io.h>

#include <QCoreApplication>

#include <benchmark/benchmark.h>

namespace {

using namespace dungeon;
using namespace room_files;

/// Up to `side` cells each way, with pillars, an opening and three marked doors.
LdtkLevel variedRoom(support::Dice& dice, int side) {
    const int width = dice.between(side / 2, side);
    const int height = dice.between(side / 2, side);
    LdtkLevel room{closedRoom(width, height)};
    for (int pillar = 0; pillar < width * height / 20; ++pillar) {
        room.rows[dice.between(2, height - 3)][dice.between(2, width - 3)] = '#';
    }
    room.rows.last()[dice.between(1, width - 2)] = '.';
    room.exits = {{dice.between(1, width - 3), 0, 2, 1},
                  {0, dice.between(1, height - 3), 1, 2},
                  {width - 1, dice.between(1, height - 3), 1, 2}};
    return room;
}

void writeRooms(const Project& project, std::string_view format, int count, int side) {
    support::Dice dice(1);
    std::vector<LdtkLevel> rooms;
    for (int number = 0; number < count; ++number) {
        const LdtkLevel& room = rooms.emplace_back(variedRoom(dice, side));
        QByteArray objects;
        QByteArray nodes;
        for (const QRect& exit : room.exits) {
            objects += object(R"(type="Door")", exit);
            nodes +=
                node("Door" + QByteArray::number(nodes.size()), "Marker2D", QRectF(exit).center());
        }
        if (format == "tiled") {
            project.write(QString("room%1.tmx").arg(number), TiledMap{room.rows, objects}.text());
        } else if (format == "godot") {
            project.writeScene(QString("room%1.tscn").arg(number), scene(room.rows, nodes));
        }
    }
    if (format == "ldtk") {
        project.write("world.ldtk", ldtkProject(rooms));
    }
}

/// From the files on disk to the library's text, with everything guessed.
void importFolder(benchmark::State& state, std::string_view format) {
    Project project;
    writeRooms(project, format, static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    for ([[maybe_unused]] const auto round : state) {
        project.library = plugins::libraryForImport();
        project.import();
        benchmark::DoNotOptimize(libraryText(project.library));
    }
    const auto isWhole = [](const Room& room) { return room.doors.size() == 4; };
    if (std::ranges::count_if(project.library.rooms, isWhole) != state.range(0)) {
        state.SkipWithError("rooms or doors were not found");
    }
}

void importSizes(benchmark::internal::Benchmark* run) {
    run->ArgNames({"rooms", "side"})->Args({200, 40})->Args({2000, 40})->Args({10, 400});
    run->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace

BENCHMARK_CAPTURE(importFolder, tiled, "tiled")->Apply(importSizes);
BENCHMARK_CAPTURE(importFolder, ldtk, "ldtk")->Apply(importSizes);
BENCHMARK_CAPTURE(importFolder, godot, "godot")->Apply(importSizes);

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
