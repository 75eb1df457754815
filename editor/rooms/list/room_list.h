#pragma once

#include "rooms/list/room_list_view.h"

class QLineEdit;
class QMenu;
class QStackedWidget;
class QToolButton;

namespace dungeon::editor {

class Workbench;

/// The Rooms panel, and the commands that add, copy, order and remove rooms.
class RoomList : public QWidget {
    Q_OBJECT

public:
    explicit RoomList(Workbench& bench);

    QSize sizeHint() const override { return {290, 340}; }
    RoomListView& view() const { return *m_view; }
    QAction* newRoomAction() const { return m_newRoom; }
    QAction* renameAction() const { return m_rename; }

    /// These act on the selected rooms.
    void copy() const;
    void duplicate();
    void remove();
    /// After the current room, unless `at` says where.
    void insert(const QString& text, Library from, int at = noIndex);

private:
    void addCommands();
    void moveTo(int before);
    void stepRoom(int by);
    void fillFilterMenu(QMenu& menu);
    void setFilter(const RoomFilter& filter);
    void showListOrWhyNot();

    Workbench& m_bench;
    RoomListModel* m_model;
    RoomListView* m_view;
    QLineEdit* m_search;
    QToolButton* m_filterButton;
    QStackedWidget* m_stack;
    QAction* m_newRoom = nullptr;
    QAction* m_rename = nullptr;
};

} // namespace dungeon::editor
