#pragma once

#include <dungeon/library.h>

namespace dungeon::cli {

/// The library with its imported rooms as their sources have them now, and with their art. Warns
/// of each source that cannot be read.
Library withSources(Library library);

} // namespace dungeon::cli
