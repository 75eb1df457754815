#include "rooms/canvas/room_canvas.h"

#include "rooms/canvas/ghosts.h"
#include "rooms/tools/overlay.h"
#include "widgets/controls.h"
#include "widgets/room_painter.h"
#include "widgets/tooltips.h"

#include <dungeon/maxima.h>

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <QVariantAnimation>
#include <QtMath>

namespace dungeon::editor {
namespace {

bool holdsShift(const QInputEvent* event) {
    return event->modifiers().testFlag(Qt::ShiftModifier);
}

} // namespace

RoomCanvas::RoomCanvas(Drawing& drawing, const LiveAudit& audit, const Ghosts& ghosts)
    : m_drawing(drawing), m_ghosts(ghosts), m_marks(audit, drawing, *this),
      m_flash(new QVariantAnimation(this)) {
    setObjectName("roomCanvas");
    setAccessibleName("Room canvas");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setZoomRange(0.25, 24, 32, 96);
    m_flash->setDuration(900);
    m_flash->setStartValue(1.0);
    m_flash->setEndValue(0.0);

    const auto repaint = [this] { update(); };
    connect(m_flash, &QVariantAnimation::valueChanged, this, repaint);
    connect(&m_marks, &FindingMarks::changed, this, repaint);
    connect(&ghosts, &Ghosts::changed, this, repaint);
    connect(&ghosts, &Ghosts::shownChanged, this, repaint);
    connect(&drawing.selection(), &Selection::itemsChanged, this, repaint);
    connect(&drawing.selection(), &Selection::roomChanged, this, &RoomCanvas::frameRoom);
    connect(&drawing, &Drawing::travelled, this, [this] {
        const QRectF room = contentRect();
        if (isFitted() || (!room.isEmpty() && !visibleScene().intersects(room))) {
            fit(false);
        }
    });
    connect(&drawing, &Drawing::changed, this, [this] {
        m_cells.reset();
        update();
    });
    connect(&drawing, &Drawing::interrupted, this, &RoomCanvas::abandon);
}

/// An undo or a redo that leads back to a room finds it as it was left.
void RoomCanvas::frameRoom() {
    m_pointer.reset();
    if (isFitted()) {
        m_cameras.erase(m_framedRoom);
    } else {
        m_cameras[m_framedRoom] = {visibleScene().center(), zoom()};
    }
    const Room* room = m_drawing.selection().currentRoom();
    m_framedRoom = room != nullptr ? room->id : "";
    const auto left = m_cameras.find(m_framedRoom);
    if (m_drawing.isTravelling() && left != m_cameras.end()) {
        holdStill();
        moveCamera(left->second.centre, left->second.zoom, false);
    } else {
        fit(false);
    }
}

void RoomCanvas::setTool(Tool* tool) {
    if (tool != m_tool) {
        abandon();
    }
    m_tool = tool;
    emit hintChanged(tool->hint());
    update();
}

void RoomCanvas::setGridShown(bool shown) {
    m_gridShown = shown;
    update();
}

void RoomCanvas::setArtShown(bool shown) {
    m_artShown = shown;
    m_cells.reset();
    update();
}

std::optional<Cell> RoomCanvas::pointedCell() const {
    return m_pointer ? std::optional(m_pointer->cell) : std::nullopt;
}

void RoomCanvas::pointAt(const std::vector<Cell>& cells) {
    Box box;
    for (const Cell cell : cells) {
        box = box.united(Box::of(cell + m_drawing.origin(), {1, 1}));
    }
    for (const int door : m_drawing.selection().doors()) {
        box = box.united(doorBox(m_drawing.sheet().doors[door]));
    }
    m_flashed = rectOf(box.empty() ? m_drawing.sheet().footprint() : box);
    ensureVisible(m_flashed);
    m_flash->stop();
    m_flash->start();
}

void RoomCanvas::keepInView(const QRectF& scene) {
    if (!visibleScene().contains(scene.united(rectOf(m_drawing.sheet().footprint())))) {
        m_alsoInView = scene;
        fit();
        m_alsoInView = {};
    }
}

QRectF RoomCanvas::contentRect() const {
    const Box box = m_drawing.sheet().footprint();
    return box.empty() ? QRectF() : rectOf(box.grown(1)).united(m_alsoInView);
}

bool RoomCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTip(m_marks.messagesAt(help->pos())), this);
        return true;
    }
    if (event->type() == QEvent::Leave && !m_dragging && !m_byKeyboard) {
        m_pointer.reset();
        update();
    } else if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        emit hintChanged(m_tool->hint());
    } else if (event->type() == QEvent::FocusOut) {
        release();
    } else if (event->type() == QEvent::PaletteChange) {
        m_cells.reset();
    }
    return PanZoomView::event(event);
}

void RoomCanvas::point(QPointF scene, bool shift) {
    Cell cell{qFloor(scene.x()), qFloor(scene.y())};
    // No room reaches farther, and the cells on the way would take long to list.
    const auto keepNear = [&cell](const Box& box) {
        const Box reach = box.grown(maxima::roomSide);
        cell = {std::clamp(cell.x, reach.left, reach.right),
                std::clamp(cell.y, reach.top, reach.bottom)};
    };
    if (const Box room = m_drawing.base().footprint(); !room.empty()) {
        keepNear(room);
    }
    if (m_dragging || m_tool->isHalfDone()) {
        keepNear(Box::of(m_pressedAt, {1, 1}));
    }
    m_pointer = Pointer{scene, cell, m_dragging && m_pointer->erases, shift};
    if (m_dragging) {
        m_tool->drag(*m_pointer);
    }
    update();
}

void RoomCanvas::press(bool erases) {
    holdStill();
    m_pointer->erases = erases;
    m_pressedAt = m_pointer->cell;
    m_dragging = true;
    m_drawing.begin();
    m_tool->press(*m_pointer);
}

void RoomCanvas::release() {
    if (std::exchange(m_dragging, false)) {
        m_tool->release(*m_pointer);
        m_drawing.end();
        update();
    }
}

void RoomCanvas::abandon() {
    if (std::exchange(m_dragging, false)) {
        m_drawing.cancel();
    }
    if (m_tool != nullptr) {
        m_tool->reset();
    }
    update();
}

void RoomCanvas::mousePressEvent(QMouseEvent* event) {
    const bool erases = event->button() == Qt::RightButton;
    if (m_dragging) {
        abandon();
    } else if (erases || event->button() == Qt::LeftButton) {
        m_byKeyboard = false;
        point(toScene(event->position()), holdsShift(event));
        if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            emit kindPicked(m_drawing.sheet().at(m_pointer->cell));
        } else {
            press(erases);
        }
    }
}

void RoomCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_dragging || !m_byKeyboard) {
        m_byKeyboard = false;
        point(toScene(event->position()), holdsShift(event));
    }
}

void RoomCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    release();
}

void RoomCanvas::moveCursor(Cell by, bool drags) {
    if (!m_pointer) {
        point(visibleScene().center(), false);
        by = drags ? by : Cell{};
    }
    m_byKeyboard = true;
    if (drags && !m_dragging) {
        point(centreOf(m_pointer->cell), false);
        press(false);
    }
    const Cell cell = m_pointer->cell + by;
    point(centreOf(cell), false);
    ensureVisible(QRectF(cell.x, cell.y, 1, 1));
    emit hintChanged("Arrows: move the cursor  ·  Enter: click  ·  Shift+arrows: drag");
}

void RoomCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key() == Qt::Key_Enter ? Qt::Key_Return : event->key();
    if (const std::optional<QPoint> by = arrowOf(*event); by && (!m_dragging || m_byKeyboard)) {
        moveCursor({by->x(), by->y()}, holdsShift(event));
    } else if (m_dragging) {
        if (key == Qt::Key_Escape) {
            abandon();
        } else if (key == Qt::Key_Shift && !m_byKeyboard) {
            point(m_pointer->at, true);
        }
    } else if (key == Qt::Key_Return && m_byKeyboard && m_pointer) {
        m_pointer->shift = holdsShift(event);
        press(false);
        release();
    } else if (!m_tool->key(key, holdsShift(event))) {
        if (key == Qt::Key_Escape) {
            m_drawing.selection().setItems({});
        } else {
            event->ignore();
        }
    }
    update();
}

void RoomCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && m_dragging) {
        if (m_byKeyboard) {
            release();
        } else {
            point(m_pointer->at, false);
        }
    }
}

void RoomCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::of(this).canvas);
    if (m_drawing.selection().currentRoom() == nullptr) {
        return;
    }
    paintContents(painter);
    painter.setTransform(sceneTransform());
    const Note note = m_tool->paint(painter, Theme::of(this), m_pointer ? &*m_pointer : nullptr);
    if (m_byKeyboard && m_pointer && hasFocus()) {
        paintFrame(painter, QRectF(m_pointer->cell.x, m_pointer->cell.y, 1, 1),
                   Theme::of(this).text);
    }
    painter.resetTransform();
    m_marks.paint(painter);
    paintCaptions(painter, note);
}

void RoomCanvas::paintContents(QPainter& painter) {
    const Theme& theme = Theme::of(this);
    const Selection& selection = m_drawing.selection();
    const Room& room = *selection.currentRoom();
    if (!m_cells) {
        m_cells.emplace(m_drawing.library(), room, theme, m_artShown);
    }
    const QTransform inRoom =
        sceneTransform().translate(m_drawing.origin().x, m_drawing.origin().y);
    painter.setTransform(inRoom);
    m_cells->paint(painter, inRoom.inverted().mapRect(QRectF(rect())));
    painter.resetTransform();
    paintGrid(painter);
    painter.setTransform(inRoom);
    m_ghosts.paint(painter, theme, m_artShown);
    paintDoorsAndMarkers(painter, room, theme);
    for (const int door : selection.doors()) {
        paintFrame(painter, rectOf(doorBox(room.doors[door])), theme.accent);
    }
    for (const int marker : selection.markers()) {
        paintFrame(painter, rectOf(Box::of(room.markers[marker].at, {1, 1})), theme.accent);
    }
    if (m_flash->state() == QAbstractAnimation::Running) {
        const double left = m_flash->currentValue().toDouble();
        const double spread = 24 * left * left / zoom();
        painter.setTransform(sceneTransform());
        paintFrame(painter, m_flashed.adjusted(-spread, -spread, spread, spread),
                   withAlpha(theme.text, qRound(255 * left)));
    }
}

void RoomCanvas::paintGrid(QPainter& painter) const {
    if (!m_gridShown || zoom() < 6) {
        return;
    }
    const QColor colour = Theme::of(this).grid;
    const QRect cells = visibleScene().toAlignedRect();
    for (int x = cells.left(); x <= cells.right(); ++x) {
        painter.fillRect(qRound(fromScene(QPointF(x, 0)).x()), 0, 1, height(), colour);
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        painter.fillRect(0, qRound(fromScene(QPointF(0, y)).y()), width(), 1, colour);
    }
}

void RoomCanvas::paintCaptions(QPainter& painter, const Note& note) const {
    const Theme& theme = Theme::of(this);
    const Room& room = *m_drawing.selection().currentRoom();
    const Box box = m_drawing.sheet().footprint();
    const auto paintCentred = [&](const QString& text, int y) {
        const int left = (width() - fontMetrics().horizontalAdvance(text)) / 2 - 7;
        paintPill(painter, QPointF(left, y), text, theme.accent, theme);
    };
    if (box.empty()) {
        if (!m_dragging && !m_tool->isHalfDone()) {
            paintCentred("Draw the room's floor here. Walls come by themselves.",
                         height() / 2 - 12);
        }
        return;
    }
    if (room.doors.empty() && !m_dragging) {
        paintCentred("Now press D, and click a wall to add a door.", height() - 32);
    }
    QString title = qt(room.id) + "   " + sizeText(box.size());
    if (m_pointer) {
        const Cell cell = m_pointer->cell - m_drawing.origin();
        title += QString("   %1, %2").arg(cell.x).arg(cell.y);
    }
    paintPill(painter, {6, 6}, title, theme.dimText, theme);
    if (m_pointer && !note.text.isEmpty()) {
        paintPill(painter, fromScene(m_pointer->at) + QPointF(16, 18),
                  note.isRefusal ? QString("Not here: %1").arg(note.text) : note.text,
                  note.isRefusal ? theme.error : theme.text, theme);
    }
}

} // namespace dungeon::editor
