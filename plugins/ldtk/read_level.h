#pragma once

#include "ldtk/source_project.h"

namespace dungeon::plugins::ldtk {

/// Adds a warning for whatever it leaves out. Throws a Refusal.
SourceRoom readLevel(const SourceProject& project, const QJsonObject& level, QStringList& warnings);

} // namespace dungeon::plugins::ldtk
