#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace dungeon::editor {

class Files;

/// What shows while no library is open: a new one, the samples, and recent files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(Files& files);

private:
    void listRecent();

    Files& m_files;
    QVBoxLayout* m_recent;
};

} // namespace dungeon::editor
