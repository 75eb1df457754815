#pragma once

#include "widgets/workbench.h"

#include <QString>

#include <map>
#include <vector>

class QMainWindow;
class QMenu;

namespace dungeon::editor {

/// Makes the edit that is still being typed into a field of the window, if there is one.
void commitTyping(const QWidget& window);

/// Every command of a window, and the menus that offer them.
class Commands {
public:
    struct Entry {
        Command command;
        QAction* action;
    };

    explicit Commands(QMainWindow& window);

    QAction* add(const Command& command, std::function<void()> run);
    const std::vector<Entry>& entries() const { return m_entries; }
    QMenu* menu(Menu which) const { return m_menus.at(which); }
    /// Hides the commands that need a library, and the menus that are left empty.
    void setLibraryOpen(bool open);

private:
    QMainWindow& m_window;
    std::map<Menu, QMenu*> m_menus;
    std::vector<Entry> m_entries;
};

} // namespace dungeon::editor
