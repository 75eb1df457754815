#pragma once

#include "widgets/theme.h"

#include <dungeon/library.h>

#include <QImage>
#include <QPixmap>

/// Painters here work in cells: one unit of the painter is one cell.
namespace dungeon::editor {

inline QRectF rectOf(const Box& box) {
    return QRect(box.left, box.top, box.size().width, box.size().height);
}

inline QPointF centreOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

/// Transparent for a cell that is outside.
QColor cellColour(const Library& library, char cell, const Theme& theme);
QColor doorColour(std::string_view type, const Theme& theme);

/// One pixel for each cell, with 0, 0 at the top left.
QImage cellImage(const Library& library, const std::vector<std::string>& rows, const Theme& theme);

/// The door's cells, its type as a colour and a shape, and its flow as an arrow.
void paintDoor(QPainter& painter, const Door& door, const Theme& theme);
void paintMarker(QPainter& painter, const Marker& marker, const Theme& theme);
void paintDoorsAndMarkers(QPainter& painter, const Room& room, const Theme& theme);

/// The room fitted into `size` on a clear ground, with door arrows that stay readable.
QPixmap roomPicture(const Library& library, const Room& upright, QSize size, qreal pixelRatio,
                    const Theme& theme, std::optional<Orientation> way = {});

} // namespace dungeon::editor
