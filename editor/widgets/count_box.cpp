#include "widgets/count_box.h"

#include <dungeon/maxima.h>

#include <QLineEdit>
#include <QRegularExpression>
#include <QToolTip>

#include <algorithm>

namespace dungeon::editor {

CountBox::CountBox(Count allowed) : m_allowed(allowed), m_openEnded(allowed.max == unlimited) {
    m_allowed.max = std::min(allowed.max, maxima::roomsInFloor);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QAbstractSpinBox::editingFinished, this, &CountBox::readText);
}

void CountBox::setEmptyText(const QString& text) {
    lineEdit()->setPlaceholderText(text);
}

void CountBox::setValue(std::optional<Count> value) {
    if (value != m_value) {
        m_value = value;
        showValue();
    }
}

void CountBox::stepBy(int steps) {
    readText();
    if (!m_value) {
        choose(Count{m_allowed.min, m_allowed.min});
    } else if (steps < 0 && m_value->min <= m_allowed.min &&
               !lineEdit()->placeholderText().isEmpty()) {
        choose(std::nullopt);
    } else {
        const auto moved = [&](int end) {
            return end == unlimited ? end
                                    : static_cast<int>(std::clamp<qint64>(
                                          qint64{end} + steps, m_allowed.min, m_allowed.max));
        };
        choose(Count{moved(m_value->min), moved(m_value->max)});
    }
}

QSize CountBox::sizeHint() const {
    return QAbstractSpinBox::sizeHint().expandedTo(
        {fontMetrics().horizontalAdvance(QString("%1 to %2").arg(888).arg(888)) + 12, 0});
}

QAbstractSpinBox::StepEnabled CountBox::stepEnabled() const {
    return m_value ? StepUpEnabled | StepDownEnabled : StepEnabled(StepUpEnabled);
}

void CountBox::readText() {
    // A number; then a dash, two dots or a word, and another number; or else a tail.
    static const QRegularExpression pattern(
        "^(\\d+)(?:(?:\\s*(?:\\p{Pd}|\\.\\.)\\s*|\\s+\\p{L}+\\s+)(\\d+)|\\s*(\\D+))?$");
    const QString typed = text().trimmed();
    if (typed == valueText()) {
        return;
    }
    if (typed.isEmpty() && !lineEdit()->placeholderText().isEmpty()) {
        choose(std::nullopt);
        return;
    }
    const QRegularExpressionMatch match = pattern.match(typed);
    const QString tail = match.captured(3);
    const bool open = tail == u"+" || typed.compare(QString("%1 or more").arg(match.captured(1)),
                                                    Qt::CaseInsensitive) == 0;
    if (!match.hasMatch() || open != !tail.isEmpty() || (open && !m_openEnded)) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           m_openEnded ? "Type a number such as 12, a range such as 8-12, or 3+."
                                       : "Type a number such as 12, or a range such as 8-12.",
                           this);
        showValue();
        return;
    }
    const auto number = [&](int group) {
        return static_cast<int>(
            std::clamp<double>(match.captured(group).toDouble(), m_allowed.min, m_allowed.max));
    };
    const int first = number(1);
    const int second = match.captured(2).isEmpty() ? first : number(2);
    choose(Count{std::min(first, second), open ? unlimited : std::max(first, second)});
}

void CountBox::choose(std::optional<Count> value) {
    const bool changed = value != m_value;
    m_value = value;
    showValue();
    if (changed) {
        emit edited();
    }
}

QString CountBox::valueText() const {
    if (!m_value) {
        return {};
    }
    if (m_value->max == unlimited) {
        return QString("%1 or more").arg(m_value->min);
    }
    return m_value->max == m_value->min ? QString::number(m_value->min)
                                        : QString("%1 to %2").arg(m_value->min).arg(m_value->max);
}

void CountBox::showValue() {
    lineEdit()->setText(valueText());
    update();
}

} // namespace dungeon::editor
