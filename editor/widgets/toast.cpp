#include "widgets/toast.h"

#include "widgets/icons.h"

#include <QPainter>

namespace dungeon::editor {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(38, 10, 14, 10);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::announce(const QString& text, bool isProblem) {
    m_isProblem = isProblem;
    setText(text);
    const int wide =
        std::min({fontMetrics().horizontalAdvance(text) + 60, 560, parentWidget()->width() - 32});
    resize(wide, heightForWidth(wide));
    move(std::max(16, parentWidget()->width() - wide - 88), 14); // The bars are empty there.
    raise();
    show();
    update();
    const int readingTime = 50 * static_cast<int>(text.size());
    m_timer.start((isProblem ? 5000 : 2000) + readingTime);
}

void Toast::paintEvent(QPaintEvent* event) {
    const Theme& theme = Theme::of(this);
    const QColor colour = m_isProblem ? theme.error : theme.accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour);
    painter.setBrush(theme.raised);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    paintIcon(painter, m_isProblem ? "error" : "check", QRect(12, (height() - 18) / 2, 18, 18),
              colour);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace dungeon::editor
