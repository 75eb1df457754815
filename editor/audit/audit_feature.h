#pragma once

class QAction;

namespace dungeon::editor {

class Workbench;

/// The findings dock, the tally in the status bar and the coverage page.
/// Gives the command that shows the findings.
QAction* addAudit(Workbench& bench);

} // namespace dungeon::editor
