#pragma once

#include "ldtk/source_project.h"
#include "reading/json_file.h"

namespace dungeon::plugins::ldtk {

/// A project, or a level that has a file of its own. Throws a FileError.
JsonFile readLevelFile(const QString& file);

/// `level` is a part of `json`. Adds a warning for whatever it leaves out. Throws a FileError.
SourceRoom readLevel(const SourceProject& project, const JsonFile& json, const QJsonObject& level,
                     QStringList& warnings);

} // namespace dungeon::plugins::ldtk
