#include "import/clue_list.h"

#include "document/text.h"
#include "widgets/tooltips.h"

namespace dungeon::editor {

using importing::Clue;

ClueList::ClueList(importing::Role role) : m_role(role) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(2);
    connect(this, &QListWidget::itemChanged, this, &ClueList::edited);
}

void ClueList::offer(const importing::Clues& possible, const std::vector<std::string>& chosen) {
    clear();
    for (const Clue& clue : importing::parseClues(chosen, m_role)) {
        if (clue.kind != Clue::Kind::None && itemOf(clue) == nullptr) {
            add(clue, true);
        }
    }
    const int chosenRows = count();
    for (const Clue& clue : possible) {
        if (itemOf(clue, chosenRows) == nullptr) {
            add(clue, false);
        }
    }
}

QListWidgetItem* ClueList::add(const Clue& clue, bool chosen) {
    QString text = clue.description();
    text[0] = text[0].toUpper();
    auto* item = new QListWidgetItem(text);
    item->setToolTip(plainTip(text));
    item->setData(Qt::UserRole, qt(clue.text()));
    item->setCheckState(chosen ? Qt::Checked : Qt::Unchecked);
    addItem(item);
    return item;
}

QListWidgetItem* ClueList::itemOf(const Clue& clue, int rows) const {
    const QString text = qt(clue.text());
    for (int row = 0; row < std::min(rows, count()); ++row) {
        if (importing::isSameName(item(row)->data(Qt::UserRole).toString(), text)) {
            return item(row);
        }
    }
    return nullptr;
}

std::vector<std::string> ClueList::chosen() const {
    std::vector<std::string> texts;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked) {
            texts.push_back(item(row)->data(Qt::UserRole).toString().toStdString());
        }
    }
    return texts.empty() ? std::vector{Clue{}.text()} : texts;
}

bool ClueList::isChosen(const Clue& clue) const {
    const QListWidgetItem* item = itemOf(clue);
    return item != nullptr && item->checkState() == Qt::Checked;
}

void ClueList::setChosen(const Clue& clue, bool chosen) {
    QListWidgetItem* item = itemOf(clue);
    item = item != nullptr ? item : add(clue, !chosen);
    item->setCheckState(chosen ? Qt::Checked : Qt::Unchecked);
    scrollToItem(item);
}

} // namespace dungeon::editor
