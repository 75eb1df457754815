#pragma once

#include "api/importer.h"

namespace dungeon::plugins::ldtk {

/// A room for each level of each world.
ImportedFile readProject(const QString& file);

} // namespace dungeon::plugins::ldtk
