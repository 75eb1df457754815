#include "shell/features.h"

namespace dungeon::editor {

void addFeatures([[maybe_unused]] Workbench& bench) {}

} // namespace dungeon::editor
