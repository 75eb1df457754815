#pragma once

#include "reading/json_file.h"

namespace dungeon::plugins {

/// Throws a FileError if the text is past a limit. It only skims, so it is many times faster than
/// parsing, to which it leaves all faults of syntax.
void checkLimits(std::string_view text, const JsonShape& shape);

} // namespace dungeon::plugins
