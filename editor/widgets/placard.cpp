#include "widgets/placard.h"

#include "widgets/icons.h"

#include <QPainter>

namespace dungeon::editor {

void Placard::paint(QPainter& painter, QPointF at, const Theme& theme) const {
    constexpr int radius = 8;
    const QPoint centre = painter.worldTransform().map(at).toPoint();
    const QString text = painter.fontMetrics().elidedText(caption, Qt::ElideRight, 90);
    const int lead = icon.isEmpty() ? 5 : 2 * radius;
    const int width =
        lead + (text.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(text) + 5);
    const QRect plate(-width / 2, -radius, width, 2 * radius);
    painter.save();
    painter.setWorldTransform(QTransform::fromTranslate(centre.x(), centre.y()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.canvas, 1));
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, radius, radius);
    if (!icon.isEmpty()) {
        paintIcon(painter, icon, QRect(plate.left() + 2, -6, 12, 12), theme.onAccent);
    }
    painter.setPen(theme.onAccent);
    painter.drawText(plate.adjusted(lead, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, text);
    painter.restore();
}

} // namespace dungeon::editor
