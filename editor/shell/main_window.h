#pragma once

#include "document/session.h"
#include "shell/commands.h"
#include "shell/files/files.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace dungeon::editor {

class StartPage;
class Toast;
class Workspace;

/// Wiring only: it lends features their places, and knows none of them.
class MainWindow : public QMainWindow, public Workbench {
    Q_OBJECT

public:
    /// Recovery copies are kept in `dataFolder`.
    MainWindow(Session& session, QSettings& settings, const QString& dataFolder);
    ~MainWindow() override;

    Files& files() { return m_files; }
    const Commands& commands() const { return m_commands; }
    /// Hands them to the feature that takes them, or else opens the first as a library.
    void take(const QStringList& paths);

    Document& document() override { return m_session.document; }
    Selection& selection() override { return m_session.selection; }
    LiveAudit& audit() override { return m_session.audit; }
    QSettings& settings() override { return m_settings; }
    QWidget* dialogParent() override { return this; }
    bool hasLibrary() const override;
    QAction* addCommand(const Command& command, std::function<void()> run) override;
    void addDock(const QString& id, const QString& title, QWidget* content, Side side) override;
    void addPage(const QString& id, const QString& title, const QString& iconName,
                 QWidget* content) override;
    void addStatusWidget(QWidget* widget) override;
    void addFileTaker(std::function<bool(const QStringList&)> take) override;
    void bringForward(QWidget* content) override;
    void showHint(const QString& text) override;
    void showToast(const QString& text) override;
    void showProblem(const QString& text) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void showLibrary(bool open);
    void showTitle();

    Session& m_session;
    QSettings& m_settings;
    Commands m_commands;
    Files m_files;
    QStackedWidget* m_screens;
    StartPage* m_startPage;
    Workspace* m_workspace;
    QLabel* m_hint;
    Toast* m_toast;
    std::vector<std::function<bool(const QStringList&)>> m_takers;
};

} // namespace dungeon::editor
