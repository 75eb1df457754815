#include "shell/main_window.h"

#include "shell/banner.h"
#include "shell/features.h"
#include "shell/start_page.h"
#include "shell/style.h"
#include "shell/undo_keys.h"
#include "shell/window_commands.h"
#include "shell/workspace.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "widgets/toast.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace dungeon::editor {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto panelsKey = "window/panels";

QStringList droppedFiles(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow(Session& session, QSettings& settings, const QString& dataFolder)
    : m_session(session), m_settings(settings), m_commands(*this),
      m_files(*this, dataFolder + "/recovery"), m_screens(new QStackedWidget),
      m_startPage(new StartPage(m_files)), m_workspace(new Workspace), m_hint(new ElidedLabel),
      m_toast(new Toast(this)) {
    applyTheme(Theme::dark()); // Widgets measure themselves by the style. The saved theme follows.
    layOut();
    addFileCommands(*this, m_commands, m_files, *m_workspace);
    addFeatures(*this);
    shareUndoKeys(*this);
    addClosingCommands(*this, m_files);
    addViewCommands(*this, m_commands, *m_workspace);
    addHelpCommands(*this, m_commands);

    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        resize(QSize(1500, 920).boundedTo(screen()->availableSize() - QSize(0, 28)));
    }
    m_workspace->arrange(settings.value(panelsKey).toByteArray());
    connect(&session.document, &Document::changed, this, [this](const Change& change) {
        if (change.opened) {
            showLibrary(true);
        }
    });
    connect(&session.document, &Document::stateChanged, this, &MainWindow::showTitle);
    connect(&session.document, &Document::refused, this, &MainWindow::showProblem);
    connect(&m_files, &Files::closed, this, [this] { showLibrary(false); });
    showLibrary(false);
}

MainWindow::~MainWindow() {
    // Features call back into the window as they hide, so they go while it is still whole.
    m_session.document.disconnect(this);
    hide();
    delete takeCentralWidget();
}

void MainWindow::layOut() {
    m_screens->addWidget(m_startPage);
    m_screens->addWidget(m_workspace);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_files.recoveryBanner());
    layout->addWidget(m_files.diskBanner());
    layout->addWidget(m_screens, 1);
    setCentralWidget(content);
    m_hint->setObjectName("hint");
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(6, 0, 4, 0);
    statusBar()->addWidget(m_hint, 1);
    setWindowIcon(QIcon(":/icons/app.svg"));
    setAcceptDrops(true);
}

void MainWindow::showLibrary(bool open) {
    m_toast->hide();
    m_commands.setLibraryOpen(open);
    statusBar()->setVisible(open);
    // The panels are restored as they first show, and must find their final space.
    layout()->activate();
    m_screens->setCurrentIndex(open ? 1 : 0);
    if (open) {
        m_workspace->showFirstPage();
    } else {
        m_startPage->setFocus();
    }
    showTitle();
}

void MainWindow::showTitle() {
    const Document& open = m_session.document;
    QString name = open.file().isEmpty() ? open.name() : QFileInfo(open.file()).fileName();
    setWindowTitle(m_screens->currentIndex() == 0 ? "[*]" : name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(open.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayDiscard());
    m_settings.setValue(geometryKey, saveGeometry());
    m_settings.setValue(panelsKey, m_workspace->layoutToSave());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFiles(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Afterwards, so that a question does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, files = droppedFiles(*event)] { take(files); }, Qt::QueuedConnection);
}

void MainWindow::take(const QStringList& paths) {
    if (!paths.empty() &&
        std::ranges::none_of(m_takers, [&](const auto& taker) { return taker(paths); })) {
        m_files.open(paths.first());
    }
}

void MainWindow::addFileTaker(std::function<bool(const QStringList&)> take) {
    m_takers.push_back(std::move(take));
}

bool MainWindow::hasLibrary() const {
    return m_screens->currentIndex() != 0;
}

QAction* MainWindow::addCommand(const Command& command, std::function<void()> run) {
    QAction* action = m_commands.add(command, std::move(run));
    if (command.onToolBar) {
        m_workspace->addButton(action, Workspace::End::Right);
    }
    if (command.onStartPage) {
        m_startPage->addButton(action);
    }
    return action;
}

void MainWindow::addDock(const QString& id, const QString& title, QWidget* content, Side side) {
    m_workspace->addDock(id, title, content, side);
}

void MainWindow::addPage(const QString& id, const QString& title, const QString& iconName,
                         QWidget* content) {
    const auto key = static_cast<Qt::Key>(Qt::Key_1 + m_workspace->pageCount());
    QAction* tab = addCommand({"page." + id,
                               title,
                               Menu::View,
                               iconName,
                               {Qt::CTRL | key},
                               {},
                               nullptr,
                               key == Qt::Key_1},
                              [this, content] { m_workspace->focusPanel(content); });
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
