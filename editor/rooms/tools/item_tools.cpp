#include "rooms/tools/item_tools.h"

#include "rooms/tools/overlay.h"
#include "widgets/room_painter.h"

#include <dungeon/coverage.h>

#include <QPainter>

namespace dungeon::editor {
namespace {

/// How far, in cells, the pointer may be from an edge that it snaps to.
constexpr int snapReach = 3;
constexpr int thickestWall = 4;

/// Cuts as deep as the wall is thick.
int depthOfWall(const Sheet& sheet, const Door& door) {
    for (int depth = 1; depth <= thickestWall; ++depth) {
        if (sheet.isWalkable(door.at - step(door.facing) * depth)) {
            return depth;
        }
    }
    return 1;
}

/// The door on the nearest side of a cell that is on the room's edge, facing out.
std::optional<Door> snappedToEdge(const Sheet& sheet, Door door, const Pointer& pointer) {
    std::optional<double> nearest;
    Box::between(pointer.cell, pointer.cell).grown(snapReach).forEachCell([&](Cell cell) {
        for (const Facing facing : allFacings) {
            const QPointF side = centreOf(cell) + QPointF(step(facing).x, step(facing).y) * 0.3;
            const double distance = QLineF(side, pointer.at).length();
            if (sheet.isOnEdge(cell, facing) && (!nearest || distance < *nearest)) {
                nearest = distance;
                door.at = cell - alongWall(facing) * ((door.span - 1) / 2);
                door.facing = facing;
            }
        }
    });
    door.depth = depthOfWall(sheet, door);
    return nearest ? std::optional(door) : std::nullopt;
}

/// The door on this cell, or whose arrow is.
int doorUnder(const Sheet& sheet, Cell cell) {
    const int on = sheet.doorAt(cell);
    if (on != noIndex || sheet.at(cell) != outsideCell) {
        return on;
    }
    const auto found = std::ranges::find_if(sheet.doors, [&](const Door& door) {
        return doorBox(door).contains(cell - step(door.facing));
    });
    return found == sheet.doors.end() ? noIndex : static_cast<int>(found - sheet.doors.begin());
}

std::vector<int> only(int index) {
    return toggled({}, index);
}

} // namespace

bool ItemDrag::press(const Pointer& pointer) {
    const int marker = m_drawing.sheet().markerAt(pointer.cell);
    const int door = marker == noIndex ? doorUnder(m_drawing.sheet(), pointer.cell) : noIndex;
    if (door == noIndex && marker == noIndex) {
        return false;
    }
    Selection& selection = m_drawing.selection();
    if (pointer.erases) {
        m_drawing.apply(door != noIndex ? "Remove Door" : "Remove Marker",
                        [&](Sheet& sheet) { sheet.removeItems(only(door), only(marker)); });
    } else if (pointer.shift) {
        selection.setItems(toggled(selection.doors(), door), toggled(selection.markers(), marker));
    } else {
        if (!std::ranges::contains(selection.doors(), door) &&
            !std::ranges::contains(selection.markers(), marker)) {
            selection.setItems(only(door), only(marker));
        }
        m_from = pointer.cell;
    }
    return true;
}

void ItemDrag::drag(const Pointer& pointer) {
    m_moved |= pointer.cell != *m_from;
    if (!m_moved) {
        return;
    }
    const Selection& selection = m_drawing.selection();
    if (selection.doors().size() != 1 || !selection.markers().empty()) {
        moveBy(pointer.cell - *m_from);
        return;
    }
    const int index = selection.doors().front();
    const auto door = snappedToEdge(m_drawing.base(), m_drawing.base().doors[index], pointer);
    m_refusal = door ? m_drawing.doorRefusal(*door, index) : "a door goes on the room's edge";
    if (m_refusal.isEmpty()) {
        m_drawing.apply("Move Door", [&](Sheet& sheet) {
            if (*door != sheet.doors[index]) {
                sheet.wallUp(std::exchange(sheet.doors[index], *door));
            }
        });
    }
}

void ItemDrag::moveBy(Cell by) {
    const Selection& selection = m_drawing.selection();
    m_drawing.apply("Move", [&](Sheet& sheet) {
        for (const int door : selection.doors()) {
            if (by != Cell{}) {
                sheet.wallUp(sheet.doors[door]);
            }
            sheet.doors[door].at = sheet.doors[door].at + by;
        }
        for (const int marker : selection.markers()) {
            sheet.markers[marker].at = sheet.markers[marker].at + by;
        }
    });
}

void ItemDrag::reset() {
    m_from.reset();
    m_moved = false;
    m_refusal.clear();
}

Note paintItemUnder(QPainter& painter, const Theme& theme, const Sheet& sheet, Cell cell) {
    if (const int marker = sheet.markerAt(cell); marker != noIndex) {
        paintFrame(painter, QRectF(cell.x, cell.y, 1, 1), withAlpha(theme.text, 70));
        return {qt(sheet.markers[marker].kind)};
    }
    if (const int door = doorUnder(sheet, cell); door != noIndex) {
        paintFrame(painter, rectOf(doorBox(sheet.doors[door])), withAlpha(theme.text, 70));
        return {qt(describe(kindOf(sheet.doors[door])))};
    }
    return {};
}

QString DoorTool::hint() const {
    return "Click a wall to add a door  ·  Drag: make it wider  ·  Shift+drag: a strip  ·  "
           "Drag a door: move it  ·  Right-click: remove";
}

std::optional<Door> DoorTool::ghostAt(const Pointer& pointer) const {
    const ToolSettings& settings = drawing().settings;
    return snappedToEdge(
        drawing().base(),
        {.width = settings.doorWidth, .span = settings.doorWidth, .type = settings.doorType},
        pointer);
}

void DoorTool::press(const Pointer& pointer) {
    if (m_drag.press(pointer) || pointer.erases) {
        return;
    }
    m_ghost = ghostAt(pointer);
    if (m_ghost) {
        m_anchor = m_ghost->at + alongWall(m_ghost->facing) * ((m_ghost->span - 1) / 2);
    } else {
        drawing().selection().setItems({});
    }
}

void DoorTool::drag(const Pointer& pointer) {
    if (m_drag.isActive()) {
        m_drag.drag(pointer);
    } else if (m_ghost) {
        const Cell along = alongWall(m_ghost->facing);
        const Cell away = pointer.cell - m_anchor;
        const int length = away.x * along.x + away.y * along.y;
        const int width = drawing().settings.doorWidth;
        m_ghost->at = m_anchor + along * (length == 0 ? -(width - 1) / 2 : std::min(length, 0));
        m_ghost->span = length == 0 ? width : std::abs(length) + 1;
        m_ghost->width = pointer.shift ? std::min(width, m_ghost->span) : m_ghost->span;
    }
}

void DoorTool::release(const Pointer& /*pointer*/) {
    std::optional<Door> door = m_ghost;
    reset();
    if (!door) {
        return;
    }
    if (const QString refusal = drawing().doorRefusal(*door); !refusal.isEmpty()) {
        drawing().refuse(QString("A door cannot go there: %1.").arg(refusal));
        return;
    }
    door->id = newDoorId(drawing().base().doors);
    if (drawing().apply("Add Door", [&](Sheet& sheet) { sheet.doors.push_back(*door); })) {
        drawing().selection().setItems({static_cast<int>(drawing().sheet().doors.size()) - 1});
    }
}

void DoorTool::reset() {
    m_drag.reset();
    m_ghost.reset();
}

Note DoorTool::paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const {
    if (pointer == nullptr || m_drag.isActive()) {
        return m_drag.note();
    }
    if (!m_ghost) {
        Note note = paintItemUnder(painter, theme, drawing().sheet(), pointer->cell);
        if (!note.text.isEmpty()) {
            return note;
        }
    }
    const std::optional<Door> ghost = m_ghost ? m_ghost : ghostAt(*pointer);
    if (!ghost) {
        return {};
    }
    const QString refusal = drawing().doorRefusal(*ghost);
    painter.setOpacity(refusal.isEmpty() ? 0.7 : 0.3);
    paintDoor(painter, *ghost, theme);
    painter.setOpacity(1);
    if (!refusal.isEmpty()) {
        paintFrame(painter, rectOf(doorBox(*ghost)), theme.error, Qt::DotLine);
        return {refusal, true};
    }
    if (ghost->isStrip()) {
        return {QString("a strip of %1").arg(ghost->span)};
    }
    return {ghost->width > 1 ? QString("%1 wide").arg(ghost->width) : QString()};
}

QString MarkerTool::hint() const {
    return "Click to add a marker  ·  Drag away: the way it faces  ·  Drag a marker: move it  "
           "·  Right-click: remove";
}

void MarkerTool::press(const Pointer& pointer) {
    if (m_drag.press(pointer) || pointer.erases) {
        return;
    }
    if (drawing().sheet().at(pointer.cell) == outsideCell) {
        drawing().selection().setItems({});
        return;
    }
    m_placed = Marker{.kind = drawing().settings.markerKind, .at = pointer.cell};
    drag(pointer);
}

void MarkerTool::drag(const Pointer& pointer) {
    if (m_drag.isActive()) {
        m_drag.drag(pointer);
    } else if (m_placed) {
        const Cell away = pointer.cell - m_placed->at;
        const auto reach = [&](Facing way) { return step(way).x * away.x + step(way).y * away.y; };
        m_placed->facing =
            away == Cell{} ? std::nullopt : std::optional(std::ranges::max(allFacings, {}, reach));
        if (drawing().apply("Add Marker",
                            [&](Sheet& sheet) { sheet.markers.push_back(*m_placed); })) {
            drawing().selection().setItems(
                {}, {static_cast<int>(drawing().sheet().markers.size()) - 1});
        }
    }
}

void MarkerTool::reset() {
    m_drag.reset();
    m_placed.reset();
}

Note MarkerTool::paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const {
    if (pointer == nullptr || m_placed || m_drag.isActive()) {
        return m_drag.note();
    }
    Note note = paintItemUnder(painter, theme, drawing().sheet(), pointer->cell);
    if (!note.text.isEmpty()) {
        return note;
    }
    if (drawing().sheet().at(pointer->cell) == outsideCell) {
        return {"a marker goes inside the room", true};
    }
    painter.setOpacity(0.6);
    paintMarker(painter, {.kind = drawing().settings.markerKind, .at = pointer->cell}, theme);
    painter.setOpacity(1);
    return {};
}

} // namespace dungeon::editor
