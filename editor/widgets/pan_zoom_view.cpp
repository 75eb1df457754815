#include "widgets/pan_zoom_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QVariantAnimation>

#include <cmath>

namespace dungeon::editor {

PanZoomView::PanZoomView() : m_glide(new QVariantAnimation(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_glide->setDuration(150);
    m_glide->setEasingCurve(QEasingCurve::OutCubic);
    // A camera glides as a square: its corner is the origin and its side the zoom.
    connect(m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (m_glide->state() == QAbstractAnimation::Running) {
            setCamera(value.toRectF().topLeft(), value.toRectF().width());
        }
    });
}

QTransform PanZoomView::sceneTransform() const {
    return {m_zoom, 0, 0, m_zoom, m_origin.x(), m_origin.y()};
}

QRectF PanZoomView::fromScene(const QRectF& rect) const {
    return {fromScene(rect.topLeft()), rect.size() * m_zoom};
}

QRectF PanZoomView::visibleScene() const {
    return {toScene({0, 0}), QSizeF(size()) / m_zoom};
}

void PanZoomView::setZoomRange(double least, double natural, double closestFit, double most) {
    m_leastZoom = least;
    m_naturalZoom = natural;
    m_closestFit = closestFit;
    m_mostZoom = most;
}

void PanZoomView::fit(bool glide) {
    constexpr int margins = 32;
    const QRectF content = contentRect();
    double zoom = m_naturalZoom;
    if (!content.isEmpty()) {
        zoom = std::min((width() - margins) / content.width(),
                        (height() - margins) / content.height());
    }
    // Whole pixels keep cells the same size.
    zoom = std::clamp(zoom > 6 ? std::floor(zoom) : zoom, m_leastZoom, m_closestFit);
    moveCamera(content.center(), zoom, glide);
    m_fitted = true;
}

void PanZoomView::zoomBy(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void PanZoomView::resetZoom() {
    m_fitted = false;
    moveCamera(visibleScene().center(), m_naturalZoom, true);
}

void PanZoomView::panBy(QPointF pixels) {
    m_glide->stop();
    m_fitted = false;
    setCamera(m_origin + pixels, m_zoom);
}

void PanZoomView::ensureVisible(const QRectF& scene) {
    if (!visibleScene().contains(scene)) {
        m_fitted = false;
        moveCamera(scene.center(), m_zoom, true);
    }
}

void PanZoomView::moveCamera(QPointF centre, double zoom, bool glide) {
    m_glide->stop();
    const QPointF exact = QRectF(rect()).center() - centre * zoom;
    const QPointF origin(std::round(exact.x()), std::round(exact.y()));
    if (glide && isVisible() && QApplication::isEffectEnabled(Qt::UI_General)) {
        m_glide->setStartValue(QRectF(m_origin, QSizeF(m_zoom, m_zoom)));
        m_glide->setEndValue(QRectF(origin, QSizeF(zoom, zoom)));
        m_glide->start();
    } else {
        setCamera(origin, zoom);
    }
}

void PanZoomView::setCamera(QPointF origin, double zoom) {
    m_origin = origin;
    m_zoom = zoom;
    update();
}

void PanZoomView::zoomAt(QPointF point, double factor) {
    m_glide->stop();
    m_fitted = false;
    const double zoom = std::clamp(m_zoom * factor, m_leastZoom, m_mostZoom);
    setCamera(point - toScene(point) * zoom, zoom);
}

bool PanZoomView::event(QEvent* event) {
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        zoomAt(wheel->position(), std::pow(1.2, wheel->angleDelta().y() / 120.0));
        event->accept();
        return true;
    }
    if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        zoomAt(pinch->position(), 1 + pinch->value());
        return true;
    }
    if (auto* mouse = dynamic_cast<QMouseEvent*>(event); mouse != nullptr && handleMouse(*mouse)) {
        return true;
    }
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key != nullptr && handleSpace(*key)) {
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        m_spaceHeld = false;
        showPanCursor();
    } else if (event->type() == QEvent::Resize && m_fitted) {
        fit(false);
    }
    return QWidget::event(event);
}

bool PanZoomView::handleMouse(QMouseEvent& event) {
    if (m_panFrom) {
        panBy(event.position() - *m_panFrom);
        m_panFrom = event.position();
        if (event.buttons() == Qt::NoButton) {
            m_panFrom.reset();
        }
    } else if (event.button() != Qt::NoButton && event.buttons() == event.button() &&
               (event.button() == Qt::MiddleButton || m_spaceHeld)) {
        m_panFrom = event.position();
        m_spaceUsed = true;
    } else {
        return false;
    }
    showPanCursor();
    event.accept();
    return true;
}

bool PanZoomView::handleSpace(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Space || event.type() == QEvent::ShortcutOverride) {
        return false;
    }
    if (!event.isAutoRepeat()) {
        const bool wasHeld = std::exchange(m_spaceHeld, event.type() == QEvent::KeyPress);
        if (wasHeld && !m_spaceHeld && !m_spaceUsed) {
            fit();
        }
        m_spaceUsed = false;
        showPanCursor();
    }
    return true;
}

void PanZoomView::showPanCursor() {
    if (m_panFrom || m_spaceHeld) {
        m_ownCursor = m_ownCursor.value_or(cursor());
        setCursor(m_panFrom ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else if (m_ownCursor) {
        setCursor(*m_ownCursor);
        m_ownCursor.reset();
    }
}

} // namespace dungeon::editor
