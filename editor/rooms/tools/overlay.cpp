#include "rooms/tools/overlay.h"

#include "widgets/theme.h"

#include <QPainter>

namespace dungeon::editor {

void paintFrame(QPainter& painter, const QRectF& rect, const QColor& colour, Qt::PenStyle line) {
    const QRect pixels = painter.transform().mapRect(rect).toRect();
    painter.save();
    painter.resetTransform();
    painter.setPen(QPen(colour, 2, line, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(withAlpha(colour, colour.alpha() / 9));
    painter.drawRect(pixels.intersected(painter.window().adjusted(-4, -4, 4, 4)));
    painter.restore();
}

void paintPill(QPainter& painter, QPointF topLeft, const QString& text, const QColor& ink,
               const Theme& theme) {
    const QRectF room = painter.window().adjusted(4, 4, -4, -4);
    const QString shown =
        painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width()) - 14);
    QRectF plate(topLeft, painter.fontMetrics().size(Qt::TextSingleLine, shown) + QSize(14, 6));
    plate.moveLeft(std::max(room.left(), std::min(plate.left(), room.right() - plate.width())));
    plate.moveTop(std::max(room.top(), std::min(plate.top(), room.bottom() - plate.height())));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.panel, 235));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(ink);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, shown);
    painter.restore();
}

} // namespace dungeon::editor
