#include "rooms/tools/select_tool.h"

#include "edits/indices.h"
#include "edits/library_edits.h"
#include "rooms/model/shapes.h"
#include "rooms/tools/overlay.h"
#include "widgets/controls.h"
#include "widgets/room_painter.h"

#include <dungeon/orientation.h>

namespace dungeon::editor {
namespace {

/// The box around a sheet's cells or, with none, its doors and markers.
Box extentOf(const Sheet& sheet) {
    Box box = sheet.footprint();
    if (box.empty()) {
        for (const Door& door : sheet.doors) {
            box = box.united(doorBox(door));
        }
        for (const Marker& marker : sheet.markers) {
            box = box.united(Box::between(marker.at, marker.at));
        }
    }
    return box;
}

} // namespace

QString SelectTool::hint() const {
    return "Click a door or marker, or drag a box  ·  Shift+click: add  ·  Drag or "
           "Ctrl+arrows: move  ·  Z: turn  ·  X, Y: mirror";
}

bool SelectTool::hasSelection() const {
    const Selection& selection = drawing().selection();
    return !m_box.empty() || !selection.doors().empty() || !selection.markers().empty();
}

void SelectTool::press(const Pointer& pointer) {
    if (m_box.contains(pointer.cell) && !pointer.shift && !pointer.erases) {
        m_grip = pointer.cell;
        return;
    }
    reset();
    if (!m_drag.press(pointer)) {
        m_boxFrom = pointer.cell;
        drawing().selection().setItems({});
    }
}

void SelectTool::drag(const Pointer& pointer) {
    if (m_drag.isActive()) {
        m_drag.drag(pointer);
    } else if (m_grip && *m_grip != pointer.cell) {
        nudge(pointer.cell - *m_grip);
        m_grip = pointer.cell;
    } else if (m_boxFrom && (*m_boxFrom != pointer.cell || !m_box.empty())) {
        selectBox(Box::between(*m_boxFrom, pointer.cell));
    }
}

void SelectTool::release(const Pointer& /*pointer*/) {
    m_drag.reset();
    m_boxFrom.reset();
    m_grip.reset();
}

bool SelectTool::key(int key, bool /*shift*/) {
    if (key == Qt::Key_Escape) {
        reset();
    }
    return false;
}

void SelectTool::reset() {
    release({});
    m_box = {};
    m_floating.reset();
}

Note SelectTool::paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const {
    if (!m_box.empty()) {
        paintFrame(painter, rectOf(m_box), theme.accent, Qt::DashLine);
        return {m_boxFrom ? sizeText(m_box.size()) : QString()};
    }
    return pointer == nullptr || m_drag.isActive()
               ? m_drag.note()
               : paintItemUnder(painter, theme, drawing().sheet(), pointer->cell);
}

void SelectTool::selectBox(const Box& box) {
    m_box = box;
    const Sheet& sheet = drawing().sheet();
    std::vector<int> doors = indicesFrom(0, sheet.doors.size());
    std::vector<int> markers = indicesFrom(0, sheet.markers.size());
    std::erase_if(doors, [&](int door) { return box.united(doorBox(sheet.doors[door])) != box; });
    std::erase_if(markers, [&](int marker) { return !box.contains(sheet.markers[marker].at); });
    drawing().selection().setItems(doors, markers);
}

void SelectTool::selectAll() {
    reset();
    selectBox(drawing().sheet().footprint());
}

SelectTool::Floating SelectTool::lifted() const {
    if (m_floating && m_floatingRevision == drawing().revision()) {
        return *m_floating;
    }
    const Selection& selection = drawing().selection();
    Floating floating{drawing().sheet(),
                      drawing().sheet().part(m_box, selection.doors(), selection.markers())};
    floating.isWholeRoom = !m_box.empty() && m_box.united(floating.under.footprint()) == m_box;
    if (floating.isWholeRoom) {
        floating.piece.takeComments(floating.under);
    }
    floating.under.removeItems(selection.doors(), selection.markers());
    floating.under.paint(boxCells(m_box), outsideCell, drawing().settings.walls);
    return floating;
}

void SelectTool::place(const QString& text, Floating floating) {
    const bool placed = drawing().apply(text, [&](Sheet& sheet) {
        sheet = floating.under;
        sheet.stamp(floating.piece, drawing().settings.walls);
        if (floating.isWholeRoom) {
            sheet.takeComments(floating.piece);
        }
    });
    if (placed) {
        const Sheet& under = floating.under;
        const Sheet& piece = floating.piece;
        drawing().selection().setItems(indicesFrom(under.doors.size(), piece.doors.size()),
                                       indicesFrom(under.markers.size(), piece.markers.size()));
        m_box = piece.footprint();
        m_floatingRevision = drawing().revision();
        m_floating = m_box.empty() ? std::nullopt : std::optional(std::move(floating));
    }
}

void SelectTool::nudge(Cell by) {
    if (m_box.empty()) {
        m_drag.moveBy(by);
        return;
    }
    Floating floating = lifted();
    floating.piece.moveBy(by);
    place("Move", std::move(floating));
}

void SelectTool::remove() {
    if (hasSelection()) {
        drawing().apply("Delete", [&](Sheet& sheet) { sheet = lifted().under; });
        drawing().selection().setItems({});
        reset();
    }
}

void SelectTool::orient(const QString& text, Orientation orientation) {
    if (!m_box.empty()) {
        Floating floating = lifted();
        floating.piece.orient(orientation);
        place(text, std::move(floating));
        return;
    }
    const Selection& selection = drawing().selection();
    if (const Room* room = selection.currentRoom(); room && room->source && !hasSelection()) {
        drawing().refuse("An imported room lies as its art does. Allow it more turns instead, "
                         "or unlink it.");
        return;
    }
    const Transform turned({}, orientation);
    drawing().apply(text, [&](Sheet& sheet) {
        if (!hasSelection()) {
            sheet.orient(orientation);
        }
        for (const int door : selection.doors()) {
            sheet.doors[door].facing = turned(sheet.doors[door].facing);
        }
        for (const int index : selection.markers()) {
            Marker& marker = sheet.markers[index];
            marker.facing = marker.facing ? turned(*marker.facing) : Facing::North;
        }
    });
}

Library SelectTool::copy() const {
    const Sheet piece = lifted().piece;
    Library library{.legend = piece.legend, .rooms = {{.id = "selection"}}};
    piece.writeTo(library.rooms.front());
    return extractRooms(library, {0});
}

void SelectTool::paste(Library from, std::optional<Cell> at) {
    const Box selected = extentOf(lifted().piece);
    const Cell beside = (selected.empty() ? drawing().origin() : selected.topLeft()) + Cell{1, 1};
    reset();
    auto legend = drawing().library().legend;
    if (!adoptLegend(legend, from)) {
        drawing().refuse("This library has no characters left for more kinds of cell.");
        return;
    }
    Sheet piece(from, from.rooms.front(), {});
    piece.moveBy(at.value_or(beside) - extentOf(piece).topLeft());
    place("Paste", {drawing().sheet(), std::move(piece)});
}

} // namespace dungeon::editor
