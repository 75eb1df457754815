#pragma once

#include "api/art.h"

#include <dungeon/library.h>
#include <dungeon/orientation.h>

#include <QTransform>

namespace dungeon::plugins {

/// Clockwise from the north.
inline constexpr std::array<Cell, 8> neighbourSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Whether "left" and "right" go with "up" and "down", or with "top" and "bottom".
enum class UpWord : std::uint8_t { Up, Top };

/// The one that the directions in the library's sources use more.
UpWord upWordOf(const Library& library);

constexpr int dividedDown(int value, int by) {
    return value / by - static_cast<int>(value % by < 0);
}

/// The cell that holds this pixel.
inline Cell cellUnder(QPoint pixel, QSize cellSize) {
    return {dividedDown(pixel.x(), cellSize.width()), dividedDown(pixel.y(), cellSize.height())};
}

inline QPoint cornerOf(Cell cell, QSize cellSize) {
    return {cell.x * cellSize.width(), cell.y * cellSize.height()};
}

inline QRect pixelsOf(const Box& box, QSize cellSize) {
    return {cornerOf(box.topLeft(), cellSize),
            QSize(box.size().width * cellSize.width(), box.size().height * cellSize.height())};
}

/// Takes the cells, pixels and objects of a room's source to their places on the floor.
class Placement {
public:
    /// `footprint` is in the source's cells, and its top left comes to `at`.
    Placement(const Box& footprint, Orientation orientation, Cell at, QSize cellSize,
              UpWord upWord);

    Orientation orientation() const { return m_orientation; }
    const QTransform& pixels() const { return m_pixels; }
    Cell operator()(Cell cell) const { return m_at + m_cells(cell); }
    QPointF operator()(QPointF pixel) const { return m_pixels.map(pixel); }
    QRect operator()(const QRect& box) const { return m_pixels.mapRect(QRectF(box)).toRect(); }
    /// The source's cells that come to lie on these of the floor.
    Box inSource(const Box& box) const;
    /// The tile keeps its tileset, and the object its id.
    ArtObject operator()(ArtObject object) const;
    /// Places move, and words for a direction turn.
    ArtProperties operator()(ArtProperties properties) const;

private:
    QPointF turned(QPointF vector) const { return m_turn.map(vector); }
    QString turned(const QString& direction) const;

    Orientation m_orientation;
    Transform m_cells;
    Cell m_at;
    UpWord m_upWord;
    QTransform m_turn; ///< And the mirror.
    QTransform m_pixels;
};

} // namespace dungeon::plugins
