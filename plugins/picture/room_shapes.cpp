#include "picture/room_shapes.h"

#include <dungeon/orientation.h>

#include <QRegion>

#include <tuple>

namespace dungeon::plugins {
namespace {

/// Visits each longest stretch of wanted cells in a row, top row first.
template <class Wanted, class Visit>
void forEachRun(const Box& area, Wanted wanted, Visit visit) {
    for (int y = area.top; y <= area.bottom; ++y) {
        for (int x = area.left; x <= area.right; ++x) {
            const int left = x;
            while (x <= area.right && wanted(Cell{x, y})) {
                ++x;
            }
            if (x > left) {
                visit(Box{left, y, x - 1, y});
            }
        }
    }
}

/// The outline of the wanted cells, with no seams inside.
template <class Wanted>
QPainterPath outlineOfCells(const Box& area, Wanted wanted) {
    QRegion region;
    forEachRun(area, wanted, [&](const Box& run) { region += rectOf(run).toRect(); });
    QPainterPath path;
    path.addRegion(region);
    return path;
}

} // namespace

RoomShapes::RoomShapes(const Library& library, const Room& room, Orientation orientation)
    : m_library(library), m_corner(footprintBox(room).topLeft()),
      m_room(oriented(room, orientation)) {
    for (const Door& door : m_room.doors) {
        doorBox(door).forEachCell([&](Cell cell) {
            if (m_room.cellAt(cell) != outsideCell) {
                m_room.cells[cell.y][cell.x] = wallCell;
            }
        });
    }
    const Box area = footprintBox(m_room);
    m_footprint = outlineOfCells(area, [&](Cell at) { return m_room.cellAt(at) != outsideCell; });
    area.forEachCell([&](Cell cell) {
        const char kind = m_room.cellAt(cell);
        if (kind != outsideCell && kind != wallCell && !m_kinds.contains(kind)) {
            m_kinds[kind] =
                outlineOfCells(area, [&](Cell at) { return m_room.cellAt(at) == kind; });
        }
    });

    const auto between = [&](Cell a, Cell b) {
        return library.isWalkable(m_room.cellAt(a)) && library.isWalkable(m_room.cellAt(b));
    };
    forEachRun(
        area, [&](Cell at) { return between(at, {at.x, at.y - 1}); },
        [&](const Box& run) {
            m_grid.moveTo(run.left, run.top);
            m_grid.lineTo(run.right + 1, run.top);
        });
    forEachRun( // With x and y swapped, rows are columns.
        Box{area.top, area.left, area.bottom, area.right},
        [&](Cell at) { return between({at.y, at.x}, {at.y - 1, at.x}); },
        [&](const Box& run) {
            m_grid.moveTo(run.top, run.left);
            m_grid.lineTo(run.top, run.right + 1);
        });
}

Box RoomShapes::freeRun(const std::vector<Box>& taken, int width) const {
    const Box area = footprintBox(m_room);
    Box best;
    std::tuple<int, bool, int> bestRank;
    for (const bool bare : {true, false}) {
        const auto isFree = [&](Cell at) {
            const char kind = m_room.cellAt(at);
            return (bare ? kind == floorCell : m_library.isWalkable(kind)) &&
                   std::ranges::none_of(taken, [&](const Box& box) { return box.contains(at); });
        };
        forEachRun(area, isFree, [&](const Box& run) {
            const int offCentre = std::abs(run.left + run.right - area.right) +
                                  std::abs(run.top + run.bottom - area.bottom);
            const std::tuple rank(std::min(run.size().width, width), bare, -offCentre);
            if (rank > bestRank) {
                best = run;
                bestRank = rank;
            }
        });
    }
    return best;
}

} // namespace dungeon::plugins
