#include "cli/audit_page.h"

#include "api/seal.h"
#include "cli/audit_text.h"
#include "cli/page_art.h"
#include "cli/sweep_text.h"
#include "cli/text_table.h"

#include <dungeon/audit.h>
#include <dungeon/wording.h>

#include <ostream>

namespace dungeon::cli {
namespace {

constexpr std::string_view pageStyle = R"(
*{box-sizing:border-box}
body{margin:0 auto;padding:32px 24px 64px;max-width:1120px;background:#f6f5f1;color:#22262e;
 font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
h1{margin:0;font-size:28px}h2{margin:40px 0 12px;font-size:20px}h3{margin:0 0 8px;font-size:16px}
p{margin:4px 0}nav a{margin-right:16px}a{color:#1f5fa8}small,.dim{color:#5c6370}
.cards{display:grid;gap:12px;grid-template-columns:repeat(auto-fill,minmax(min(440px,100%),1fr))}
.card{display:flex;gap:12px;align-items:center;padding:12px;background:#fff;border-radius:6px;
 border:1px solid #dddad2}
.card.error{border-left:4px solid #b3261e}.card.warning{border-left:4px solid #c98a00}
.room{width:120px;height:120px;flex:none}
.mark{fill:#e0261e33;stroke:#e0261e;stroke-width:2.5px;vector-effect:non-scaling-stroke}
b.error{color:#b3261e}b.warning{color:#8a5d00}b.note,b.intended{color:#5c6370}
table{width:100%;border-collapse:collapse;background:#fff;table-layout:fixed}
th,td{padding:8px 12px;border:1px solid #dddad2;text-align:left;vertical-align:top}
td.c0{background:#fbe3e0}td.c1,td.c2{background:#fdf1d3}td.c3{background:#e4f3e2}
summary{cursor:pointer}
.gallery{display:grid;gap:12px;grid-template-columns:repeat(auto-fill,minmax(146px,1fr))}
.gallery .card{flex-direction:column;gap:0;text-align:center}
.sweep{margin-bottom:12px;padding:16px;background:#fff;border:1px solid #dddad2;border-radius:6px}
.charts{display:grid;gap:16px 24px;margin:12px 0;
 grid-template-columns:repeat(auto-fill,minmax(176px,1fr))}
figure{margin:0}.chart rect{fill:#3f7cc4}.chart rect:hover{fill:#1f5fa8}.chart path{stroke:#b5b2aa}
.chart text{font-size:13px;fill:#5c6370}
.use{display:grid;gap:2px 12px;grid-template-columns:minmax(80px,max-content) 1fr max-content;
 align-items:center;margin:8px 0}
.track{position:relative;height:12px}.track i{position:absolute;height:100%;background:#3f7cc4}
.track u{position:absolute;top:-2px;height:16px;border-left:2px solid #22262e}
)";

class Page {
public:
    Page(std::ostream& out, const Library& library, const AuditReport& report)
        : m_out(out), m_library(library), m_report(report) {}

    void head(std::string_view title) {
        m_out
            << "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>"
               "<meta name='viewport' content='width=device-width,initial-scale=1'><title>Audit of "
            << escaped(title) << "</title><style>" << pageStyle << "</style></head><body>\n<h1>"
            << escaped(title) << "</h1><p>" << counted(std::ssize(m_library.rooms), "room") << ", "
            << counted(std::ssize(m_library.recipes), "recipe") << ". "
            << auditSummary(m_report.findings)
            << "</p><nav><a href='#coverage'>Door coverage</a><a href='#rooms'>Rooms</a>"
               "<a href='#sweeps'>Sweeps</a></nav>\n";
    }

    void findings() {
        if (m_report.findings.empty()) {
            return;
        }
        m_out << "<h2>Findings</h2><div class='cards'>\n";
        for (const Finding& finding : m_report.findings) {
            const std::string_view severity =
                finding.intended ? "intended" : nameOf(finding.severity);
            m_out << "<div class='card " << severity << "'>";
            if (finding.room != noIndex) {
                m_out << roomPicture(m_library, m_library.rooms[finding.room], finding.cells);
            }
            m_out << "<div><p><b class='" << severity << "'>" << severity << "</b> <small>"
                  << finding.code << ' ' << escaped(recipeNote(m_library, finding))
                  << "</small></p><p>" << escaped(finding.message) << "</p>";
            if (finding.intended) {
                m_out << "<p class='dim'>" << escaped(*finding.intended) << "</p>";
            }
            m_out << "</div></div>\n";
        }
        m_out << "</div>\n";
    }

    void suggestions() {
        if (m_report.suggestions.empty()) {
            return;
        }
        m_out << "<h2>To draw next <small>best first</small></h2><div class='cards'>\n";
        for (const Suggestion& suggestion : m_report.suggestions) {
            m_out << "<div class='card'>" << pictureOf(suggestion) << "<div><p><b>"
                  << escaped(suggestion.fix.label) << "</b></p><p class='dim'>Mends "
                  << escaped(clearedList(m_library, m_report, suggestion)) << ".</p></div></div>\n";
        }
        m_out << "</div>\n";
    }

    void coverage() {
        m_out << "<div id='coverage'>";
        for (const SharedCoverage& table : m_report.coverage) {
            m_out << "<h2>" << escaped(coverageTitle(m_library, table))
                  << "</h2><table><tr><th>Doors facing</th>";
            for (const Facing facing : allFacings) {
                m_out << "<th>" << nameOf(facing) << "</th>";
            }
            m_out << "</tr>\n";
            for (const CoverageRow& row : table.rows) {
                m_out << "<tr><th>" << escaped(describe(row.kind)) << "</th>";
                for (const CoverageCell& cell : row.sides) {
                    coverageCell(cell);
                }
                m_out << "</tr>\n";
            }
            m_out << "</table>\n";
        }
        m_out << "</div>";
    }

    void rooms() {
        m_out << "<h2 id='rooms'>Rooms</h2><div class='gallery'>\n";
        std::vector<std::string_view> worst(m_library.rooms.size());
        for (const Finding& finding : m_report.findings) {
            if (finding.room != noIndex && !finding.intended && worst[finding.room].empty()) {
                worst[finding.room] = nameOf(finding.severity);
            }
        }
        for (std::size_t index = 0; index < worst.size(); ++index) {
            const Room& room = m_library.rooms[index];
            m_out << "<div class='card " << worst[index] << "'>" << roomPicture(m_library, room)
                  << "<b>" << escaped(room.id) << "</b><small>"
                  << counted(std::ssize(room.doors), "door") << (room.isDraft() ? ", draft" : "")
                  << (worst[index].empty() ? "" : ", ") << worst[index] << "</small></div>\n";
        }
        m_out << "</div>\n";
    }

    void sweep(const RecipeSweep& swept) {
        const SweepReport& report = swept.report;
        m_out << "<section class='sweep'><h3>" << escaped(m_library.recipes[swept.recipe].id)
              << "</h3><p>"
              << (swept.obstacle.empty() ? sweepSummary(report) + "." : escaped(swept.obstacle))
              << (report.effort.tries > 0 ? " " + effortSummary(report) + "." : "") << "</p>\n";
        for (const FailureGroup& group : report.failures) {
            m_out << "<p><b class='error'>" << counted(std::ssize(group.seeds), "seed")
                  << " failed</b> <small>" << seedList(group.seeds) << "</small><br>"
                  << escaped(group.example) << "</p>\n";
        }
        if (report.succeeded > 0) {
            m_out << "<div class='charts'>";
            for (const Spread& spread : report.spreads) {
                m_out << "<figure><figcaption>" << measureTitle(spread.measure) << " <small>mean "
                      << decimal(spread.mean, 1) << "</small></figcaption>"
                      << histogramPicture(spread) << "</figure>\n";
            }
            m_out << "</div>";
            if (!report.usage.empty()) {
                roomUse(report);
            }
        }
        m_out << "</section>\n";
    }

private:
    std::string pictureOf(const Suggestion& suggestion) const {
        const FixEdit& edit = suggestion.fix.edits.front();
        if (const auto* added = std::get_if<edits::AddDoor>(&edit)) {
            Room room = m_library.rooms[added->room];
            room.doors.push_back(added->value);
            std::vector<Cell> cells;
            doorBox(added->value).forEachCell([&](Cell cell) { cells.push_back(cell); });
            return roomPicture(m_library, room, cells);
        }
        return roomPicture(m_library, std::get<edits::AddRoom>(edit).value);
    }

    void coverageCell(const CoverageCell& cell) {
        if (cell.cover == Cover::NotAsked) {
            m_out << "<td class='dim'>none ask</td>";
            return;
        }
        m_out << "<td class='c" << static_cast<int>(cell.cover) << "'><b>" << nameOf(cell.cover)
              << "</b><br>" << counted(std::ssize(cell.asking), "door") << " asking";
        if (!cell.answering.empty()) {
            m_out << "<details" << (cell.cover == Cover::Answered ? "" : " open") << "><summary>"
                  << counted(std::ssize(cell.answering), "room") << " answering</summary><small>"
                  << escaped(roomNames(m_library, cell.answering, cell.answering.size()))
                  << "</small></details>";
        }
        m_out << "<p><small>" << mendingNote(cell) << "</small></p></td>";
    }

    void roomUse(const SweepReport& report) {
        double longest = 0;
        for (const RoomUse& use : report.usage) {
            longest = std::max({longest, use.share, use.weightShare});
        }
        m_out << "<p>Each room's share <small>the tick is its share by weight</small></p><div "
                 "class='use'>\n";
        for (const RoomUse& use : report.usage) {
            m_out << "<span>" << escaped(m_library.rooms[use.room].id)
                  << "</span><span class='track'><i style='width:" << percent(use.share / longest)
                  << "'></i><u style='left:" << percent(use.weightShare / longest)
                  << "'></u></span><span>"
                  << (use.placed == 0 ? "<b class='warning'>never placed</b>" : percent(use.share))
                  << "</span>\n";
        }
        m_out << "</div>";
        if (!report.neverJoined.empty()) {
            m_out << "<p><b class='warning'>Never joined:</b> "
                  << escaped(doorList(m_library, report.neverJoined, report.neverJoined.size()))
                  << "</p>";
        }
    }

    std::ostream& m_out;
    const Library& m_library;
    const AuditReport& m_report;
};

} // namespace

void writeAuditPage(std::ostream& target, std::string_view title, const Library& library,
                    const AuditReport& report, std::span<const RecipeSweep> sweeps) {
    plugins::SealedStream out(target);
    Page page(out, library, report);
    page.head(title);
    page.findings();
    page.suggestions();
    page.coverage();
    page.rooms();
    out << "<h2 id='sweeps'>Sweeps</h2>\n";
    for (const RecipeSweep& swept : sweeps) {
        page.sweep(swept);
    }
    out << "<!-- ";
    out.seal(" -->\n</body></html>\n");
}

} // namespace dungeon::cli
