#include "recipes/pick_box.h"

#include "document/text.h"
#include "edits/library_edits.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QStylePainter>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace dungeon::editor {
namespace {

std::vector<std::string> choicesIn(const QMimeData& dropped,
                                   const std::vector<PickBox::Choice>& choices) {
    std::vector<std::string> values;
    for (const QString& line : dropped.text().split(u'\n')) {
        if (std::string value = line.trimmed().toStdString();
            std::ranges::contains(choices, value, &PickBox::Choice::value)) {
            values.push_back(std::move(value));
        }
    }
    return values;
}

} // namespace

/// Typing filters the list, the arrow keys move in it, Enter ticks and Esc closes.
class PickBox::Popup : public QFrame {
public:
    explicit Popup(PickBox& box)
        : QFrame(&box, Qt::Popup), m_box(box), m_search(new QLineEdit), m_list(new QTreeWidget) {
        setObjectName("pickPopup");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        const Theme& theme = Theme::of(&box);
        QPalette colours = box.palette();
        colours.setColor(QPalette::Highlight, mixed(theme.field, theme.accent, 0.25F));
        colours.setColor(QPalette::HighlightedText, theme.text);
        m_list->setPalette(colours);
        setBackgroundRole(QPalette::Mid);
        setAutoFillBackground(true);
        m_search->setPlaceholderText("Search; Enter ticks, Esc closes");
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setFrameShape(NoFrame);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        fill();
        m_list->resizeColumnToContents(1);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(2, 2, 2, 2);
        layout->setSpacing(2);
        layout->addWidget(m_search);
        layout->addWidget(m_list);
        connect(m_search, &QLineEdit::textChanged, this, &Popup::filter);
        connect(m_list, &QTreeWidget::itemPressed, this, &Popup::toggle);
        m_search->setFocus();
        filter({});
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QTreeWidgetItem* current = m_list->currentItem();
        const int way = arrowOf(*event).value_or(QPoint()).y();
        if (current != nullptr && isEnter(*event)) {
            toggle(current);
            m_search->selectAll();
        } else if (current != nullptr && way != 0) {
            QTreeWidgetItem* next =
                way < 0 ? m_list->itemAbove(current) : m_list->itemBelow(current);
            m_list->setCurrentItem(next != nullptr ? next : current);
        } else {
            QFrame::keyPressEvent(event);
        }
    }

private:
    void fill() {
        std::vector<Choice> choices = m_box.m_choices();
        for (const std::string& value : m_box.m_picked) {
            if (!std::ranges::contains(choices, value, &Choice::value)) {
                choices.insert(choices.begin(), {value, "warning", "matches nothing"});
            }
        }
        for (const Choice& choice : choices) {
            auto* item = new QTreeWidgetItem(m_list, {qt(choice.value), choice.note});
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            item->setIcon(0, icon(choice.icon, &Theme::dimText));
            item->setForeground(1, palette().placeholderText());
            item->setCheckState(0, std::ranges::contains(m_box.m_picked, choice.value)
                                       ? Qt::Checked
                                       : Qt::Unchecked);
        }
    }

    /// Of the rows that match, the one with the shortest name is the one that was being typed.
    void filter(const QString& text) {
        QTreeWidgetItem* best = nullptr;
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setHidden(!item->text(0).contains(text.trimmed(), Qt::CaseInsensitive));
            if (!item->isHidden() &&
                (best == nullptr ||
                 (!text.isEmpty() && item->text(0).size() < best->text(0).size()))) {
                best = item;
            }
        }
        m_list->setCurrentItem(best);
    }

    void toggle(QTreeWidgetItem* item) {
        const bool wanted = item->checkState(0) == Qt::Unchecked;
        item->setCheckState(0, wanted ? Qt::Checked : Qt::Unchecked);
        m_box.pick(item->text(0).toStdString(), wanted);
        emit m_box.edited();
    }

    PickBox& m_box;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

PickBox::PickBox(const QString& emptyText, std::function<std::vector<Choice>()> choices)
    : m_choices(std::move(choices)) {
    setPlaceholderText(emptyText);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setAcceptDrops(true);
}

void PickBox::setPicked(const std::vector<std::string>& picked) {
    m_picked = picked;
    setAccessibleDescription(listed(m_picked));
    update();
}

void PickBox::pick(const std::string& value, bool wanted) {
    std::erase(m_picked, value);
    if (wanted) {
        m_picked.push_back(value);
    }
    update();
}

void PickBox::showPopup() {
    auto* popup = new Popup(*this);
    const QRect screenRect = screen()->availableGeometry();
    QRect place(mapToGlobal(rect().bottomLeft()), QSize(std::max(width(), 300), 300));
    if (place.bottom() > screenRect.bottom()) {
        place.moveBottom(mapToGlobal(QPoint()).y());
    }
    place.moveRight(std::min(place.right(), screenRect.right()));
    popup->setGeometry(place);
    popup->show();
}

void PickBox::paintEvent(QPaintEvent*) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const QRect field =
        style()
            ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
            .adjusted(2, 0, 0, 0);
    painter.setPen(palette().color(m_picked.empty() ? QPalette::PlaceholderText : QPalette::Text));
    painter.drawText(
        field, Qt::AlignVCenter | Qt::TextSingleLine,
        fontMetrics().elidedText(m_picked.empty() ? placeholderText() : listed(m_picked),
                                 Qt::ElideRight, field.width()));
}

void PickBox::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!choicesIn(*event->mimeData(), m_choices()).empty());
}

void PickBox::dropEvent(QDropEvent* event) {
    for (const std::string& value : choicesIn(*event->mimeData(), m_choices())) {
        pick(value, true);
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit edited();
}

std::vector<PickBox::Choice> selectorChoices(const Library& library) {
    const auto counted = [](auto count, const QString& one, const QString& many) {
        return count == 1 ? one : many.arg(count);
    };
    std::vector<PickBox::Choice> choices;
    for (const auto& [tag, rooms] : namesOf(library, NameKind::Tag)) {
        choices.push_back({"tag:" + tag, "tag", counted(rooms, "1 room", "%1 rooms")});
    }
    for (const Room& room : library.rooms) {
        choices.push_back(
            {room.id, "room",
             room.isDraft() ? "draft" : counted(room.doors.size(), "1 door", "%1 doors")});
    }
    return choices;
}

Selectors selectorsIn(const QMimeData& dropped, const Library& library) {
    return choicesIn(dropped, selectorChoices(library));
}

QString listed(const std::vector<std::string>& names) {
    QStringList texts;
    for (const std::string& name : names) {
        texts << qt(name);
    }
    return texts.join(", ");
}

} // namespace dungeon::editor
