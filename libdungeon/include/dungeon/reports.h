#pragma once

#include <dungeon/sweep.h>

#include <iosfwd>

namespace dungeon {

/// One table, for all the recipes that have the same.
struct SharedCoverage {
    std::vector<int> recipes; ///< Empty for a library with no recipes.
    std::vector<CoverageRow> rows;
};

/// For one recipe or, with none, for all.
std::vector<SharedCoverage> coverageTables(const Library& library, int recipe = noIndex);

struct AuditReport {
    std::vector<std::string> fixed; ///< What `fixAll` returned, if it was run.
    std::vector<Finding> findings;
    std::vector<SharedCoverage> coverage;
    std::vector<Suggestion> suggestions;
};

/// As JSON. A finding that holds in several recipes is written once for each.
void writeAudit(std::ostream& out, const Library& library, const AuditReport& report);

/// Without times, the text is the same on every run.
void writeSweep(std::ostream& out, const Plan& plan, const SweepReport& report, bool withTimes);

/// Where the finding's cause is in the library's file, for `SourceMap`: "/rooms/3/doors/0".
std::string jsonPointer(const Finding& finding);

} // namespace dungeon
