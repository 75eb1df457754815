#pragma once

#include <dungeon/library.h>

#include <QStringList>

namespace dungeon::editor {

/// The libraries that are built into the editor.
QStringList sampleNames();
Library sampleLibrary(const QString& name);

} // namespace dungeon::editor
