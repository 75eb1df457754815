#include "shell/workspace.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace dungeon::editor {

using Side = Workbench::Side;

Workspace::Workspace()
    : m_toolBar(addToolBar("Main")), m_tabs(new QActionGroup(this)), m_pages(new QStackedWidget) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCentralWidget(m_pages);

    m_toolBar->setObjectName("mainToolBar");
    m_toolBar->setMovable(false);
    m_startOfTabs = m_toolBar->addSeparator();
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_endOfTabs = m_toolBar->addWidget(spring);
}

void Workspace::addDock(const QString& id, const QString& title, QWidget* content, Side side) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(id);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    constexpr std::array areas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea,
                               Qt::BottomDockWidgetArea};
    addDockWidget(areas[static_cast<std::size_t>(side)], dock);
    QList<QDockWidget*>& others = m_docks[side];
    if (side != Side::Left && !others.isEmpty()) {
        tabifyDockWidget(others.last(), dock);
        others.first()->raise();
    }
    others.append(dock);
    connect(dock, &QDockWidget::visibilityChanged, this, &Workspace::trimTitles,
            Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Workspace::trimTitles,
            Qt::QueuedConnection);
}

/// A dock that is one of several tabs has its name on the tab, and needs no title bar as well.
void Workspace::trimTitles() {
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        const bool tabbed = std::ranges::any_of(
            tabifiedDockWidgets(dock), [](QDockWidget* other) { return !other->isHidden(); });
        if (QWidget* blank = dock->titleBarWidget(); tabbed != (blank != nullptr)) {
            dock->setTitleBarWidget(tabbed ? new QWidget(dock) : nullptr);
            delete blank;
        }
    }
}

void Workspace::addPage(QAction* tab, QWidget* content) {
    m_pages->addWidget(content);
    tab->setCheckable(true);
    tab->setChecked(m_pages->count() == 1);
    m_tabs->addAction(tab);
    m_toolBar->insertAction(m_endOfTabs, tab);
    qobject_cast<QToolButton*>(m_toolBar->widgetForAction(tab))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Workspace::addButton(QAction* action, End end) {
    m_toolBar->insertAction(end == End::Left ? m_startOfTabs : nullptr, action);
}

void Workspace::focusPanel(QWidget* content) {
    bringForward(content);
    QWidget* target = content;
    const auto takesKeys = [](const QWidget* widget) {
        const QWidget* real = widget->focusProxy() != nullptr ? widget->focusProxy() : widget;
        return real->isVisible() && real->isEnabled() && (real->focusPolicy() & Qt::TabFocus) != 0;
    };
    if (content->focusProxy() == nullptr && !takesKeys(content)) {
        const QList<QWidget*> inside = content->findChildren<QWidget*>();
        const auto found = std::ranges::find_if(inside, takesKeys);
        target = found == inside.end() ? content : *found;
    }
    target->setFocus(Qt::TabFocusReason);
}

void Workspace::focusNextPanel() {
    QList<QWidget*> panels{currentPage()};
    for (const auto& [side, docks] : m_docks) {
        for (const QDockWidget* dock : docks) {
            if (!dock->isHidden()) {
                panels.append(dock->widget());
            }
        }
    }
    const auto holdsFocus = [this](const QWidget* panel) {
        return panel->isAncestorOf(focusWidget());
    };
    const auto now = std::ranges::find_if(panels, holdsFocus) - panels.begin();
    focusPanel(panels.value(now + 1, panels.first()));
}

void Workspace::showFirstPage() {
    focusPanel(m_pages->widget(0));
}

void Workspace::bringForward(QWidget* content) {
    for (QWidget* widget = content; widget != nullptr; widget = widget->parentWidget()) {
        if (auto* dock = qobject_cast<QDockWidget*>(widget)) {
            dock->show();
            dock->raise();
        } else if (const int page = m_pages->indexOf(widget); page >= 0) {
            m_pages->setCurrentIndex(page);
            m_tabs->actions().at(page)->setChecked(true);
        }
    }
}

QWidget* Workspace::currentPage() const {
    return m_pages->currentWidget();
}

int Workspace::pageCount() const {
    return m_pages->count();
}

void Workspace::arrange(const QByteArray& saved) {
    m_firstLayout = saveState();
    m_savedLayout = saved;
}

QByteArray Workspace::layoutToSave() const {
    if (!m_sized) {
        return m_savedLayout;
    }
    return m_layoutBeforeHiding.isEmpty() ? saveState() : m_layoutBeforeHiding;
}

void Workspace::resetLayout() {
    m_layoutBeforeHiding.clear();
    restoreState(m_firstLayout);
    sizeDocks();
}

void Workspace::toggleDocks() {
    if (!m_layoutBeforeHiding.isEmpty()) {
        restoreState(std::exchange(m_layoutBeforeHiding, {}));
        return;
    }
    m_layoutBeforeHiding = saveState();
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->hide();
    }
}

void Workspace::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    // Not sooner, or the docks would be squeezed into a window that has no size yet.
    if (!std::exchange(m_sized, true) && !restoreState(m_savedLayout)) {
        sizeDocks();
    }
    trimTitles();
}

void Workspace::sizeDocks() {
    const auto share = [this](Side side, int size, Qt::Orientation orientation) {
        if (const QList<QDockWidget*>& docks = m_docks[side]; !docks.isEmpty()) {
            resizeDocks(docks, QList<int>(docks.size(), size), orientation);
        }
    };
    share(Side::Left, std::max(290, width() / 6), Qt::Horizontal);
    share(Side::Left, height() / 2, Qt::Vertical);
    share(Side::Right, width() * 3 / 10, Qt::Horizontal);
    share(Side::Bottom, height() / 4, Qt::Vertical);
}

} // namespace dungeon::editor
