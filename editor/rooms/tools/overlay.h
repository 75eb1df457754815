#pragma once

#include <QString>

class QColor;
class QPainter;
class QPointF;
class QRectF;

/// Marks that tools and the canvas draw over a room.
namespace dungeon::editor {

struct Theme;

/// A frame whose line is the same at any zoom, with a faint fill.
void paintFrame(QPainter& painter, const QRectF& rect, const QColor& colour,
                Qt::PenStyle line = Qt::SolidLine);

/// Text on a plate, in pixels, moved if need be to stay on the painter's device.
void paintPill(QPainter& painter, QPointF topLeft, const QString& text, const QColor& ink,
               const Theme& theme);

} // namespace dungeon::editor
