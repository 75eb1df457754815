#include "rooms/tools/paint_tools.h"

#include "rooms/model/shapes.h"
#include "rooms/tools/overlay.h"
#include "widgets/controls.h"
#include "widgets/room_painter.h"

#include <QPainter>

namespace dungeon::editor {

void PaintTool::paintCells(const QString& text, const std::vector<Cell>& cells, bool erases) {
    const ToolSettings& settings = drawing().settings;
    drawing().apply(erases ? "Erase" : text, [&](Sheet& sheet) {
        sheet.paint(cells, erases ? outsideCell : settings.kind, settings.walls);
        if (erases) {
            // What stood on erased cells goes with them.
            const auto wasErased = [&](Cell at) {
                return sheet.at(at) == outsideCell && drawing().base().at(at) != outsideCell;
            };
            std::erase_if(sheet.doors, [&](const Door& door) { return wasErased(door.at); });
            std::erase_if(sheet.markers, [&](const Marker& one) { return wasErased(one.at); });
        }
    });
}

Note PaintTool::paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const {
    if (pointer != nullptr) {
        paintFrame(painter, rectOf(tip(pointer->cell)), theme.accent);
    }
    return {};
}

QString BrushTool::hint() const {
    return m_erases ? "Drag to erase  ·  Shift+click: a line from the last cell"
                    : "Drag to paint  ·  Right-drag: erase  ·  Shift+click: a line from the "
                      "last cell  ·  Ctrl+click: pick a kind of cell";
}

Box BrushTool::tip(Cell cell) const {
    const int size = drawing().settings.brushSize;
    return Box::of(cell - Cell{(size - 1) / 2, (size - 1) / 2}, {size, size});
}

void BrushTool::press(const Pointer& pointer) {
    m_stroke.clear();
    if (!pointer.shift) {
        m_last.reset();
    }
    drag(pointer);
}

void BrushTool::drag(const Pointer& pointer) {
    if (m_last == pointer.cell && !m_stroke.empty()) {
        return;
    }
    for (const Cell cell : lineCells(m_last.value_or(pointer.cell), pointer.cell)) {
        const Box done = m_stroke.empty() ? Box{} : tip(*m_last);
        tip(cell).forEachCell([&](Cell covered) {
            if (!done.contains(covered)) {
                m_stroke.push_back(covered);
            }
        });
        m_last = cell;
    }
    paintCells("Paint", m_stroke, m_erases || pointer.erases);
}

void BrushTool::release(const Pointer& pointer) {
    const Sheet& before = drawing().base();
    const auto stayed = [&](Cell cell) { return drawing().sheet().at(cell) == before.at(cell); };
    const auto isWall = [&](Cell cell) { return before.at(cell) == wallCell; };
    if ((m_erases || pointer.erases) && std::ranges::all_of(m_stroke, stayed) &&
        std::ranges::any_of(m_stroke, isWall)) {
        drawing().refuse("That wall follows the floor. Erase the floor beside it, or press W "
                         "to draw walls by hand.");
    }
}

QString ShapeTool::hint() const {
    return m_shape == Shape::Line
               ? "Drag to draw a line  ·  Shift: keep it level or upright  ·  Right-drag: erase"
               : "Drag to draw a rectangle  ·  Shift: outline only  ·  Right-drag: erase";
}

void ShapeTool::press(const Pointer& pointer) {
    m_from = pointer.cell;
    drag(pointer);
}

void ShapeTool::drag(const Pointer& pointer) {
    const Cell from = *m_from;
    Cell to = pointer.cell;
    if (m_shape == Shape::Line && pointer.shift) {
        to = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Cell{to.x, from.y}
                                                                : Cell{from.x, to.y};
    }
    m_box = Box::between(from, to);
    if (m_shape == Shape::Line) {
        paintCells("Draw Line", lineCells(from, to), pointer.erases);
    } else {
        paintCells("Draw Rectangle",
                   pointer.shift ? polygonCells({from, {to.x, from.y}, to, {from.x, to.y}}, false)
                                 : boxCells(m_box),
                   pointer.erases);
    }
}

Note ShapeTool::paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const {
    if (m_from && m_shape == Shape::Rectangle) {
        paintFrame(painter, rectOf(m_box), theme.accent);
    } else {
        PaintTool::paint(painter, theme, pointer);
    }
    return {m_from ? sizeText(m_box.size()) : QString()};
}

QString FillTool::hint() const {
    return "Click to fill the cells that are alike and touch  ·  Right-click: erase them";
}

void FillTool::press(const Pointer& pointer) {
    const std::vector<Cell> cells = floodCells(drawing().sheet(), pointer.cell);
    if (cells.empty()) {
        drawing().refuse("Fill needs a closed area, and this one is open to the outside.");
    } else {
        paintCells("Fill", cells, pointer.erases);
    }
}

QString PolygonTool::hint() const {
    return "Click each corner  ·  Enter: finish  ·  Shift+Enter: outline only  ·  Backspace: "
           "drop a corner  ·  Esc: cancel";
}

void PolygonTool::press(const Pointer& pointer) {
    if (m_corners.empty()) {
        m_erases = pointer.erases;
    } else if (pointer.cell == m_corners.back() || pointer.cell == m_corners.front()) {
        if (m_corners.size() > 1) {
            finish(pointer.shift);
        }
        return;
    }
    m_corners.push_back(pointer.cell);
}

bool PolygonTool::key(int key, bool shift) {
    if (m_corners.empty()) {
        return false;
    }
    if (key == Qt::Key_Return) {
        finish(shift);
    } else if (key == Qt::Key_Backspace) {
        m_corners.pop_back();
    } else if (key == Qt::Key_Escape) {
        reset();
    } else {
        return false;
    }
    return true;
}

void PolygonTool::finish(bool outlineOnly) {
    paintCells("Draw Polygon", polygonCells(std::exchange(m_corners, {}), !outlineOnly), m_erases);
}

Note PolygonTool::paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const {
    if (!m_corners.empty()) {
        std::vector<Cell> corners = m_corners;
        if (pointer != nullptr) {
            corners.push_back(pointer->cell);
        }
        const QColor colour = m_erases ? theme.error : theme.accent;
        for (const Cell cell : polygonCells(corners, false)) {
            painter.fillRect(QRectF(cell.x, cell.y, 1, 1), withAlpha(colour, 70));
        }
        for (const Cell corner : m_corners) {
            paintFrame(painter, QRectF(corner.x, corner.y, 1, 1), colour);
        }
    }
    return PaintTool::paint(painter, theme, pointer);
}

} // namespace dungeon::editor
