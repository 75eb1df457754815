#pragma once

#include <dungeon/library.h>

#include <QPainterPath>

namespace dungeon::plugins {

/// A template in one orientation with its doors walled up, as shapes in cells.
class RoomArt {
public:
    RoomArt(const Library& library, const Room& room, Orientation orientation);

    const QPainterPath& footprint() const { return m_footprint; }
    /// For each kind of cell but wall.
    const std::map<char, QPainterPath>& kinds() const { return m_kinds; }
    /// The lines between walkable cells.
    const QPainterPath& grid() const { return m_grid; }

    /// The row of bare floor nearest the middle that has none of the `taken` cells: if there is
    /// one, of at least `width` cells, and otherwise the longest. Empty if there is no bare floor.
    Box freeRun(const std::vector<Cell>& taken, int width) const;

private:
    Room m_room;
    QPainterPath m_footprint;
    std::map<char, QPainterPath> m_kinds;
    QPainterPath m_grid;
};

inline QRectF rectOf(const Box& box) {
    return QRect(box.left, box.top, box.size().width, box.size().height);
}

} // namespace dungeon::plugins
