#pragma once

#include "api/importer.h"

/// Floors are often exported into the folder of their rooms.
namespace dungeon::importing {

/// Whether the file is still as it was exported. It is not parsed: a floor may be past the limits
/// of a room.
bool isExport(const QString& file);

/// For floors that a level editor has saved since. If no rooms are left, the result says why.
void leaveOutFloors(plugins::ImportedFile& result);

} // namespace dungeon::importing
