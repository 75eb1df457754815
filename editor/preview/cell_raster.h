#pragma once

#include "widgets/theme.h"

#include <dungeon/library.h>

#include <QImage>

#include <unordered_map>

namespace dungeon::editor {

/// A template in one orientation, ready to be stamped. Every cell of a door is `doorCell`.
struct Sprite {
    Size size;
    std::string cells; ///< Row after row.
    QPointF middle;    ///< Of the walkable cell nearest the centre: where labels and lines go.

    bool covers(Cell cell) const {
        return Box::of({}, size).contains(cell) &&
               cells[cell.y * size.width + cell.x] != outsideCell;
    }
};

/// Makes each sprite once. They stay where they are for as long as the sheet lives.
class SpriteSheet {
public:
    const Sprite& sprite(const Library& library, int room, Orientation orientation);
    /// A rolled room: all floor, as its walls lie outside it.
    const Sprite& rolled(Size size);

private:
    std::unordered_map<int, Sprite> m_sprites;
};

/// The colours that differ from room to room.
struct Tint {
    QRgb wall = 0;
    QRgb floor = 0;
    QRgb door = 0;

    /// Doors look like wall.
    static Tint plain(const Theme& theme);
    static Tint of(const QColor& colour, const Theme& theme);
};

/// Gathers the cells in view into one image, so that a frame costs the same for any floor:
/// one pixel a cell, or one for every few cells where cells are smaller than pixels.
class CellRaster {
public:
    /// The painter works in cells. Nothing is drawn outside `visible`.
    CellRaster(QPainter& painter, const QRectF& visible, const Library& library,
               const Theme& theme);

    bool sees(const Box& box) const {
        return box.right >= m_box.left && box.left <= m_box.right && box.bottom >= m_box.top &&
               box.top <= m_box.bottom;
    }
    void stamp(const Sprite& sprite, Cell at, const Tint& tint);
    void fill(const Box& box, QRgb colour);
    void paint();

private:
    template <class Paint>
    void forEachPixel(const Box& box, Paint paintPixel);

    QPainter& m_painter;
    int m_stride = 1;
    Box m_box;
    QImage m_image;
    std::array<QRgb, 256> m_colours{};
};

/// Pixels of the screen, before any scaling for density, to one unit of the painter.
double scaleOf(const QPainter& painter);

} // namespace dungeon::editor
