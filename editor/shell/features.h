#pragma once

namespace dungeon::editor {

class Workbench;

/// The one place that names every feature. Their order is that of pages, docks and menu entries.
void addFeatures(Workbench& bench);

} // namespace dungeon::editor
