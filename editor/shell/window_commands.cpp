#include "shell/window_commands.h"

#include "shell/command_palette.h"
#include "shell/commands.h"
#include "shell/files/files.h"
#include "shell/files/samples.h"
#include "shell/style.h"
#include "shell/workspace.h"
#include "widgets/pan_zoom_view.h"
#include "widgets/theme.h"
#include "widgets/tooltips.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QMessageBox>
#include <QUndoStack>

namespace dungeon::editor {
namespace {

Command always(Command command) {
    command.needsLibrary = false;
    return command;
}

void addFileMenus(const Commands& commands, Files& files) {
    QMenu* recent = commands.menu(Menu::File)->addMenu("Open &Recent");
    const auto list = [recent, &files] {
        recent->clear();
        for (const QString& file : files.recent().list()) {
            recent->addAction(withoutMnemonics(QDir::toNativeSeparators(file)), &files,
                              [&files, file] { files.open(file); });
        }
        recent->setEnabled(!recent->isEmpty());
    };
    QObject::connect(commands.menu(Menu::File), &QMenu::aboutToShow, recent, list);
    QMenu* samples = commands.menu(Menu::File)->addMenu("Open Sa&mple");
    for (const QString& name : sampleNames()) {
        samples->addAction(name, &files, [&files, name] { files.openSample(name); });
    }
}

void addHistory(Workbench& bench, Workspace& workspace) {
    QUndoStack* stack = &bench.document().undoStack();
    QAction* undo =
        bench.addCommand({"edit.undo", "&Undo", Menu::Edit, "undo", {Qt::CTRL | Qt::Key_Z}},
                         [stack] { stack->undo(); });
    QAction* redo = bench.addCommand({"edit.redo",
                                      "&Redo",
                                      Menu::Edit,
                                      "redo",
                                      {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                                     [stack] { stack->redo(); });
    const auto follow = [=] {
        undo->setEnabled(stack->canUndo());
        redo->setEnabled(stack->canRedo());
        undo->setText(QString("&Undo %1").arg(withoutMnemonics(stack->undoText())).trimmed());
        redo->setText(QString("&Redo %1").arg(withoutMnemonics(stack->redoText())).trimmed());
        undo->setToolTip(actionTip(*undo, {}));
        redo->setToolTip(actionTip(*redo, {}));
    };
    QObject::connect(stack, &QUndoStack::indexChanged, undo, follow);
    follow();
    workspace.addButton(undo, Workspace::End::Left);
    workspace.addButton(redo, Workspace::End::Left);
}

/// The view with the focus, or else the one on the current page.
PanZoomView* viewToZoom(const Workspace& workspace) {
    if (auto* focused = qobject_cast<PanZoomView*>(workspace.focusWidget())) {
        return focused;
    }
    const QList<PanZoomView*> views = workspace.currentPage()->findChildren<PanZoomView*>() +
                                      workspace.findChildren<PanZoomView*>();
    const auto found = std::ranges::find_if(views, &QWidget::isVisible);
    return found == views.end() ? nullptr : *found;
}

void addZoom(Workbench& bench, Workspace& workspace) {
    const auto add = [&](const Command& command, void (*run)(PanZoomView&)) {
        bench.addCommand(command, [&workspace, run] {
            if (PanZoomView* view = viewToZoom(workspace)) {
                run(*view);
            }
        });
    };
    add({"view.zoomIn",
         "Zoom &In",
         Menu::View,
         "zoom-in",
         {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
         {},
         nullptr,
         true},
        [](PanZoomView& view) { view.zoomBy(1.25); });
    add({"view.zoomOut", "Zoom &Out", Menu::View, "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
        [](PanZoomView& view) { view.zoomBy(0.8); });
    add({"view.actualSize", "&Normal Size", Menu::View, {}, {Qt::CTRL | Qt::Key_0}},
        [](PanZoomView& view) { view.resetZoom(); });
    add({"view.fit", "&Fit in View", Menu::View, "fit", {Qt::CTRL | Qt::Key_Slash}},
        [](PanZoomView& view) { view.fit(); });
}

} // namespace

void addFileCommands(Workbench& bench, const Commands& commands, Files& files,
                     Workspace& workspace) {
    bench.addCommand(
        always({"file.new", "&New Library", Menu::File, "new", {Qt::CTRL | Qt::Key_N}}),
        [&files] { files.create(); });
    QAction* open = bench.addCommand(
        always({"file.open", "&Open…", Menu::File, "open", {Qt::CTRL | Qt::Key_O}}),
        [&files] { files.chooseAndOpen(); });
    addFileMenus(commands, files);
    QAction* save = bench.addCommand(
        {"file.save", "&Save", Menu::File, "save", {Qt::CTRL | Qt::Key_S}, {}, nullptr, true},
        [&files] { files.saver().start(); });
    bench.addCommand(
        {"file.saveAs", "Save &As…", Menu::File, {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [&files] { files.saver().saveAs(); });
    workspace.addButton(open, Workspace::End::Left);
    workspace.addButton(save, Workspace::End::Left);
    addHistory(bench, workspace);
}

void addClosingCommands(Workbench& bench, Files& files) {
    bench.addCommand({"file.close",
                      "&Close Library",
                      Menu::File,
                      "home",
                      {Qt::CTRL | Qt::Key_W},
                      {},
                      nullptr,
                      true},
                     [&files] { files.close(); });
    bench.addCommand(always({"file.quit", "&Quit", Menu::File, {}, {Qt::CTRL | Qt::Key_Q}}),
                     [&bench] { bench.dialogParent()->close(); });
}

void addViewCommands(Workbench& bench, const Commands& commands, Workspace& workspace) {
    addZoom(bench, workspace);
    commands.menu(Menu::View)->addSeparator();
    for (QDockWidget* dock : workspace.findChildren<QDockWidget*>()) {
        bench.addCommand({"panel." + dock->objectName(),
                          QString("%1 Panel").arg(dock->windowTitle()), Menu::View},
                         [&workspace, dock] { workspace.focusPanel(dock->widget()); });
    }
    bench.addCommand({"view.nextPanel", "Ne&xt Panel", Menu::View, {}, {Qt::Key_F6}},
                     [&workspace] { workspace.focusNextPanel(); });
    bench.addCommand({"view.hidePanels",
                      "&Hide or Show Panels",
                      Menu::View,
                      {},
                      {Qt::Key_Tab},
                      {},
                      workspace.currentPage()->focusProxy()},
                     [&workspace] { workspace.toggleDocks(); });
    bench.addCommand({"view.resetPanels", "&Reset Panels", Menu::View},
                     [&workspace] { workspace.resetLayout(); });
    bench.addToggle(always({.id = "view.light",
                            .text = "&Light Theme",
                            .menu = Menu::View,
                            .icon = "theme",
                            .startsGroup = true}),
                    false, [](bool on) { applyTheme(on ? Theme::light() : Theme::dark()); });
    bench.addToggle(always({"view.glide", "Gli&de the Camera", Menu::View}), true,
                    [](bool on) { QApplication::setEffectEnabled(Qt::UI_General, on); });
}

void addHelpCommands(Workbench& bench, const Commands& commands) {
    auto* palette = new CommandPalette(bench, commands);
    bench.addCommand(
        always({.id = "help.commands",
                .text = "&Commands and Keys…",
                .menu = Menu::Help,
                .icon = "search",
                .keys = {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::Key_F1},
                .help = "Find any command, room or recipe by name.",
                .onToolBar = true}),
        [palette] { palette->open(); });
    bench.addCommand(always({"help.about", "&About", Menu::Help, "info"}), [&bench] {
        QMessageBox::about(bench.dialogParent(), "About",
                           QString("<b>Dungeon Editor %1</b><p>Under the MIT licence. "
                                   "Built with Qt %2.")
                               .arg(QApplication::applicationVersion(), qVersion()));
    });
}

} // namespace dungeon::editor
