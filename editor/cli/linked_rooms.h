#pragma once

#include <dungeon/finding.h>
#include <dungeon/library.h>

namespace dungeon::cli {

/// The library with its imported rooms as their sources have them now, and with their art. Warns
/// of each source that cannot be read.
Library withSources(Library library);

/// After that: a warning for each room that its source did not give.
std::vector<Finding> unreadSources(const Library& library);

} // namespace dungeon::cli
