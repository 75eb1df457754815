#pragma once

namespace dungeon::editor {

class Workbench;

/// Importing rooms, and keeping them in step with their sources.
void addImport(Workbench& bench);

} // namespace dungeon::editor
