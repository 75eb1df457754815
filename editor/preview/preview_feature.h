#pragma once

namespace dungeon::editor {

class Workbench;

/// The preview dock, the sweep page and the export commands, which share one recipe and seed.
/// It comes after `addRecipes` and `addAudit`, whose commands it offers.
void addPreview(Workbench& bench);

} // namespace dungeon::editor
