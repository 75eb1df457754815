#include "import/source_view.h"

#include "widgets/icons.h"
#include "widgets/room_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace dungeon::editor {

SourceView::SourceView() {
    setObjectName("sourceView");
    setAccessibleName("The room's art, with its walls and doors");
    setMinimumSize(320, 240);
    setZoomRange(0.2, 16, 48, 128);
}

void SourceView::showRoom(const Room& room, const Box& box, std::vector<QRectF> strays) {
    const auto& source = room.source->art->source;
    const bool isAnother = !m_backdrop || source != m_room.source->art->source;
    m_room = room;
    m_box = box.united(footprintBox(room).moved(room.source->origin));
    m_strays = std::move(strays);
    if (isAnother) {
        m_backdrop.emplace(source, m_box);
        fit(false);
    }
    update();
}

void SourceView::showText(const QString& text) {
    m_backdrop.reset();
    m_text = text;
    update();
}

void SourceView::setWallsShown(bool shown) {
    m_showsWalls = shown;
    update();
}

QRectF SourceView::contentRect() const {
    return rectOf(m_box.grown(1));
}

void SourceView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_backdrop) {
        emit picked(toScene(event->position()));
    }
}

void SourceView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    painter.fillRect(rect(), theme.canvas);
    if (!m_backdrop) {
        painter.setPen(theme.dimText);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_text);
        return;
    }
    painter.setTransform(sceneTransform());
    painter.fillRect(rectOf(m_box), groundOf(*m_room.source->art->source, theme));
    m_backdrop->paint(painter, visibleScene());
    painter.translate(m_room.source->origin.x, m_room.source->origin.y);
    if (m_showsWalls) {
        paintWalls(painter, theme);
    }
    for (const Door& door : m_room.doors) {
        paintDoor(painter, door, theme);
    }
    paintStrays(painter, theme);
}

/// Walls are tinted, with a line where they meet the floor. What is not in the room is dimmed.
void SourceView::paintWalls(QPainter& painter, const Theme& theme) const {
    const QColor colour = theme.series.front();
    const QRgb wall = withAlpha(colour, 75).rgba();
    const QRgb outside = withAlpha(theme.canvas, 200).rgba();
    const Box box = m_box.moved(Cell{} - m_room.source->origin);
    QImage tint(box.size().width, box.size().height, QImage::Format_ARGB32);
    QList<QLineF> faces;
    box.forEachCell([&](Cell cell) {
        const char kind = m_room.cellAt(cell);
        const QRgb inside = kind == wallCell ? wall : 0;
        tint.setPixel(cell.x - box.left, cell.y - box.top, kind == outsideCell ? outside : inside);
        for (const Facing facing : allFacings) {
            if (kind == wallCell && m_room.cellAt(cell + step(facing)) != wallCell) {
                const QPointF out(step(facing).x / 2.0, step(facing).y / 2.0);
                faces << QLineF(out + out.transposed(), out - out.transposed())
                             .translated(centreOf(cell));
            }
        }
    });
    painter.drawImage(rectOf(box), tint);
    QPen pen(colour, 2);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.drawLines(faces);
}

void SourceView::paintStrays(QPainter& painter, const Theme& theme) const {
    const QTransform toWidget = painter.transform();
    painter.resetTransform();
    for (const QRectF& stray : m_strays) {
        const QRectF place = toWidget.mapRect(stray);
        painter.setPen(QPen(theme.warning, 2, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(place);
        paintBadge(painter, QRectF(place.center() - QPointF(8, 8), QSizeF(16, 16)), false, theme);
    }
}

} // namespace dungeon::editor
