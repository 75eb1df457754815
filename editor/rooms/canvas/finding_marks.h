#pragma once

#include "document/live_audit.h"
#include "rooms/model/drawing.h"

#include <QRectF>

class QPainter;

namespace dungeon::editor {

class PanZoomView;

/// The current room's findings, as badges where their causes are.
class FindingMarks : public QObject {
    Q_OBJECT

public:
    FindingMarks(const LiveAudit& audit, const Drawing& drawing, const PanZoomView& view);

    /// In the view's pixels.
    void paint(QPainter& painter) const;
    /// The messages of the badges, doors and cells at that pixel, one to a line.
    QString messagesAt(QPointF point) const;

signals:
    void changed();

private:
    struct Mark {
        bool isError = false;
        QString message;
        std::vector<Cell> cells;
        QRectF place; ///< On the plane. The badge sits on its top right corner.
    };

    void gather();
    QRectF badgeOf(const Mark& mark) const;

    const LiveAudit& m_audit;
    const Drawing& m_drawing;
    const PanZoomView& m_view;
    std::vector<Mark> m_marks;
};

} // namespace dungeon::editor
