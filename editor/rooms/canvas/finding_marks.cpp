#include "rooms/canvas/finding_marks.h"

#include "widgets/icons.h"
#include "widgets/pan_zoom_view.h"
#include "widgets/room_painter.h"

#include <QPainter>
#include <QtMath>

namespace dungeon::editor {

FindingMarks::FindingMarks(const LiveAudit& audit, const Drawing& drawing, const PanZoomView& view)
    : m_audit(audit), m_drawing(drawing), m_view(view) {
    connect(&audit, &LiveAudit::changed, this, &FindingMarks::gather);
    connect(&drawing.selection(), &Selection::roomChanged, this, &FindingMarks::gather);
}

void FindingMarks::gather() {
    m_marks.clear();
    const Sheet& sheet = m_drawing.sheet();
    const QRectF whole = rectOf(sheet.footprint());
    for (const Finding& finding : m_audit.findings()) {
        if (!m_audit.isCurrent() || finding.room != m_drawing.selection().room() ||
            finding.intended || finding.isNote() || whole.isEmpty()) {
            continue;
        }
        Mark mark{finding.isError(), qt(finding.message), {}, {whole.topRight(), QSizeF()}};
        for (const Cell cell : finding.cells) {
            mark.cells.push_back(cell + m_drawing.origin());
        }
        if (finding.door != noIndex) {
            mark.place = rectOf(doorBox(sheet.doors[finding.door]));
            std::erase_if(mark.cells,
                          [&](Cell cell) { return mark.place.contains(centreOf(cell)); });
        } else if (finding.marker != noIndex || !mark.cells.empty()) {
            const Cell cell =
                finding.marker != noIndex ? sheet.markers[finding.marker].at : mark.cells.front();
            mark.place = QRectF(cell.x, cell.y, 1, 1);
        }
        m_marks.push_back(std::move(mark));
    }
    // Errors come first, and should be drawn on top.
    std::ranges::reverse(m_marks);
    emit changed();
}

QRectF FindingMarks::badgeOf(const Mark& mark) const {
    return {m_view.fromScene(mark.place.topRight()) - QPointF(7, 11), QSizeF(18, 18)};
}

void FindingMarks::paint(QPainter& painter) const {
    const Theme& theme = Theme::of(&m_view);
    const QRectF visible = m_view.visibleScene().adjusted(-1, -1, 1, 1);
    for (const Mark& mark : m_marks) {
        const QColor colour = withAlpha(mark.isError ? theme.error : theme.warning, 80);
        for (const Cell cell : mark.cells) {
            if (visible.contains(centreOf(cell))) {
                painter.fillRect(m_view.fromScene(QRectF(cell.x, cell.y, 1, 1)), colour);
            }
        }
    }
    for (const Mark& mark : m_marks) {
        paintBadge(painter, badgeOf(mark), mark.isError, theme);
    }
}

QString FindingMarks::messagesAt(QPointF point) const {
    const QPointF at = m_view.toScene(point);
    const Cell cell{qFloor(at.x()), qFloor(at.y())};
    QStringList messages;
    for (const Mark& mark : m_marks) {
        if (badgeOf(mark).contains(point) || mark.place.contains(at) ||
            std::ranges::contains(mark.cells, cell)) {
            messages.prepend(mark.message);
        }
    }
    return messages.join('\n');
}

} // namespace dungeon::editor
