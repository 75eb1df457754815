#pragma once

#include "cli/terminal.h"

#include <dungeon/io.h>
#include <dungeon/reports.h>

namespace dungeon::cli {

/// Each finding starts with `file:line:`, as editors and CI expect.
void printFindings(Stream stream, const Library& library, std::span<const Finding> findings,
                   const std::string& file, const SourceMap& source);
void printAudit(const Library& library, const AuditReport& report, const std::string& file,
                const SourceMap& source);

// The words that the terminal and the page share.
std::string auditSummary(std::span<const Finding> findings);
/// "in crypt and mine", or nothing if the finding says it already or holds in every recipe.
std::string recipeNote(const Library& library, const Finding& finding);
std::string coverageTitle(const Library& library, const SharedCoverage& table);
/// "Turning would mend it." and the like, or nothing.
std::string mendingNote(const CoverageCell& cell);
/// "hall's west door, the way to vault" for the findings that it would clear.
std::string clearedList(const Library& library, const AuditReport& report,
                        const Suggestion& suggestion);

} // namespace dungeon::cli
