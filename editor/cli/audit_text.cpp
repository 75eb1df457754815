#include "cli/audit_text.h"

#include "cli/text_table.h"

#include <dungeon/audit.h>
#include <dungeon/wording.h>

#include <iostream>

namespace dungeon::cli {
namespace {

std::string recipeList(const Library& library, const std::vector<int>& recipes) {
    return listOf(recipes, [&](int recipe) { return library.recipes[recipe].id; });
}

std::string findingText(const Library& library, const Finding& finding, const Ink& ink) {
    const std::string recipes = recipeNote(library, finding);
    const std::string code =
        ink(Ink::Style::Dim,
            "[" + std::string(finding.code) + (recipes.empty() ? "" : ", " + recipes) + "]");
    if (finding.intended) {
        return ink(Ink::Style::Dim,
                   "intended: " + finding.message.substr(0, finding.message.find(". ")) +
                       (finding.intended->empty() ? "" : " (" + *finding.intended + ")")) +
               ' ' + code;
    }
    constexpr std::array styles{Ink::Style::Dim, Ink::Style::Yellow, Ink::Style::Red};
    return ink(styles[static_cast<std::size_t>(finding.severity)],
               std::string(nameOf(finding.severity)) + ":") +
           ' ' + printable(finding.message) + ' ' + code;
}

TextTable::Field coverageField(const CoverageCell& cell) {
    const std::string counts =
        std::to_string(cell.asking.size()) + " → " + std::to_string(cell.answering.size());
    switch (cell.cover) {
    case Cover::NoAnswer:
        return {counts + " none", Ink::Style::Red};
    case Cover::OnlyDeadEnds:
        return {counts + " dead ends", Ink::Style::Yellow};
    case Cover::OnlyOneRoom:
        return {counts + " one room", Ink::Style::Yellow};
    case Cover::Answered:
        return {counts, Ink::Style::Green};
    case Cover::NotAsked:
        break;
    }
    return {"-", Ink::Style::Dim};
}

/// One line for each weak spot of the row. Sides with the same weakness share a line.
void printWeakSpots(const Library& library, const CoverageRow& row) {
    std::vector<std::pair<std::string, std::string>> spots;
    for (const Facing facing : allFacings) {
        const CoverageCell& cell = row.sides[static_cast<std::size_t>(facing)];
        if (cell.cover >= Cover::Answered) {
            continue;
        }
        const std::string rooms = roomNames(library, cell.answering);
        const std::string mending = mendingNote(cell);
        const std::string weakness = std::string(nameOf(cell.cover)) +
                                     (rooms.empty() ? "" : " (" + rooms + ")") + "." +
                                     (mending.empty() ? "" : " " + mending);
        const auto same =
            std::ranges::find(spots, weakness, &std::pair<std::string, std::string>::second);
        if (same == spots.end()) {
            spots.emplace_back(nameOf(facing), weakness);
        } else {
            same->first += ", " + std::string(nameOf(facing));
        }
    }
    for (const auto& [sides, weakness] : spots) {
        std::cout << "  " << printable(describe(row.kind) + ", facing " + sides + ": " + weakness)
                  << '\n';
    }
}

void printCoverage(const Library& library, const SharedCoverage& shared, const Ink& ink) {
    std::cout << ink(Ink::Style::Bold, coverageTitle(library, shared))
              << ink(Ink::Style::Dim, " (doors that ask → rooms that answer)") << '\n';
    TextTable table("lllll", {"door", "north", "east", "south", "west"});
    for (const CoverageRow& row : shared.rows) {
        std::vector<TextTable::Field> fields{{describe(row.kind)}};
        std::ranges::transform(row.sides, std::back_inserter(fields), coverageField);
        table.add(std::move(fields));
    }
    table.print(ink);
    std::cout << '\n';
    bool hasWeakSpots = false;
    for (const CoverageRow& row : shared.rows) {
        printWeakSpots(library, row);
        hasWeakSpots = hasWeakSpots || std::ranges::min(row.sides, {}, &CoverageCell::cover).cover <
                                           Cover::Answered;
    }
    std::cout << (hasWeakSpots ? "\n" : "");
}

} // namespace

std::string auditSummary(std::span<const Finding> findings) {
    const Tally total = tally(findings);
    std::string text =
        total.errors + total.warnings == 0
            ? "No errors or warnings"
            : counted(total.errors, "error") + " and " + counted(total.warnings, "warning");
    if (total.notes > 0) {
        text += ", with " + counted(total.notes, "note");
    }
    if (total.intended > 0) {
        text += ", and " + std::to_string(total.intended) + " marked as intended";
    }
    return text +
           (total.fixable > 0 ? ". --fix would mend " + std::to_string(total.fixable) + "." : ".");
}

std::string recipeNote(const Library& library, const Finding& finding) {
    const bool goesWithoutSaying = finding.room == noIndex || finding.isAboutRecipe() ||
                                   finding.recipes.empty() ||
                                   finding.recipes.size() == library.recipes.size();
    return goesWithoutSaying ? "" : "in " + recipeList(library, finding.recipes);
}

std::string coverageTitle(const Library& library, const SharedCoverage& table) {
    return table.recipes.size() == library.recipes.size()
               ? "Door coverage"
               : "Door coverage in " + recipeList(library, table.recipes);
}

std::string mendingNote(const CoverageCell& cell) {
    if (!cell.turningMends() && !cell.mirroringMends()) {
        return {};
    }
    const std::string turning = cell.mirroringMends() ? "Turning or mirroring" : "Turning";
    return (cell.turningMends() ? turning : "Mirroring") + " would help.";
}

std::string clearedList(const Library& library, const AuditReport& report,
                        const Suggestion& suggestion) {
    return listOf(suggestion.clears, [&](int index) {
        const Finding& finding = report.findings[index];
        if (finding.isAboutRecipe()) {
            return "the error in recipe " + library.recipes[finding.recipe()].id;
        }
        const Room& room = library.rooms[finding.room];
        return finding.door == noIndex ? "the way to " + room.id
                                       : room.id + "'s " + doorName(room, finding.door);
    });
}

void printFindings(Stream stream, const Library& library, std::span<const Finding> findings,
                   const std::string& file, const SourceMap& source) {
    const Ink ink(stream);
    std::multimap<int, const Finding*> byLine;
    for (const Finding& finding : findings) {
        byLine.emplace(source.lineOf(jsonPointer(finding)), &finding);
    }
    for (const auto& [line, finding] : byLine) {
        (stream == Stream::Output ? std::cout : std::cerr)
            << ink(Ink::Style::Bold, file + ":" + std::to_string(line) + ":") << ' '
            << findingText(library, *finding, ink) << '\n';
    }
}

void printAudit(const Library& library, const AuditReport& report, const std::string& file,
                const SourceMap& source) {
    const Ink ink(Stream::Output);
    for (const std::string& change : report.fixed) {
        std::cout << ink(Ink::Style::Green, "fixed:") << ' ' << printable(change) << '\n';
    }
    printFindings(Stream::Output, library, report.findings, file, source);
    std::cout << (report.fixed.empty() && report.findings.empty() ? "" : "\n");
    for (const SharedCoverage& table : report.coverage) {
        printCoverage(library, table, ink);
    }
    if (!report.suggestions.empty()) {
        std::cout << ink(Ink::Style::Bold, "To draw next") << ink(Ink::Style::Dim, " (best first)")
                  << '\n';
        int number = 0;
        for (const Suggestion& suggestion : report.suggestions) {
            std::cout << "  " << ++number << ". " << printable(suggestion.fix.label) << ".\n     "
                      << ink(Ink::Style::Dim,
                             "Mends " + clearedList(library, report, suggestion) + ".")
                      << '\n';
        }
        std::cout << '\n';
    }
    const Tally total = tally(report.findings);
    const Ink::Style mood = total.warnings > 0 ? Ink::Style::Yellow : Ink::Style::Green;
    std::cout << ink(total.errors > 0 ? Ink::Style::Red : mood, auditSummary(report.findings))
              << '\n';
}

} // namespace dungeon::cli
