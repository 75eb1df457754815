#pragma once

#include "support/random_library.h"

#include <dungeon/solve.h>

#include <QString>

namespace support {

/// The library with one recipe, given by its keys as a file has them, less `id` and braces.
dungeon::Library withGrow(dungeon::Library library, std::string_view keys);
dungeon::Library withGraph(dungeon::Library library, std::string_view keys);
dungeon::Library withCarved(dungeon::Library library, std::string_view method,
                            std::string_view keys);
dungeon::Library withRecipe(dungeon::Library library, dungeon::Recipe recipe);

/// The `nodes` key for nodes with one-letter ids and nothing else to say.
std::string nodesNamed(std::string_view letters);

dungeon::Library sampleLibrary(std::string_view name);

/// Rooms of many shapes that turn and share one kind of door, so that most recipes can be met.
/// Beyond those of `randomLibrary`, it has "vault" and "lair", dead ends that appear once at most.
dungeon::Library easyLibrary(dungeon::Seed seed);

/// Adds "chute" and "pit": halls with three plain doors, and a one-way door out and in.
dungeon::Library withOneWayRooms(dungeon::Library library);

dungeon::Plan planOf(const dungeon::Library& library, int recipe = 0);

struct Solved {
    std::vector<dungeon::Floor> floors;
    QString problems; ///< Each failed seed, and each fault that the cell-by-cell check finds.
};

/// Seeds from 0.
Solved solveSeeds(const dungeon::Library& library, int seeds, int recipe = 0);

/// Why seed 0 gives no floor, as the command would print it; empty if it gives one.
std::string failureOf(const dungeon::Library& library);

int timesUsed(const dungeon::Library& library, const dungeon::Floor& floor, std::string_view id);

} // namespace support
