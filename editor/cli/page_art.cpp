#include "cli/page_art.h"

#include "api/palette.h"
#include "cli/sweep_text.h"
#include "cli/text_table.h"

#include <dungeon/wording.h>

#include <QString>

#include <sstream>

namespace dungeon::cli {
namespace {

using plugins::FloorPalette;

std::string cssColour(FloorPalette::Colour colour) {
    return QStringLiteral("#%1").arg(colour & 0xffffffU, 6, 16, QLatin1Char('0')).toStdString();
}

std::string rectanglePath(const Box& box) {
    const std::string width = std::to_string(box.size().width);
    return "M" + std::to_string(box.left) + " " + std::to_string(box.top) + "h" + width + "v" +
           std::to_string(box.size().height) + "h-" + width + "z";
}

/// One path for each kind of cell, in runs along the rows.
void drawCells(std::ostream& svg, const Library& library, const Room& room) {
    std::map<char, std::string> paths;
    for (int y = 0; y < std::ssize(room.cells); ++y) {
        const std::string& row = room.cells[y];
        for (std::size_t x = 0; x < row.size();) {
            const std::size_t end = std::min(row.find_first_not_of(row[x], x), row.size());
            paths[row[x]] += rectanglePath({static_cast<int>(x), y, static_cast<int>(end) - 1, y});
            x = end;
        }
    }
    paths.erase(outsideCell);
    for (const auto& [kind, path] : paths) {
        svg << "<path shape-rendering='crispEdges' fill='"
            << cssColour(FloorPalette::light().forCell(library, kind)) << "' d='" << path << "'/>";
    }
}

/// The arrow shows the facing. A one-way door's has a bar at its tail, and an entrance's is hollow.
void drawDoor(std::ostream& svg, const Door& door) {
    const std::string colour = cssColour(FloorPalette::light().forDoorType(door.type));
    const Box run = doorwayBox(door.at, door.facing, door.span, 1);
    svg << "<g fill='" << colour << "'><title>"
        << escaped(describe(DoorNeed{door.facing, kindOf(door)})) << "</title><path d='"
        << rectanglePath(doorBox(door)) << "'/><path transform='translate("
        << (run.left + run.right + 1) / 2.0 << ' ' << (run.top + run.bottom + 1) / 2.0
        << ") rotate(" << 90 * static_cast<int>(door.facing) << ")' stroke='" << colour
        << "' stroke-width='.14' " << (door.flow == Flow::In ? "fill='none' " : "")
        << "d='M0-1.35l.45 .6h-.9z" << (door.flow == Flow::Both ? "" : "M-.45-1.45h.9")
        << "'/></g>";
}

} // namespace

std::string escaped(std::string_view text) {
    return QString::fromStdString(printable(text))
        .toHtmlEscaped()
        .replace('\'', "&#39;")
        .toStdString();
}

std::string roomPicture(const Library& library, const Room& room, std::span<const Cell> marked) {
    constexpr int furthestShown = 8;
    const Box footprint = footprintBox(room);
    Box view = footprint.empty() ? Box{0, 0, 0, 0} : footprint;
    std::string marks;
    for (const Cell cell : marked) {
        if (footprint.grown(furthestShown).contains(cell)) {
            view = view.united(Box::between(cell, cell));
            marks += rectanglePath(Box::between(cell, cell));
        }
    }
    view = view.grown(2);
    std::ostringstream svg;
    svg << "<svg class='room' role='img' aria-label='" << escaped(room.id) << "' viewBox='"
        << view.left << ' ' << view.top << ' ' << view.size().width << ' ' << view.size().height
        << "'>";
    drawCells(svg, library, room);
    for (const Door& door : room.doors) {
        drawDoor(svg, door);
    }
    for (const Marker& marker : room.markers) {
        svg << "<circle r='.3' cx='" << marker.at.x + 0.5 << "' cy='" << marker.at.y + 0.5
            << "' fill='" << cssColour(FloorPalette::light().forName(marker.kind)) << "'><title>"
            << escaped(marker.kind) << "</title></circle>";
    }
    if (!marks.empty()) {
        svg << "<path class='mark' d='" << marks << "'/>";
    }
    svg << "</svg>";
    return svg.str();
}

std::string histogramPicture(const Spread& spread) {
    constexpr double width = 240;
    constexpr double height = 72;
    constexpr double widestBar = 40;
    const double pitch = std::min(width / static_cast<double>(spread.bars.size()), widestBar);
    const auto tallest =
        static_cast<double>(std::ranges::max(spread.bars, {}, &Bar::floors).floors);
    const double margin = (width - pitch * static_cast<double>(spread.bars.size())) / 2;
    std::ostringstream svg;
    svg << "<svg class='chart' role='img' aria-label='" << measureTitle(spread.measure)
        << "' viewBox='0 0 240 90'>";
    double left = margin;
    for (const Bar& bar : spread.bars) {
        if (bar.floors > 0) {
            const double rise = std::max(height * static_cast<double>(bar.floors) / tallest, 1.0);
            svg << "<rect x='" << left + 0.5 << "' y='" << height - rise << "' width='" << pitch - 1
                << "' height='" << rise << "'><title>" << describe(bar.values) << ": "
                << counted(bar.floors, "floor") << ", such as seed " << bar.seed
                << "</title></rect>";
        }
        left += pitch;
    }
    svg << "<path d='M0 72.5h240'/>";
    if (spread.min == spread.max) {
        svg << "<text x='120' y='87' text-anchor='middle'>" << spread.min << "</text>";
    } else {
        svg << "<text x='" << margin << "' y='87'>" << spread.min << "</text><text x='" << left
            << "' y='87' text-anchor='end'>" << spread.max << "</text>";
    }
    svg << "</svg>";
    return svg.str();
}

} // namespace dungeon::cli
