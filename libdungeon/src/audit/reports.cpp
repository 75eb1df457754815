#include <dungeon/reports.h>

#include "audit/wording.h"
#include "io/json_writer.h"

namespace dungeon {
namespace {

using ReportLayout = JsonWriter::Layout;

void writeGraphParts(JsonWriter& json, const GraphMethod& graph, const Finding& finding) {
    if (!finding.nodes.empty()) {
        json.member("node", graph.nodes[finding.nodes.front()].id);
        json.key("nodes").list(ReportLayout::Inline, finding.nodes,
                               [&](int node) { json.value(graph.nodes[node].id); });
    }
    if (!finding.edges.empty()) {
        json.key("edges").list(ReportLayout::Inline, finding.edges, [&](int edge) {
            json.value(std::array{graph.edges[edge].from, graph.edges[edge].to});
        });
    }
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
        json.key("needs").object(ReportLayout::Inline, [&] {
            json.member("facing", finding.needs->facing);
            json.member("width", finding.needs->kind.width);
            json.member("type", finding.needs->kind.type);
            json.member("flow", nameOf(finding.needs->kind.flow));
        });
    }
    json.memberUnless("cells", finding.cells);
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
    json.key("never_placed").list(ReportLayout::Inline, report.neverPlaced, [&](int room) {
        json.value(library.rooms[room].id);
    });
    json.key("never_joined").table(report.neverJoined, [&](DoorRef door) {
        json.member("room", library.rooms[door.room].id);
        json.member("door", door.door);
    });
}

} // namespace

void writeFindings(std::ostream& out, const Library& library, std::span<const Finding> findings,
                   std::span<const std::string> fixed) {
    std::vector<std::pair<const Finding*, int>> rows;
    for (const Finding& finding : findings) {
        rows.emplace_back(&finding, finding.recipe());
        for (std::size_t more = 1; more < finding.recipes.size(); ++more) {
            rows.emplace_back(&finding, finding.recipes[more]);
        }
    }
    JsonWriter json(out);
    json.object(ReportLayout::Lines, [&] {
        json.key("findings").table(rows, [&](const auto& row) {
            writeFinding(json, library, *row.first, row.second);
        });
        if (!fixed.empty()) {
            json.key("fixed").list(ReportLayout::Lines, fixed,
                                   [&](const std::string& change) { json.value(change); });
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
