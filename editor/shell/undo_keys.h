#pragma once

class QWidget;

namespace dungeon::editor {

/// A field keeps the undo and redo keys only while it has typing of its own to undo or redo.
/// Otherwise they reach the window's commands, even straight after a value was entered.
void shareUndoKeys(QWidget& window);

} // namespace dungeon::editor
