#include "audit/findings_list.h"

#include "document/text.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/tooltips.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace dungeon::editor {
namespace {

/// Measuring text is slow, so a longer list gives every row two lines.
constexpr std::size_t mostMeasuredRows = 60;

QString textOf(const Finding& finding) {
    const QString message = qt(finding.message);
    return finding.intended ? QString("Intended (%1): %2").arg(qt(*finding.intended), message)
                            : message;
}

QRect fixButtonIn(const QRect& row, const Finding& finding, const QFontMetrics& metrics) {
    if (finding.fixes.empty() || finding.intended) {
        return {};
    }
    const int width = std::min(metrics.horizontalAdvance(qt(finding.fixes.front().label)) + 36,
                               row.width() * 3 / 8);
    return {row.right() - 6 - width, row.top() + 3, width, metrics.height() + 7};
}

QRect messageIn(const QRect& row, const QRect& button) {
    return row.adjusted(30, 6, -8 - (button.isEmpty() ? 0 : button.width() + 6), -6);
}

} // namespace

class FindingsList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<Finding>& findings() const { return m_findings; }

    void set(std::vector<Finding> findings) {
        beginResetModel();
        m_findings = std::move(findings);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_findings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const Finding& finding = m_findings[index.row()];
        if (role == Qt::DisplayRole) {
            return textOf(finding);
        }
        if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) {
            QStringList lines{qt(nameOf(finding.severity)) + ": " + qt(finding.code),
                              textOf(finding)};
            lines.front().front() = lines.front().front().toUpper();
            for (const Fix& fix : finding.fixes) {
                lines << QString("Fix: %1").arg(qt(fix.label));
            }
            return role == Qt::ToolTipRole ? plainTip(lines.join(u'\n')) : lines.join(u'\n');
        }
        return {};
    }

private:
    std::vector<Finding> m_findings;
};

class FindingsList::Row : public QStyledItemDelegate {
public:
    explicit Row(FindingsList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Finding& finding = m_list.findings()[index.row()];
        const QRect row(0, 0, m_list.viewport()->width(), 1000);
        const QRect message = messageIn(row, fixButtonIn(row, finding, option.fontMetrics));
        const int height =
            m_list.uniformItemSizes()
                ? 2 * option.fontMetrics.lineSpacing()
                : option.fontMetrics.boundingRect(message, Qt::TextWordWrap, textOf(finding))
                      .height();
        return {1, height + 13};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const Finding& finding = m_list.findings()[index.row()];
        const QRect row = option.rect;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(row,
                              mixed(theme.field, theme.accent, m_list.hasFocus() ? 0.2F : 0.1F));
            painter->fillRect(QRect(row.topLeft(), QSize(3, row.height())), theme.accent);
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(row, theme.panel);
        }
        const QRectF badge(row.left() + 9, row.top() + 7, 15, 15);
        if (finding.intended || finding.isNote()) {
            paintIcon(*painter, finding.intended ? "check" : "info", badge, theme.dimText);
        } else {
            paintBadge(*painter, badge, finding.isError(), theme);
        }
        const QRect button = fixButtonIn(row, finding, option.fontMetrics);
        painter->setPen(finding.intended ? theme.dimText : theme.text);
        painter->drawText(messageIn(row, button), Qt::TextWordWrap, textOf(finding));
        if (!button.isEmpty()) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(theme.border);
            painter->setBrush(theme.raised);
            painter->drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            paintIcon(*painter, "fix", QRect(button.left() + 7, button.center().y() - 6, 14, 14),
                      theme.accent);
            const QRect label = button.adjusted(26, 0, -6, 0);
            painter->setPen(theme.text);
            painter->drawText(label, Qt::AlignVCenter | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(qt(finding.fixes.front().label),
                                                            Qt::ElideRight, label.width()));
        }
        painter->restore();
    }

private:
    FindingsList& m_list;
};

FindingsList::FindingsList() : m_model(new Model(this)) {
    setObjectName("findingsList");
    setAccessibleName("Findings");
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setWordWrap(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(m_model);
    setItemDelegate(new Row(*this));
}

const std::vector<Finding>& FindingsList::findings() const {
    return m_model->findings();
}

void FindingsList::setFindings(std::vector<Finding> findings) {
    if (findings == m_model->findings()) {
        return;
    }
    int row = std::min(currentIndex().row(), static_cast<int>(findings.size()) - 1);
    if (const Finding* was = current()) {
        const auto same = std::ranges::find(findings, was->message, &Finding::message);
        row = same == findings.end() ? row : static_cast<int>(same - findings.begin());
    }
    const int scrolled = verticalScrollBar()->value();
    m_pressedButton = noIndex;
    setUniformItemSizes(findings.size() > mostMeasuredRows);
    m_model->set(std::move(findings));
    setCurrentIndex(m_model->index(row));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

const Finding* FindingsList::current() const {
    return currentIndex().isValid() ? &findings()[currentIndex().row()] : nullptr;
}

void FindingsList::setEmptyText(const QString& text) {
    if (std::exchange(m_emptyText, text) != text) {
        viewport()->update();
    }
}

QRect FindingsList::fixButtonOf(int row) const {
    return fixButtonIn(visualRect(m_model->index(row)), findings()[row], fontMetrics());
}

int FindingsList::buttonAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    return index.isValid() && fixButtonOf(index.row()).contains(point) ? index.row() : noIndex;
}

void FindingsList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (findings().empty()) {
        QPainter painter(viewport());
        painter.setPen(Theme::of(this).dimText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

void FindingsList::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid()) {
        m_pressedButton = buttonAt(event->pos());
        emit visited();
    }
}

/// By the second click another finding's button lies there, which nobody meant to press.
void FindingsList::mouseDoubleClickEvent(QMouseEvent*) {
    m_pressedButton = noIndex;
}

void FindingsList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    if (const int row = std::exchange(m_pressedButton, noIndex);
        row != noIndex && row == buttonAt(event->pos())) {
        emit fixWanted();
    }
}

void FindingsList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    QListView::keyPressEvent(event);
    if (current() != nullptr && (currentIndex() != before || isEnter(*event))) {
        emit visited();
    }
}

} // namespace dungeon::editor
