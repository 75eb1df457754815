#include "preview/replay_view.h"

#include "widgets/controls.h"
#include "widgets/placard.h"
#include "widgets/room_painter.h"

#include <QPainter>

namespace dungeon::editor {

ReplayView::ReplayView() {
    setObjectName("replayView");
    setAccessibleName("Replay of the search");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setZoomRange(0.0005, 12, 16, 64);
    setFont(smallFont(font()));
}

void ReplayView::setReplay(std::shared_ptr<const Replay> replay) {
    m_replay = std::move(replay);
    m_step = 0;
    if (m_replay) {
        fit(false);
    }
    update();
}

void ReplayView::setStep(int step) {
    m_step = step;
    if (!isFitted() && m_replay && step < m_replay->steps()) {
        ensureVisible(rectOf(m_replay->at(step).box));
    }
    update();
}

/// With a margin for the rooms that are tried round the edge.
QRectF ReplayView::contentRect() const {
    return m_replay ? rectOf(m_replay->bounds().grown(
                          m_replay->map().empty() ? 5 : 1 + m_replay->trace().padding.value_or(0)))
                    : QRectF();
}

void ReplayView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::of(this).canvas);
    if (m_replay && m_step < m_replay->steps()) {
        painter.setTransform(sceneTransform());
        paintRooms(painter);
        paintTry(painter);
    }
}

void ReplayView::paintRooms(QPainter& painter) const {
    const Theme& theme = Theme::of(this);
    const Try& attempt = m_replay->at(m_step);
    const bool kept = attempt.outcome == Try::Outcome::Kept;
    // A rolled room is all floor, which would be hard to see with no wall round it.
    const bool isRolled = m_replay->trace().padding && attempt.room == noIndex;
    const auto shown = [&](Tint tint) {
        tint.floor = isRolled ? tint.wall : tint.floor;
        tint.door = theme.door.rgb();
        return tint;
    };
    const Tint plain = shown(Tint::plain(theme));
    const Tint hit = shown(Tint::of(theme.warning, theme));
    CellRaster raster(painter, visibleScene() & rectOf(m_replay->bounds().united(attempt.box)),
                      m_replay->library(), theme);
    if (m_step == m_replay->steps() - 1) {
        for (const Box& corridor : m_replay->corridors()) {
            raster.fill(corridor, theme.door.rgb());
        }
    }
    for (const int step : m_replay->standing(m_step)) {
        raster.stamp(*m_replay->sprite(step), m_replay->at(step).box.topLeft(),
                     step == attempt.hit ? hit : plain);
    }
    if (const Sprite* sprite = m_replay->sprite(m_step)) {
        raster.stamp(*sprite, attempt.box.topLeft(),
                     shown(Tint::of(kept ? theme.good : theme.error, theme)));
    }
    raster.paint();
    if (!m_replay->map().empty()) {
        painter.setPen(QPen(theme.dimText, 0));
        painter.drawRect(rectOf(m_replay->map()));
    }
}

void ReplayView::paintTry(QPainter& painter) const {
    const Theme& theme = Theme::of(this);
    const Try& attempt = m_replay->at(m_step);
    const bool kept = attempt.outcome == Try::Outcome::Kept;
    const QColor colour = kept ? theme.good : theme.error;
    const double pixel = 1 / zoom();
    const QRectF box = rectOf(attempt.box).adjusted(-2 * pixel, -2 * pixel, 2 * pixel, 2 * pixel);
    const QRectF padded = rectOf(attempt.box.grown(m_replay->trace().padding.value_or(0)));
    const QRectF around = box | padded;
    bool captionAbove = true;
    if (padded != rectOf(attempt.box)) {
        painter.fillRect(padded, QBrush(withAlpha(colour, 40)));
        painter.setPen(QPen(colour, pixel, Qt::DashLine));
        painter.drawRect(padded);
    }
    if (attempt.hit != noIndex) {
        const QRectF hit = rectOf(m_replay->at(attempt.hit).box);
        captionAbove = hit.center().y() >= box.center().y();
        painter.setPen(QPen(theme.warning, 2 * pixel));
        painter.drawRect(hit);
        painter.fillRect(hit & padded, QBrush(withAlpha(theme.warning, 90)));
        Placard{"warning", "in the way", theme.warning}.paint(
            painter,
            QPointF(hit.center().x(),
                    captionAbove ? hit.bottom() + 9 * pixel : hit.top() - 9 * pixel),
            theme);
    }
    painter.setPen(QPen(colour, 2 * pixel, kept ? Qt::SolidLine : Qt::DotLine));
    painter.drawRect(box);
    Placard{kept ? "check" : "close", verdictOf(attempt), colour}.paint(
        painter,
        QPointF(box.center().x(),
                captionAbove ? around.top() - 9 * pixel : around.bottom() + 9 * pixel),
        theme);
}

QString ReplayView::verdictOf(const Try& attempt) const {
    switch (attempt.outcome) {
    case Try::Outcome::Kept:
        return "kept";
    case Try::Outcome::Removed:
        return "taken back";
    case Try::Outcome::NoDoorFacesBack:
        return "no answer";
    case Try::Outcome::Overlaps:
        return "overlaps";
    case Try::Outcome::TooClose:
        return "too close";
    case Try::Outcome::OutOfBounds:
        return "out of bounds";
    case Try::Outcome::BlocksDoor:
        return "blocks a door";
    case Try::Outcome::BreaksRule:
        return "breaks a rule";
    }
    return {};
}

} // namespace dungeon::editor
