#include "shell/commands.h"

#include "widgets/icons.h"
#include "widgets/tooltips.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

namespace dungeon::editor {

void commitTyping(const QWidget& window) {
    const QPointer<QWidget> field = window.focusWidget();
    if (field != nullptr && field->testAttribute(Qt::WA_InputMethodEnabled) &&
        !field->inherits("QAbstractItemView")) {
        // A field makes its edit when it loses the focus.
        field->clearFocus();
        if (field != nullptr && field->isVisible()) {
            field->setFocus();
        }
    }
}

Commands::Commands(QMainWindow& window) : m_window(window) {
    for (const auto& [which, title] : {std::pair{Menu::File, "&File"},
                                       {Menu::Edit, "&Edit"},
                                       {Menu::View, "&View"},
                                       {Menu::Room, "&Room"},
                                       {Menu::Tools, "&Tools"},
                                       {Menu::Recipe, "Re&cipe"},
                                       {Menu::Floor, "F&loor"},
                                       {Menu::Audit, "&Audit"},
                                       {Menu::Help, "&Help"}}) {
        m_menus[which] = window.menuBar()->addMenu(title);
    }
}

QAction* Commands::add(const Command& command, std::function<void()> run) {
    auto* action = new QAction(icon(command.icon), command.text, &m_window);
    action->setObjectName(command.id);
    action->setShortcuts(command.keys);
    action->setToolTip(actionTip(*action, command.help));
    if (command.scope != nullptr) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    }
    (command.scope != nullptr ? command.scope : &m_window)->addAction(action);
    QObject::connect(action, &QAction::triggered, &m_window,
                     [&window = m_window] { commitTyping(window); });
    if (run) {
        QObject::connect(action, &QAction::triggered, &m_window, std::move(run));
    }
    if (command.menu != Menu::None) {
        if (command.startsGroup) {
            menu(command.menu)->addSeparator();
        }
        menu(command.menu)->addAction(action);
    }
    m_entries.push_back({command, action});
    return action;
}

void Commands::setLibraryOpen(bool open) {
    for (const auto& [command, action] : m_entries) {
        action->setVisible(open || !command.needsLibrary);
    }
    for (const auto& [which, shown] : m_menus) {
        shown->menuAction()->setVisible(!shown->isEmpty());
    }
}

} // namespace dungeon::editor
