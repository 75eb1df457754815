#pragma once

#include "preview/floor_painter.h"
#include "widgets/pan_zoom_view.h"

namespace dungeon::editor {

/// Shows a floor, names the room under the pointer, and lets rooms be picked.
/// Its scene is in the pins' coordinates, so pinned rooms keep their place from floor to floor.
class FloorView : public PanZoomView {
    Q_OBJECT

public:
    FloorView();

    void setScene(std::shared_ptr<const FloorScene> scene);
    void setFloorStyle(const FloorStyle& style);
    /// Veils a floor that is being replaced.
    void setOutdated(bool outdated);

    /// Indices into `Floor::rooms`.
    const std::vector<int>& picked() const { return m_picked; }
    void setPicked(std::vector<int> rooms);
    /// Where the room's middle is in the widget.
    QPoint placeOf(int room) const;

signals:

    void roomOpened(int room);
    /// Plain text about the room under the pointer or the keyboard; empty if there is none.
    void pointedAt(const QString& description);

protected:
    QRectF contentRect() const override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF floorRect() const;
    QPointF origin() const;
    int roomAt(QPointF point) const;
    QString describe(int room) const;
    void setHovered(int room);
    void restyle();
    void paintPicked(QPainter& painter, const QRectF& visible) const;
    void paintLegend(QPainter& painter) const;

    std::shared_ptr<const FloorScene> m_scene;
    QRectF m_span; ///< Of this floor, and of all since its recipe has had pins.
    std::optional<FloorPainter> m_painter;
    FloorStyle m_style;
    bool m_outdated = false;
    int m_hovered = noIndex;
    std::vector<int> m_picked;
    std::optional<QRectF> m_band; ///< From where the drag began to where it is, in the widget.
};

} // namespace dungeon::editor
