// Usage: pinned_floors check|pin TABLE LIBRARY...
// Holds the floors of every recipe to the hashes in the table, or writes the table anew.
#include <dungeon/dungeon.h>

#include <filesystem>
#include <format>
#include <fstream>
#include <future>
#include <iostream>
#include <memory>
#include <span>
#include <sstream>
#include <vector>

namespace {

constexpr int seedCount = 100;
constexpr std::uint64_t largestSeed = (std::uint64_t{1} << 53U) - 1;

/// FNV-1a, of the values as text.
class Hash {
public:
    void operator()(const auto&... values) { (add(std::format("{},", shown(values))), ...); }
    void add(std::string_view text) {
        for (const unsigned char byte : text) {
            m_value = (m_value ^ byte) * 0x100000001b3U;
        }
    }
    std::uint64_t value() const { return m_value; }

private:
    static const char* shown(const char* text) { return text == nullptr ? "" : text; }
    static int shown(DungeonFacing facing) { return facing; }
    static auto shown(std::integral auto number) { return number; }

    std::uint64_t m_value = 0xcbf29ce484222325U;
};

void throwIfFailed(DungeonError* error) {
    if (const std::unique_ptr<DungeonError, void (*)(DungeonError*)> owner(error, dungeonFreeError);
        owner) {
        throw std::runtime_error(dungeonErrorMessage(error));
    }
}

/// Not of the JSON, which may gain keys while the floor stays the same.
std::uint64_t hashOfFloor(DungeonGenerator* generator) {
    const DungeonFloor* floor = nullptr;
    const char* cells = nullptr;
    throwIfFailed(dungeonGetFloor(generator, &floor));
    throwIfFailed(dungeonGetCells(generator, &cells));
    Hash hash;
    hash(floor->fingerprint, floor->width, floor->startX, floor->startY, floor->goal);
    hash.add(cells);
    for (const DungeonRoom& room : std::span(floor->rooms, floor->roomCount)) {
        hash(room.id, room.node, room.x, room.y, room.turn, room.mirror, room.depth,
             room.onMainPath, room.seed);
    }
    for (const DungeonDoor& door : std::span(floor->doors, floor->doorCount)) {
        hash(door.id, door.x, door.y, door.facing, door.connection);
    }
    for (const DungeonConnection& link : std::span(floor->connections, floor->connectionCount)) {
        hash(link.from, link.to, link.lock);
        for (const DungeonCell cell : std::span(link.path, link.pathCount)) {
            hash(cell.x, cell.y);
        }
    }
    for (const DungeonMarker& marker : std::span(floor->markers, floor->markerCount)) {
        hash(marker.kind, marker.x, marker.y, marker.facing);
    }
    for (const DungeonKey& key : std::span(floor->keys, floor->keyCount)) {
        hash(key.name, key.x, key.y);
    }
    return hash.value();
}

/// Each thread takes other seeds, so a floor that depended on the one before it would show.
std::uint64_t hashOfRecipe(const DungeonLibrary* library, const char* recipe, int threads) {
    std::vector<std::uint64_t> hashes(seedCount);
    const auto work = [&](int first) {
        DungeonGenerator* generator = nullptr;
        throwIfFailed(dungeonNewGenerator(library, recipe, &generator));
        for (int index = first; index < seedCount; index += threads) {
            const std::uint64_t seed = index % 2 == 0 ? index : largestSeed - index;
            throwIfFailed(dungeonGenerate(generator, seed, nullptr));
            hashes[index] = hashOfFloor(generator);
        }
        dungeonFreeGenerator(generator);
    };
    std::vector<std::future<void>> workers;
    workers.reserve(threads);
    for (int thread = 0; thread < threads; ++thread) {
        workers.push_back(std::async(std::launch::async, work, thread));
    }
    for (auto& worker : workers) {
        worker.get();
    }
    Hash hash;
    for (const std::uint64_t floor : hashes) {
        hash(floor);
    }
    return hash.value();
}

std::string contentsOf(const char* file) {
    std::ostringstream text;
    if (!(text << std::ifstream(file).rdbuf())) {
        throw std::runtime_error(std::format("{} cannot be read", file));
    }
    return text.str();
}

std::string tableOf(std::span<char*> libraryFiles, int threads) {
    std::string table = std::format("solver {}\n", dungeonSolverVersion());
    for (const char* file : libraryFiles) {
        const std::string text = contentsOf(file);
        DungeonLibrary* library = nullptr;
        throwIfFailed(dungeonLoadLibrary(text.data(), text.size(), file, &library));
        for (int index = 0; index < dungeonRecipeCount(library); ++index) {
            const char* recipe = dungeonRecipeId(library, index);
            table += std::format("{:016x} {} {}\n", hashOfRecipe(library, recipe, threads),
                                 std::filesystem::path(file).filename().string(), recipe);
        }
        dungeonFreeLibrary(library);
    }
    return table;
}

} // namespace

int main(int argc, char** argv) try {
    const std::span arguments(argv, argc);
    if (argc < 4) {
        throw std::runtime_error("Usage: pinned_floors check|pin TABLE LIBRARY...");
    }
    if (arguments[1] == std::string_view("pin")) {
        const std::string table = tableOf(arguments.subspan(3), 1);
        return std::ofstream(arguments[2], std::ios::binary) << table << std::flush ? 0 : 1;
    }
    const std::string pinned = contentsOf(arguments[2]);
    for (const int threads : {7, 1}) {
        if (const std::string table = tableOf(arguments.subspan(3), threads); table != pinned) {
            throw std::runtime_error(std::format(
                "Pinned:\n{}\nOn {} threads:\n{}\nIf the search is meant to give other floors, "
                "raise solverVersion and build the target pin_floors.",
                pinned, threads, table));
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
