#include <dungeon/reports.h>

#include "audit/wording.h"
#include "io/json_writer.h"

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

template <class Item>
void writeIds(JsonWriter& json, const std::vector<Item>& items, const std::vector<int>& indices) {
    json.list(ReportLayout::Inline, indices, [&](int index) { json.value(items[index].id); });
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

void writeSpread(JsonWriter& json, const Spread& spread) {
    json.member("min", spread.min);
    json.member("median", spread.median);
    json.member("mean", spread.mean);
    json.member("max", spread.max);
    json.key("bars").list(ReportLayout::Inline, spread.bars, [&](const Bar& bar) {
        json.object(ReportLayout::Inline, [&] {
            json.member("values", bar.values);
            json.member("floors", bar.floors);
            if (bar.floors > 0) {
                json.member("seed", bar.seed);
            }
        });
    });
}

void writeRoomUse(JsonWriter& json, const Library& library, const SweepReport& report) {
    json.key("usage").object(ReportLayout::Lines, [&] {
        for (const RoomUse& use : report.usage) {
            json.member(library.rooms[use.room].id, use.placed);
        }
    });
    json.key("shares").table(report.usage, [&](const RoomUse& use) {
        json.member("room", library.rooms[use.room].id);
        json.member("placed", use.share);
        json.member("weight", use.weightShare);
    });
    writeIds(json.key("never_placed"), library.rooms, report.neverPlaced);
    json.key("never_joined").table(report.neverJoined, [&](DoorRef door) {
        json.member("room", library.rooms[door.room].id);
        json.member("door", door.door);
    });
}

} // namespace

std::vector<SharedCoverage> coverageTables(const Library& library, int recipe) {
    if (library.recipes.empty()) {
        return {{{}, coverage(library)}};
    }
    std::vector<SharedCoverage> tables;
    for (int index = 0; index < std::ssize(library.recipes); ++index) {
        if (recipe != noIndex && index != recipe) {
            continue;
        }
        std::vector<CoverageRow> rows = coverage(library, index);
        const auto same = std::ranges::find(tables, rows, &SharedCoverage::rows);
        if (same != tables.end()) {
            same->recipes.push_back(index);
        } else if (!rows.empty()) {
            tables.push_back({{index}, std::move(rows)});
        }
    }
    return tables;
}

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

void writeSweep(std::ostream& out, const Plan& plan, const SweepReport& report, bool withTimes) {
    JsonWriter json(out);
    json.object(ReportLayout::Lines, [&] {
        json.member("recipe", plan.library().recipes[plan.recipe()].id);
        json.member("seeds", report.seeds);
        json.member("succeeded", report.succeeded);
        json.member("distinct", report.distinct);
        if (plan.library().recipes[plan.recipe()].carved() != nullptr) {
            json.member("tries", report.effort.tries);
            json.member("rejected", report.effort.rejected);
            json.member("restarts", report.effort.restarts);
        }
        writeRoomUse(json, plan.library(), report);
        json.key("spreads").object(ReportLayout::Lines, [&] {
            for (const Spread& spread : report.spreads) {
                if (spread.measure != Measure::Time || withTimes) {
                    json.key(nameOf(spread.measure)).object(ReportLayout::Inline, [&] {
                        writeSpread(json, spread);
                    });
                }
            }
        });
        json.member("failed", report.failedSeeds());
        json.key("failures").table(report.failures, [&](const FailureGroup& group) {
            json.member("cause", group.cause);
            json.member("example", group.example);
            json.member("seeds", group.seeds);
        });
        json.member("matching", report.matching);
        if (withTimes) {
            json.member("seconds", report.seconds);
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
