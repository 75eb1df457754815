#pragma once

#include "widgets/workbench.h"

#include <QMainWindow>

#include <map>

class QActionGroup;
class QStackedWidget;

namespace dungeon::editor {

/// What shows while a library is open: the tool bar, the pages, and the docks around them.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    enum class End : std::uint8_t { Left, Right };

    Workspace();

    void addDock(const QString& id, const QString& title, QWidget* content, Workbench::Side side);
    void addPage(QAction* tab, QWidget* content);
    void addButton(QAction* action, End end);
    void bringForward(QWidget* content);
    /// Brings it forward, and gives it the keyboard.
    void focusPanel(QWidget* content);
    void focusNextPanel();
    void showFirstPage();
    QWidget* currentPage() const;
    int pageCount() const;

    /// Call once every dock is in. `saved` is an earlier `layoutToSave`, or empty.
    void arrange(const QByteArray& saved);
    QByteArray layoutToSave() const;
    void resetLayout();
    /// Hides every dock, or brings back those that it hid.
    void toggleDocks();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void sizeDocks();
    void trimTitles();

    QToolBar* m_toolBar;
    QAction* m_startOfTabs;
    QAction* m_endOfTabs;
    QActionGroup* m_tabs;
    QStackedWidget* m_pages;
    std::map<Workbench::Side, QList<QDockWidget*>> m_docks;
    QByteArray m_firstLayout;
    QByteArray m_savedLayout;
    QByteArray m_layoutBeforeHiding;
    bool m_sized = false;
};

} // namespace dungeon::editor
