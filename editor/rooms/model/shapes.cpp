#include "rooms/model/shapes.h"

#include "rooms/model/sheet.h"

#include <QPolygon>

namespace dungeon::editor {

std::vector<Cell> lineCells(Cell from, Cell to) {
    const Cell length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell sign{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<Cell> cells{from};
    for (Cell done; done != length;) {
        const bool across = (1 + 2 * done.x) * length.y < (1 + 2 * done.y) * length.x;
        ++(across ? done.x : done.y);
        cells.push_back(from + Cell{done.x * sign.x, done.y * sign.y});
    }
    return cells;
}

std::vector<Cell> boxCells(const Box& box) {
    std::vector<Cell> cells;
    box.forEachCell([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

std::vector<Cell> polygonCells(const std::vector<Cell>& corners, bool filled) {
    std::vector<Cell> cells;
    QPolygon polygon;
    Box box;
    Cell previous = corners.back();
    for (const Cell corner : corners) {
        std::ranges::copy(lineCells(std::exchange(previous, corner), corner),
                          std::back_inserter(cells));
        polygon.append({corner.x, corner.y});
        box = box.united(Box::between(corner, corner));
    }
    if (filled) {
        box.forEachCell([&](Cell cell) {
            if (polygon.containsPoint({cell.x, cell.y}, Qt::OddEvenFill)) {
                cells.push_back(cell);
            }
        });
    }
    return cells;
}

std::vector<Cell> floodCells(const Sheet& sheet, Cell from) {
    const Box box = sheet.footprint();
    if (!box.contains(from)) {
        return {};
    }
    const int width = box.size().width;
    std::vector<bool> seen(static_cast<std::size_t>(width) * box.size().height);
    const auto mark = [&](Cell cell) {
        return seen[(cell.y - box.top) * width + cell.x - box.left];
    };
    std::vector<Cell> cells{from};
    mark(from) = true;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Facing facing : allFacings) {
            const Cell cell = cells[next] + step(facing);
            if (sheet.at(cell) != sheet.at(from)) {
                continue;
            }
            if (!box.contains(cell)) {
                return {};
            }
            if (!mark(cell)) {
                mark(cell) = true;
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

} // namespace dungeon::editor
