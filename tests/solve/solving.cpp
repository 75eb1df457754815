#include "solve/solving.h"

#include "support/floor_check.h"

#include <dungeon/io.h>

namespace support {
namespace {

using namespace dungeon;

Recipe parseRecipe(const std::string& method, std::string_view keys) {
    const std::string text =
        R"({"format": "dungeon-library", "version": 1, "rooms": [], "recipes": [{"id": "test", )"
        R"("method": ")" +
        method + "\", " + std::string(keys) + "}]}";
    return parseLibrary(text, "test").recipes.front();
}

Room copyOf(const Room& room, const std::string& id, const std::string& tag) {
    Room copy = room;
    copy.id = id;
    copy.tags = {tag};
    return copy;
}

} // namespace

Library withRecipe(Library library, Recipe recipe) {
    library.recipes = {std::move(recipe)};
    return library;
}

Library withGrow(Library library, std::string_view keys) {
    return withRecipe(std::move(library), parseRecipe("grow", keys));
}

Library withGraph(Library library, std::string_view keys) {
    return withRecipe(std::move(library), parseRecipe("graph", keys));
}

Library withCarved(Library library, std::string_view method, std::string_view keys) {
    return withRecipe(std::move(library), parseRecipe(std::string(method), keys));
}

std::string nodesNamed(std::string_view letters) {
    std::string text;
    for (const char letter : letters) {
        text += std::string(text.empty() ? "" : ", ") + R"({"id": ")" + letter + "\"}";
    }
    return R"("nodes": [)" + text + "], ";
}

Library sampleLibrary(std::string_view name) {
    return loadLibrary(std::filesystem::path(PROJECT_SOURCE_DIR) / "resources" / "samples" /
                       (std::string(name) + ".dungeon.json"));
}

Library easyLibrary(Seed seed) {
    Library library = randomLibrary(seed, {.rooms = 18,
                                           .mirroring = true,
                                           .notches = true,
                                           .holes = true,
                                           .thickWalls = true,
                                           .markers = true});
    for (const char* id : {"vault", "lair"}) {
        library.rooms.push_back(copyOf(library.rooms[1], id, "special"));
        library.rooms.back().max = 1;
    }
    return library;
}

Library withOneWayRooms(Library library) {
    for (const Flow flow : {Flow::Out, Flow::In}) {
        library.rooms.push_back(
            copyOf(library.rooms[0], flow == Flow::Out ? "chute" : "pit", "one-way"));
        library.rooms.back().doors[0].flow = flow;
    }
    return library;
}

Plan planOf(const Library& library, int recipe) {
    return {std::make_shared<const Library>(library), recipe};
}

Solved solveSeeds(const Library& library, int seeds, int recipe) {
    Solved solved;
    Solver solver(planOf(library, recipe));
    for (int seed = 0; seed < seeds && solved.problems.isEmpty(); ++seed) {
        const bool succeeded = solver.solve(seed);
        if (succeeded) {
            solved.floors.push_back(solver.floor());
        }
        for (const std::string& problem : succeeded ? plainFaults(library, solver.floor())
                                                    : Faults{solver.failure().message()}) {
            solved.problems += QString("seed %1: %2\n").arg(seed).arg(problem.c_str());
        }
    }
    return solved;
}

std::string failureOf(const Library& library) {
    Solver solver(planOf(library));
    return solver.solve(0) ? "" : solver.failure().message();
}

int timesUsed(const Library& library, const Floor& floor, std::string_view id) {
    return static_cast<int>(
        std::ranges::count(floor.rooms, indexOf(library.rooms, id), &PlacedRoom::room));
}

} // namespace support
