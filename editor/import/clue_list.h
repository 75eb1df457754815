#pragma once

#include "import/candidates.h"

#include <QListWidget>

namespace dungeon::editor {

/// All that could stand for doors, or for walls, with a tick on what does.
class ClueList : public QListWidget {
    Q_OBJECT

public:
    explicit ClueList(importing::Role role);

    /// The chosen come first.
    void offer(const importing::Clues& possible, const std::vector<std::string>& chosen);
    /// As `ImportChoices` has them. Never empty.
    std::vector<std::string> chosen() const;
    bool isChosen(const importing::Clue& clue) const;
    void setChosen(const importing::Clue& clue, bool chosen);

signals:
    void edited();

private:
    /// Among the first so many rows.
    QListWidgetItem* itemOf(const importing::Clue& clue, int rows = unlimited) const;
    QListWidgetItem* add(const importing::Clue& clue, bool chosen);

    importing::Role m_role;
};

} // namespace dungeon::editor
