#include "preview/floor_view.h"

#include "document/text.h"
#include "edits/indices.h"
#include "widgets/controls.h"
#include "widgets/room_painter.h"
#include "widgets/tooltips.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <set>

namespace dungeon::editor {

FloorView::FloorView() {
    setObjectName("floorView");
    setAccessibleName("Floor");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setZoomRange(0.0005, 12, 16, 64);
    setFont(smallFont(font()));
}

void FloorView::setScene(std::shared_ptr<const FloorScene> scene) {
    const auto before = std::exchange(m_scene, std::move(scene));
    const bool sameRecipe = before && m_scene && before->recipe().id == m_scene->recipe().id;
    if (!sameRecipe || before->floor().rooms != m_scene->floor().rooms) {
        m_band.reset();
        setHovered(noIndex);
        setPicked({});
    }
    const bool pinned = sameRecipe && !m_scene->recipe().pins.empty();
    // Pinned rooms should keep still, so the view then only widens, until every floor fits.
    m_span = pinned ? m_span | floorRect() : floorRect();
    if (!sameRecipe || (pinned ? isFitted() && !visibleScene().contains(floorRect())
                               : isFitted() || !visibleScene().intersects(m_span))) {
        fit(false);
    }
    restyle();
}

void FloorView::setFloorStyle(const FloorStyle& style) {
    m_style = style;
    restyle();
}

void FloorView::setOutdated(bool outdated) {
    m_outdated = outdated;
    update();
}

void FloorView::restyle() {
    m_painter.reset();
    if (m_scene && !m_scene->floor().rooms.empty()) {
        m_painter.emplace(m_scene, m_style, Theme::of(this));
    }
    update();
}

void FloorView::setPicked(std::vector<int> rooms) {
    m_picked = std::move(rooms);
    update();
}

QPointF FloorView::origin() const {
    return QPointF(m_scene->floor().origin.x, m_scene->floor().origin.y);
}

QPoint FloorView::placeOf(int room) const {
    return fromScene(m_scene->middleOf(room) - origin()).toPoint();
}

QRectF FloorView::contentRect() const {
    return m_span;
}

QRectF FloorView::floorRect() const {
    if (!m_scene) {
        return {};
    }
    // A little more below, for the legend.
    const QRectF box = rectOf(m_scene->bounds()).translated(-origin());
    return box.adjusted(0, 0, 0, box.height() / 25);
}

int FloorView::roomAt(QPointF point) const {
    if (!m_painter) {
        return noIndex;
    }
    const QPointF cell = toScene(point) + origin();
    return m_scene->roomAt({qFloor(cell.x()), qFloor(cell.y())});
}

QString FloorView::describe(int room) const {
    const Floor& floor = m_scene->floor();
    const PlacedRoom& placed = floor.rooms[room];
    QStringList parts{placed.isRolled() ? "rolled, " + sizeText(placed.size)
                                        : qt(m_scene->templateOf(room).id)};
    if (placed.node != noIndex) {
        parts << QString("node %1").arg(qt(m_scene->recipe().graph()->nodes[placed.node].id));
    }
    for (const std::string& tag : m_scene->templateOf(room).tags) {
        parts << QString("tag %1").arg(qt(tag));
    }
    if (!m_scene->failure()) {
        parts << (room == 0 ? "the start" : QString("depth %1").arg(placed.depth));
        if (placed.onMainPath && room != 0) {
            parts << (room == floor.goal ? "the goal" : "on the main path");
        }
    }
    if (placed.orientation.mirror) {
        parts << "mirrored";
    }
    if (placed.orientation.turn != 0) {
        parts << QString("turned %1°").arg(placed.orientation.turn);
    }
    for (const Key& key : floor.keys) {
        if (key.room == room) {
            parts << QString("holds the key “%1”").arg(qt(key.name));
        }
    }
    if (std::ranges::binary_search(m_scene->pinnedRooms(), room)) {
        parts << "pinned";
    }
    return parts.join(" · ");
}

void FloorView::setHovered(int room) {
    if (std::exchange(m_hovered, room) != room) {
        update();
        emit pointedAt(room == noIndex ? QString() : describe(room));
    }
}

bool FloorView::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        const int room = roomAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           room == noIndex ? QString() : plainTip(describe(room)), this);
        return true;
    }
    if (event->type() == QEvent::PaletteChange) {
        restyle();
    } else if (event->type() == QEvent::Leave) {
        setHovered(noIndex);
    }
    return PanZoomView::event(event);
}

void FloorView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    painter.fillRect(rect(), theme.canvas);
    if (m_painter) {
        const QRectF visible = visibleScene().translated(origin());
        painter.setTransform(sceneTransform().translate(-origin().x(), -origin().y()));
        m_painter->paintCells(painter, visible);
        paintPicked(painter, visible);
        m_painter->paintOverlays(painter, visible);
        painter.setTransform({});
        paintLegend(painter);
    }
    if (m_band) {
        painter.setPen(QPen(theme.accent, 1, Qt::DashLine));
        painter.setBrush(withAlpha(theme.accent, 30));
        painter.drawRect(m_band->normalized());
    }
    if (m_outdated) {
        painter.fillRect(rect(), withAlpha(theme.canvas, 200));
        painter.setFont(QApplication::font());
        painter.setPen(theme.text);
        painter.drawText(rect(), Qt::AlignCenter, "Solving…");
    }
}

void FloorView::paintPicked(QPainter& painter, const QRectF& visible) const {
    const Theme& theme = Theme::of(this);
    const std::vector<PlacedRoom>& rooms = m_scene->floor().rooms;
    QList<QRectF> boxes;
    for (const int room : m_picked) {
        if (const QRectF box = rectOf(rooms[room].box()); visible.intersects(box)) {
            boxes << box;
        }
    }
    painter.setPen(QPen(theme.accent, boxes.size() > 200 ? 0 : 2 / zoom()));
    painter.setBrush(withAlpha(theme.accent, 50));
    painter.drawRects(boxes);
    if (m_hovered != noIndex) {
        painter.setPen(QPen(theme.text, 1.5 / zoom()));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rectOf(rooms[m_hovered].box()));
    }
}

/// At the foot, with as many entries as fit on two lines.
void FloorView::paintLegend(QPainter& painter) const {
    const Theme& theme = Theme::of(this);
    const int lineHeight = fontMetrics().height() + 2;
    std::vector<std::pair<QPoint, FloorPainter::Swatch>> entries;
    QPoint at(8, 0);
    for (const FloorPainter::Swatch& swatch : m_painter->legend()) {
        const int length = fontMetrics().horizontalAdvance(swatch.name) + 20;
        if (at.x() + length + 8 > width() && at.y() > 0) {
            entries.push_back({at - QPoint(11, 0), {QStringLiteral("…"), Qt::transparent}});
            break;
        }
        at = at.x() + length + 8 > width() ? QPoint(8, lineHeight) : at;
        entries.emplace_back(at, swatch);
        at.rx() += length;
    }
    const int top = height() - at.y() - (entries.empty() ? 0 : lineHeight);
    painter.fillRect(rect().adjusted(0, top, 0, 0), withAlpha(theme.canvas, 220));
    painter.setPen(theme.dimText);
    for (const auto& [place, swatch] : entries) {
        painter.fillRect(place.x(), top + place.y() + lineHeight / 2 - 4, 8, 8, swatch.colour);
        painter.drawText(place.x() + 11, top + place.y() + 1 + fontMetrics().ascent(), swatch.name);
    }
}

void FloorView::mousePressEvent(QMouseEvent* event) {
    const int room = roomAt(event->position());
    const bool wasPicked = std::ranges::contains(m_picked, room);
    if (event->button() == Qt::RightButton && wasPicked) {
        return;
    }
    const bool adding = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    std::vector<int> rooms = adding ? m_picked : std::vector<int>{};
    if (room != noIndex && std::erase(rooms, room) == 0) {
        rooms.push_back(room);
    }
    setPicked(std::move(rooms));
    if (event->button() == Qt::LeftButton && m_painter) {
        m_band = QRectF(event->position(), event->position());
    }
}

void FloorView::mouseMoveEvent(QMouseEvent* event) {
    setHovered(roomAt(event->position()));
    if (m_band) {
        m_band->setBottomRight(event->position());
        update();
    }
}

void FloorView::mouseReleaseEvent(QMouseEvent*) {
    const QRectF band = std::exchange(m_band, std::nullopt).value_or(QRectF()).normalized();
    update();
    if (band.width() + band.height() < QApplication::startDragDistance()) {
        return;
    }
    std::vector<int> rooms = m_picked;
    const std::set before(std::from_range, m_picked);
    for (int room = 0; room < std::ssize(m_scene->floor().rooms); ++room) {
        if (band.contains(placeOf(room)) && !before.contains(room)) {
            rooms.push_back(room);
        }
    }
    setPicked(std::move(rooms));
}

void FloorView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int room = roomAt(event->position()); room != noIndex) {
        emit roomOpened(room);
    }
}

void FloorView::keyPressEvent(QKeyEvent* event) {
    const int count = m_scene ? static_cast<int>(m_scene->floor().rooms.size()) : 0;
    if (const auto way = arrowOf(*event); way && count > 0) {
        const int room =
            m_picked.empty() ? 0 : nearestToward(m_picked.back(), *way, count, [&](int index) {
                return m_scene->middleOf(index);
            });
        std::vector<int> rooms =
            event->modifiers().testFlag(Qt::ShiftModifier) ? m_picked : std::vector<int>{};
        std::erase(rooms, room);
        rooms.push_back(room);
        setPicked(std::move(rooms));
        setHovered(room);
        ensureVisible(rectOf(m_scene->floor().rooms[room].box()).translated(-origin()));
    } else if (event->matches(QKeySequence::SelectAll)) {
        setPicked(indicesFrom(0, count));
    } else if (event->key() == Qt::Key_Escape) {
        setPicked({});
    } else if (isEnter(*event) && !m_picked.empty()) {
        emit roomOpened(m_picked.back());
    } else {
        PanZoomView::keyPressEvent(event);
    }
}

} // namespace dungeon::editor
