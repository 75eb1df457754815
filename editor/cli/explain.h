#pragma once

#include <dungeon/solve.h>

namespace dungeon::cli {

/// Prints each try of a search, and then how many ended in each way.
void printExplanation(const Library& library, const Trace& trace);

} // namespace dungeon::cli
