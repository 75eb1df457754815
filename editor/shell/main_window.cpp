#include "shell/main_window.h"

#include "shell/features.h"
#include "shell/style.h"
#include "shell/workspace.h"
#include "widgets/theme.h"
#include "widgets/toast.h"

#include <QStatusBar>

namespace dungeon::editor {

MainWindow::MainWindow(Session& session, QSettings& settings, const QString& /*dataFolder*/)
    : m_session(session), m_settings(settings), m_commands(*this), m_workspace(new Workspace),
      m_hint(new QLabel), m_toast(new Toast(this)) {
    applyTheme(Theme::dark());
    setCentralWidget(m_workspace);
    m_hint->setTextFormat(Qt::PlainText);
    statusBar()->addWidget(m_hint, 1);
    addFeatures(*this);
    m_workspace->arrange({});
    resize(1366, 740);
}

QAction* MainWindow::addCommand(const Command& command, std::function<void()> run) {
    QAction* action = m_commands.add(command, std::move(run));
    if (command.onToolBar) {
        m_workspace->addButton(action);
    }
    return action;
}

QDockWidget* MainWindow::addDock(const QString& id, const QString& title, QWidget* content,
                                 Side side) {
    return m_workspace->addDock(id, title, content, side);
}

void MainWindow::addPage(const QString& id, const QString& title, const QString& iconName,
                         QWidget* content) {
    const auto key = static_cast<Qt::Key>(Qt::Key_1 + m_workspace->pageCount());
    QAction* tab =
        addCommand({"page." + id, title, Menu::View, iconName, {Qt::CTRL | key}}, [this, content] {
            bringForward(content);
            content->setFocus();
        });
    m_workspace->addPage(tab, content);
}

void MainWindow::addStatusWidget(QWidget* widget) {
    statusBar()->addPermanentWidget(widget);
}

void MainWindow::bringForward(QWidget* content) {
    m_workspace->bringForward(content);
}

void MainWindow::showHint(const QString& text) {
    m_hint->setText(text);
}

void MainWindow::showToast(const QString& text) {
    m_toast->announce(text, false);
}

void MainWindow::showProblem(const QString& text) {
    m_toast->announce(text, true);
}

} // namespace dungeon::editor
