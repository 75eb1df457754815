#pragma once

#include <QScrollArea>

class QHBoxLayout;
class QVBoxLayout;

namespace dungeon::editor {

class Files;

/// What shows while no library is open: a new one, the samples, and recent files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(Files& files);

    /// Beside New Library and Open.
    void addButton(QAction* action);

private:
    void listRecent();

    Files& m_files;
    QHBoxLayout* m_buttons = nullptr;
    QVBoxLayout* m_recent;
};

} // namespace dungeon::editor
