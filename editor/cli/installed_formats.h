#pragma once

#include "api/registry.h"

namespace dungeon::cli {

/// The formats that this program can write. Warns of each plugin that cannot be used.
plugins::Registry installedFormats();

} // namespace dungeon::cli
