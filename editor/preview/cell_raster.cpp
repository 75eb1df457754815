#include "preview/cell_raster.h"

#include "widgets/room_painter.h"

#include <dungeon/maxima.h>
#include <dungeon/orientation.h>

#include <QLineF>
#include <QPainter>

#include <cmath>

namespace dungeon::editor {
namespace {

Sprite makeSprite(const Library& library, const Room& room) {
    const Box box = footprintBox(room);
    const QPointF centre = rectOf(box).center();
    Sprite sprite{box.size(), {}, centre};
    double nearest = std::numeric_limits<double>::infinity();
    box.forEachCell([&](Cell cell) {
        sprite.cells += room.cellAt(cell);
        const double distance = (centreOf(cell) - centre).manhattanLength();
        if (distance < nearest && library.isWalkable(sprite.cells.back())) {
            nearest = distance;
            sprite.middle = distance <= 1 ? centre : centreOf(cell);
        }
    });
    for (const Door& door : room.doors) {
        doorBox(door).forEachCell([&](Cell cell) {
            if (box.contains(cell)) {
                sprite.cells[cell.y * sprite.size.width + cell.x] = doorCell;
            }
        });
    }
    return sprite;
}

} // namespace

const Sprite& SpriteSheet::sprite(const Library& library, int room, Orientation orientation) {
    const int key = room * 8 + orientation.turn / 45 + (orientation.mirror ? 1 : 0);
    const auto [entry, isNew] = m_sprites.try_emplace(key);
    if (isNew) {
        entry->second = makeSprite(library, oriented(library.rooms[room], orientation));
    }
    return entry->second;
}

const Sprite& SpriteSheet::rolled(Size size) {
    const auto [entry, isNew] =
        m_sprites.try_emplace(-size.width * (maxima::roomSide + 1) - size.height);
    if (isNew) {
        entry->second = {size, std::string(size.width * size.height, floorCell),
                         QPointF(size.width, size.height) / 2};
    }
    return entry->second;
}

Tint Tint::plain(const Theme& theme) {
    return {theme.wall.rgb(), theme.floor.rgb(), theme.wall.rgb()};
}

Tint Tint::of(const QColor& colour, const Theme& theme) {
    const QRgb wall = mixed(theme.wall, colour, 0.55F).rgb();
    return {wall, mixed(theme.canvas, colour, 0.26F).rgb(), wall};
}

double scaleOf(const QPainter& painter) {
    return painter.worldTransform().m11();
}

CellRaster::CellRaster(QPainter& painter, const QRectF& visible, const Library& library,
                       const Theme& theme)
    : m_painter(painter) {
    // Samples lie on multiples of a power of two, so they do not shimmer as the view moves.
    while (m_stride * scaleOf(painter) < 0.7) {
        m_stride *= 2;
    }
    const QRect pixels =
        QRectF(visible.topLeft() / m_stride, visible.size() / m_stride).toAlignedRect();
    m_box = Box::of(Cell{pixels.x(), pixels.y()} * m_stride,
                    {pixels.width() * m_stride, pixels.height() * m_stride});
    m_image = QImage(pixels.size(), QImage::Format_RGB32);
    m_image.fill(theme.canvas);
    for (const auto& [cell, kind] : library.legend) {
        m_colours[static_cast<uchar>(cell)] = cellColour(library, cell, theme).rgb();
    }
}

template <class Paint>
void CellRaster::forEachPixel(const Box& box, Paint paintPixel) {
    const Cell first{(std::max(box.left - m_box.left, 0) + m_stride - 1) / m_stride,
                     (std::max(box.top - m_box.top, 0) + m_stride - 1) / m_stride};
    const Cell last{std::min(box.right, m_box.right), std::min(box.bottom, m_box.bottom)};
    const Cell start = m_box.topLeft() + first * m_stride;
    auto* const pixels = reinterpret_cast<QRgb*>(m_image.bits());
    const qsizetype width = m_image.width();
    for (int y = start.y, row = first.y; y <= last.y; y += m_stride, ++row) {
        QRgb* pixel = pixels + row * width + first.x;
        for (int x = start.x; x <= last.x; x += m_stride) {
            paintPixel(*pixel++, Cell{x, y});
        }
    }
}

void CellRaster::stamp(const Sprite& sprite, Cell at, const Tint& tint) {
    const Box box = Box::of(at, sprite.size);
    if (!sees(box)) {
        return;
    }
    m_colours[wallCell] = tint.wall;
    m_colours[floorCell] = tint.floor;
    m_colours[doorCell] = tint.door;
    const char* const cells = sprite.cells.data();
    const int width = sprite.size.width;
    forEachPixel(box, [&](QRgb& pixel, Cell cell) {
        const QRgb colour =
            m_colours[static_cast<uchar>(cells[(cell.y - at.y) * width + cell.x - at.x])];
        pixel = colour != 0 ? colour : pixel;
    });
}

void CellRaster::fill(const Box& box, QRgb colour) {
    if (sees(box)) {
        forEachPixel(box, [colour](QRgb& pixel, Cell) { pixel = colour; });
    }
}

void CellRaster::paint() {
    m_painter.drawImage(rectOf(m_box), m_image);
}

} // namespace dungeon::editor
