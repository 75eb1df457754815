#pragma once

#include <QWidget>

class QLabel;

namespace dungeon::editor {

/// Stands where there is nothing to show: one sentence, and the button that fills the place.
class EmptyState : public QWidget {
public:
    EmptyState(const QString& iconName, const QString& sentence, QAction* action = nullptr);

    /// Shown as plain text.
    void setSentence(const QString& sentence);

private:
    QLabel* m_sentence;
};

} // namespace dungeon::editor
