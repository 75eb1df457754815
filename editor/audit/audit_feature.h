#pragma once

namespace dungeon::editor {

class Workbench;

/// The findings dock, the tally in the status bar and the coverage page.
void addAudit(Workbench& bench);

} // namespace dungeon::editor
