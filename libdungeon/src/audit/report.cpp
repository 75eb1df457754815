#include <dungeon/reports.h>

#include "json/writer.h"

#include <dungeon/wording.h>

namespace dungeon {
namespace {

using ReportLayout = JsonWriter::Layout;

void writeKind(JsonWriter& json, const DoorKind& kind) {
    json.member("width", kind.width);
    json.member("type", kind.type);
    json.member("flow", nameOf(kind.flow));
}

void writeNeed(JsonWriter& json, const DoorNeed& need) {
    json.object(ReportLayout::Inline, [&] {
        json.member("facing", need.facing);
        writeKind(json, need.kind);
    });
}

void writeGraphParts(JsonWriter& json, const GraphMethod& graph, const Finding& finding) {
    if (!finding.nodes.empty()) {
        json.member("node", graph.nodes[finding.nodes.front()].id);
        writeIds(json.key("nodes"), graph.nodes, finding.nodes);
    }
    if (!finding.edges.empty()) {
        json.key("edges").list(ReportLayout::Inline, finding.edges, [&](int edge) {
            json.value(std::array{graph.edges[edge].from, graph.edges[edge].to});
        });
    }
}

/// Where the finding lies in the file that its room was imported from, in that file's cells.
void writeSource(JsonWriter& json, const Room& room, const Finding& finding) {
    Box box = finding.door == noIndex ? Box{} : doorBox(room.doors[finding.door]);
    for (const Cell cell : box.empty() ? finding.cells : std::vector<Cell>()) {
        box = box.united(Box::of(cell, {1, 1}));
    }
    box = (box.empty() ? footprintBox(room) : box).moved(room.source->origin);
    json.object(ReportLayout::Inline, [&] {
        json.member("file", room.source->file);
        json.memberUnless("part", room.source->part);
        json.member("at", box.topLeft());
        json.member("size", box.size());
    });
}

void writeFinding(JsonWriter& json, const Library& library, const Finding& finding, int recipe) {
    json.member("code", finding.code);
    json.member("severity", nameOf(finding.severity));
    json.member("message", finding.message);
    if (finding.room != noIndex) {
        json.member("room", library.rooms[finding.room].id);
    }
    json.memberUnless("door", finding.door, noIndex);
    json.memberUnless("marker", finding.marker, noIndex);
    if (recipe != noIndex) {
        json.member("recipe", library.recipes[recipe].id);
        if (const GraphMethod* graph = library.recipes[recipe].graph()) {
            writeGraphParts(json, *graph, finding);
        }
    }
    if (finding.needs) {
        writeNeed(json.key("needs"), *finding.needs);
    }
    json.memberUnless("cells", finding.cells);
    if (finding.room != noIndex && library.rooms[finding.room].source) {
        writeSource(json.key("source"), library.rooms[finding.room], finding);
    }
    if (!finding.fixes.empty()) {
        json.key("fixes").list(ReportLayout::Inline, finding.fixes, [&](const Fix& fix) {
            json.object(ReportLayout::Inline, [&] {
                json.member("label", fix.label);
                json.member("certain", fix.certain);
            });
        });
    }
    json.member("intended", finding.intended);
}

void writeCoverage(JsonWriter& json, const Library& library, const SharedCoverage& table) {
    std::vector<std::pair<DoorNeed, const CoverageCell*>> cells;
    for (const CoverageRow& row : table.rows) {
        for (const Facing facing : allFacings) {
            if (const CoverageCell& cell = row.sides[static_cast<std::size_t>(facing)];
                !cell.asking.empty()) {
                cells.emplace_back(DoorNeed{facing, row.kind}, &cell);
            }
        }
    }
    writeIds(json.key("recipes"), library.recipes, table.recipes);
    json.key("doors").table(cells, [&](const auto& entry) {
        const CoverageCell& cell = *entry.second;
        json.member("facing", entry.first.facing);
        writeKind(json, entry.first.kind);
        json.member("asking", cell.asking.size());
        writeIds(json.key("answering"), library.rooms, cell.answering);
        json.member("cover", nameOf(cell.cover));
        json.memberUnless("turning_mends", cell.turningMends());
        json.memberUnless("mirroring_mends", cell.mirroringMends());
    });
}

} // namespace

void writeAudit(std::ostream& out, const Library& library, const AuditReport& report) {
    std::vector<std::pair<const Finding*, int>> rows;
    std::vector<std::size_t> firstRows;
    for (const Finding& finding : report.findings) {
        firstRows.push_back(rows.size());
        rows.emplace_back(&finding, finding.recipe());
        for (std::size_t more = 1; more < finding.recipes.size(); ++more) {
            rows.emplace_back(&finding, finding.recipes[more]);
        }
    }
    JsonWriter json(out);
    const auto writeSuggestion = [&](const Suggestion& suggestion) {
        json.member("label", suggestion.fix.label);
        if (suggestion.room != noIndex) {
            json.member("room", library.rooms[suggestion.room].id);
        }
        json.key("doors").list(ReportLayout::Inline, suggestion.doors,
                               [&](const DoorNeed& need) { writeNeed(json, need); });
        json.key("clears").list(ReportLayout::Inline, suggestion.clears,
                                [&](int index) { json.value(firstRows[index]); });
    };
    json.object(ReportLayout::Lines, [&] {
        json.key("findings").table(rows, [&](const auto& row) {
            writeFinding(json, library, *row.first, row.second);
        });
        json.memberUnless("fixed", report.fixed);
        if (!report.coverage.empty()) {
            json.key("coverage")
                .list(ReportLayout::Lines, report.coverage, [&](const SharedCoverage& table) {
                    json.object(ReportLayout::Lines, [&] { writeCoverage(json, library, table); });
                });
            json.key("suggestions").table(report.suggestions, writeSuggestion);
        }
    });
}

std::string jsonPointer(const Finding& finding) {
    std::string pointer;
    if (finding.room != noIndex && !finding.isAboutRecipe()) {
        pointer = words("/rooms/", finding.room);
        if (finding.door != noIndex) {
            pointer += words("/doors/", finding.door);
        } else if (finding.marker != noIndex) {
            pointer += words("/markers/", finding.marker);
        } else if (finding.key == "cells" && !finding.cells.empty()) {
            return words(pointer, "/cells/", finding.cells.front().y);
        }
    } else if (finding.recipe() != noIndex) {
        pointer = words("/recipes/", finding.recipe());
        if (finding.key.empty() && (finding.edges.size() == 1 && finding.nodes.size() != 1)) {
            pointer += words("/edges/", finding.edges.front());
        } else if (finding.key.empty() && !finding.nodes.empty()) {
            pointer += words("/nodes/", finding.nodes.front());
        }
    }
    return finding.key.empty() ? pointer : pointer + "/" + finding.key;
}

} // namespace dungeon
