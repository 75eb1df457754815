#include "preview/sweep/histogram.h"

#include "document/text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace dungeon::editor {

Histogram::Histogram(Spread spread) : m_spread(std::move(spread)) {
    setObjectName("histogram." + qt(nameOf(m_spread.measure)));
    setAccessibleName(title());
    setAccessibleDescription(QString("From %1 to %2; median %3")
                                 .arg(m_spread.min)
                                 .arg(m_spread.max)
                                 .arg(m_spread.median));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

QString Histogram::title() const {
    const std::array<QString, allMeasures.size()> titles{
        "Rooms", "Width, cells", "Height, cells", "Depth",   "Main path",
        "Loops", "Dead ends",    "Search steps",  "Time, µs"};
    return titles[static_cast<std::size_t>(m_spread.measure)];
}

/// Empty unless a bar is pointed at.
QString Histogram::caption() const {
    const int index = m_hovered == noIndex && hasFocus() ? m_chosen : m_hovered;
    if (index == noIndex) {
        return {};
    }
    const Bar& bar = m_spread.bars[index];
    const QString values = qt(describe(bar.values));
    return bar.floors == 1 ? QString("%1: one floor").arg(values)
                           : QString("%1: %L2 floors").arg(values).arg(bar.floors);
}

QRectF Histogram::columnOf(int bar) const {
    const QRectF plot = QRectF(rect()).adjusted(8, 28, -8, -22);
    const auto bars = static_cast<double>(m_spread.bars.size());
    const double width = std::min(plot.width() / bars, 36.0);
    return {plot.center().x() + (bar - bars / 2) * width, plot.top(), width, plot.height()};
}

int Histogram::barAt(QPointF point) const {
    for (int bar = 0; bar < std::ssize(m_spread.bars); ++bar) {
        if (m_spread.bars[bar].floors > 0 && columnOf(bar).adjusted(0, 0, 0, 20).contains(point)) {
            return bar;
        }
    }
    return noIndex;
}

void Histogram::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.border);
    painter.setBrush(theme.field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);

    const QRect inside = rect().adjusted(8, 5, -8, -4);
    painter.setPen(theme.text);
    painter.drawText(inside, Qt::AlignTop, title());
    painter.setFont(smallFont(font()));
    painter.setPen(theme.dimText);
    painter.drawText(inside.adjusted(0, 1, 0, 0), Qt::AlignTop | Qt::AlignRight,
                     QString("median %L1").arg(m_spread.median));
    if (m_spread.bars.empty()) {
        return;
    }
    const int last = static_cast<int>(m_spread.bars.size()) - 1;
    if (const QString pointed = caption(); !pointed.isEmpty() || m_spread.min == m_spread.max) {
        painter.drawText(inside, Qt::AlignBottom | Qt::AlignHCenter,
                         pointed.isEmpty() ? QString("always %L1").arg(m_spread.min) : pointed);
    } else {
        const double inset = last < 8 ? columnOf(0).width() / 2 - 4 : 0;
        const QRectF axis(QPointF(columnOf(0).left() + inset, inside.top()),
                          QPointF(columnOf(last).right() - inset, inside.bottom() + 1));
        painter.drawText(axis, Qt::AlignBottom | Qt::AlignLeft, locale().toString(m_spread.min));
        painter.drawText(axis, Qt::AlignBottom | Qt::AlignRight, locale().toString(m_spread.max));
    }
    const auto most = static_cast<double>(std::ranges::max(m_spread.bars, {}, &Bar::floors).floors);
    for (int bar = 0; bar <= last; ++bar) {
        QRectF box = columnOf(bar).adjusted(0.5, 0, -0.5, 0);
        if (bar == m_hovered || (bar == m_chosen && hasFocus())) {
            painter.fillRect(box, theme.raised);
        }
        if (const auto floors = static_cast<double>(m_spread.bars[bar].floors); floors > 0) {
            box.setTop(box.bottom() - std::max(box.height() * floors / most, 2.0));
            painter.fillRect(box, bar == m_chosen && hasFocus() ? theme.accent : theme.series[0]);
        }
    }
}

void Histogram::mouseMoveEvent(QMouseEvent* event) {
    m_hovered = barAt(event->position());
    setCursor(m_hovered == noIndex ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void Histogram::mousePressEvent(QMouseEvent* event) {
    if (const int bar = barAt(event->position()); bar != noIndex) {
        choose(bar);
    }
}

void Histogram::leaveEvent(QEvent*) {
    m_hovered = noIndex;
    update();
}

void Histogram::keyPressEvent(QKeyEvent* event) {
    const int way = arrowOf(*event).value_or(QPoint()).x();
    if (way == 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    for (int bar = m_chosen + way; bar >= 0 && bar < std::ssize(m_spread.bars); bar += way) {
        if (m_spread.bars[bar].floors > 0) {
            choose(bar);
            return;
        }
    }
}

void Histogram::choose(int bar) {
    m_chosen = bar;
    update();
    emit seedChosen(m_spread.bars[bar].seed);
}

} // namespace dungeon::editor
