#pragma once

#include <QWidget>

class QLabel;
class QListWidget;
class QTimer;

namespace dungeon::editor {

class Ghosts;
class Workbench;

/// Under the canvas: each way that the room may be placed or, while a door is selected, each room
/// that could attach there.
class RoomStrip : public QWidget {
    Q_OBJECT

public:
    RoomStrip(Workbench& bench, Ghosts& ghosts);

signals:
    /// The designer chose a ghost, and will want to see all of it.
    void ghostChosen();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showOrientations();
    void showGhosts();

    Workbench& m_bench;
    Ghosts& m_ghosts;
    QLabel* m_caption;
    QListWidget* m_list;
    QTimer* m_later;
};

} // namespace dungeon::editor
