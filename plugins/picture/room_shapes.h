#pragma once

#include <dungeon/library.h>

#include <QPainterPath>

namespace dungeon::plugins {

/// A template in one orientation with its doors walled up, as shapes in cells.
class RoomShapes {
public:
    RoomShapes(const Library& library, const Room& room, Orientation orientation);

    /// The cell of the room, as it was given, at the shapes' 0, 0.
    Cell corner() const { return m_corner; }
    const QPainterPath& footprint() const { return m_footprint; }
    /// For each kind of cell but wall.
    const std::map<char, QPainterPath>& kinds() const { return m_kinds; }
    /// The lines between walkable cells.
    const QPainterPath& grid() const { return m_grid; }

    /// The best row of walkable cells outside `taken` to write on: as near `width` cells long as
    /// can be, then of bare floor, then nearest the middle. Empty if there is none.
    Box freeRun(const std::vector<Box>& taken, int width) const;

private:
    const Library& m_library;
    Cell m_corner;
    Room m_room;
    QPainterPath m_footprint;
    std::map<char, QPainterPath> m_kinds;
    QPainterPath m_grid;
};

inline QRectF rectOf(const Box& box) {
    return QRect(box.left, box.top, box.size().width, box.size().height);
}

} // namespace dungeon::plugins
