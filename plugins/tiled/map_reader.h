#pragma once

#include "api/importer.h"

namespace dungeon::plugins::tiled {

class SharedFiles;

ImportedFile readMap(const QString& file, SharedFiles& files);

} // namespace dungeon::plugins::tiled
