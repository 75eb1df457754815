#pragma once

#include <dungeon/solve.h>

/// What the benchmarks run on: the samples, and libraries generated from a fixed seed.
namespace bench {

/// "crypt/quest" is that sample with that recipe alone.
dungeon::Library sampleRecipe(std::string_view path);

/// Rooms with every feature of shape and door, and one `grow` recipe.
dungeon::Library variedLibrary(int templates, int rooms);

/// Notched, ringed and thick-walled rooms whose doors keep a rhythm, and one `grow` recipe.
dungeon::Library loopingLibrary(int rooms, int loops);

/// The same rooms, with a graph read off one of their grown floors.
dungeon::Library graphLibrary(int nodes, int loops);

dungeon::Plan planFor(dungeon::Library library);

/// Throws if the seed fails.
dungeon::Floor floorOf(const dungeon::Library& library);

} // namespace bench
