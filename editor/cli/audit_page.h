#pragma once

#include <dungeon/reports.h>

namespace dungeon::cli {

struct RecipeSweep {
    int recipe = noIndex;
    std::string obstacle; ///< Why it was not swept, if it was not.
    SweepReport report;
};

/// One HTML page that needs no other file, and runs no script.
void writeAuditPage(std::ostream& target, std::string_view title, const Library& library,
                    const AuditReport& report, std::span<const RecipeSweep> sweeps);

} // namespace dungeon::cli
