#pragma once

#include <QMessageBox>

namespace dungeon::editor {

inline constexpr auto libraryFilter = "Room libraries (*.dungeon.json);;All files (*)";

/// Both texts stay plain. The default answer is one that loses nothing.
QMessageBox::StandardButton warn(QWidget* parent, const QString& text, const QString& more,
                                 QMessageBox::StandardButtons buttons = QMessageBox::Ok);

} // namespace dungeon::editor
