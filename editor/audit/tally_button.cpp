#include "audit/tally_button.h"

#include "document/live_audit.h"
#include "widgets/icons.h"

#include <QPainter>

namespace dungeon::editor {
namespace {

constexpr int tallyBadgeWidth = 19;
constexpr int tallyGap = 10;

} // namespace

TallyButton::TallyButton(LiveAudit& audit) {
    setObjectName("tally");
    setToolTip("Show the findings");
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    connect(&audit, &LiveAudit::changed, this, [this, &audit] { count(audit); });
}

void TallyButton::count(const LiveAudit& audit) {
    const Tally counts = tally(audit.findings());
    m_parts.clear();
    if (counts.errors > 0) {
        m_parts.push_back({Severity::Error, counts.errors == 1
                                                ? "1 error"
                                                : QString("%L1 errors").arg(counts.errors)});
    }
    if (counts.warnings > 0) {
        m_parts.push_back({Severity::Warning, counts.warnings == 1
                                                  ? "1 warning"
                                                  : QString("%L1 warnings").arg(counts.warnings)});
    }
    if (counts.notes > 0) {
        m_parts.push_back({Severity::Note,
                           counts.notes == 1 ? "1 note" : QString("%L1 notes").arg(counts.notes)});
    }
    if (m_parts.empty() && !audit.library()->rooms.empty()) {
        m_parts.push_back({std::nullopt, "No findings"});
    }
    QStringList texts;
    for (const Part& part : m_parts) {
        texts << part.text;
    }
    setText(texts.join(", "));
}

QSize TallyButton::sizeHint() const {
    int width = 0;
    for (const Part& part : m_parts) {
        width += tallyBadgeWidth + fontMetrics().horizontalAdvance(part.text) + tallyGap;
    }
    return {width, fontMetrics().height() + 4};
}

void TallyButton::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    QRect rest = rect();
    for (const Part& part : m_parts) {
        const QRectF badge(rest.left() + 1, height() / 2.0 - 7, 14, 14);
        if (part.severity == Severity::Note) {
            paintIcon(painter, "info", badge, theme.dimText);
        } else if (part.severity) {
            paintBadge(painter, badge, part.severity == Severity::Error, theme);
        } else {
            paintIcon(painter, "check", badge, theme.good);
        }
        rest.setLeft(rest.left() + tallyBadgeWidth);
        painter.drawText(rest, Qt::AlignVCenter, part.text);
        rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(part.text) + tallyGap);
    }
}

} // namespace dungeon::editor
