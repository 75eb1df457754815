#pragma once

#include <dungeon/sweep.h>

#include <iosfwd>

namespace dungeon {

/// As JSON. A finding that holds in several recipes is written once for each.
/// `fixed` is what `fixAll` returned, if it was run.
void writeFindings(std::ostream& out, const Library& library, std::span<const Finding> findings,
                   std::span<const std::string> fixed = {});

/// Without times, the text is the same on every run.
void writeSweep(std::ostream& out, const Plan& plan, const SweepReport& report, bool withTimes);

/// Where the finding's cause is in the library's file, for `SourceMap`: "/rooms/3/doors/0".
std::string jsonPointer(const Finding& finding);

} // namespace dungeon
