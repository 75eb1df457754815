#pragma once

#include <QWidget>

class QVariantAnimation;

namespace dungeon::editor {

/// A camera over a plane. The wheel zooms at the pointer; the middle button or Space drags; a tap
/// on Space fits. Subclasses paint, and get the mouse events that are not part of a pan.
/// The window's zoom commands act on whichever of these has the focus.
class PanZoomView : public QWidget {
    Q_OBJECT

public:
    PanZoomView();

    /// Pixels to one unit of the scene.
    double zoom() const { return m_zoom; }
    QTransform sceneTransform() const;
    QPointF toScene(QPointF point) const { return (point - m_origin) / m_zoom; }
    QPointF fromScene(QPointF point) const { return point * m_zoom + m_origin; }
    QRectF fromScene(const QRectF& rect) const;
    QRectF visibleScene() const;

    /// Frames `contentRect()`, and again on each resize until the user pans or zooms.
    void fit(bool glide = true);
    /// True from `fit` until the user pans or zooms.
    bool isFitted() const { return m_fitted; }
    void zoomBy(double factor);
    void resetZoom();
    void panBy(QPointF pixels);
    /// Glides there if it is not in view.
    void ensureVisible(const QRectF& scene);

protected:
    virtual QRectF contentRect() const = 0;
    /// `natural` is what "actual size" means. Fitting never goes closer than `closestFit`.
    void setZoomRange(double least, double natural, double closestFit, double most);
    /// Stops a resize from fitting again.
    void holdStill() { m_fitted = false; }
    void moveCamera(QPointF centre, double zoom, bool glide);

    bool event(QEvent* event) override;

private:
    void setCamera(QPointF origin, double zoom);
    void zoomAt(QPointF point, double factor);
    bool handleMouse(QMouseEvent& event);
    bool handleSpace(const QKeyEvent& event);
    void showPanCursor();

    QPointF m_origin;
    double m_zoom = 16;
    double m_leastZoom = 0.01;
    double m_naturalZoom = 16;
    double m_closestFit = 32;
    double m_mostZoom = 128;
    bool m_fitted = true;
    bool m_spaceHeld = false;
    bool m_spaceUsed = false;
    std::optional<QPointF> m_panFrom;
    std::optional<QCursor> m_ownCursor;
    QVariantAnimation* m_glide;
};

} // namespace dungeon::editor
