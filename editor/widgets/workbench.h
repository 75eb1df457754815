#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

#include <functional>

class QAction;
class QSettings;
class QWidget;

namespace dungeon::editor {

class Document;
class LiveAudit;
class Selection;

/// `None` is for a command that only the palette and a feature's own buttons offer.
enum class Menu : std::uint8_t { File, Edit, View, Room, Tools, Recipe, Floor, Audit, Help, None };

struct Command {
    QString id; ///< The action's object name, such as "floor.nextSeed".
    QString text;
    Menu menu = Menu::None;
    QString icon; ///< A file of resources/icons, less its ending.
    QList<QKeySequence> keys;
    QString help; ///< One sentence, for the tooltip.
    /// If set, the keys work only while the focus is in this widget.
    QWidget* scope = nullptr;
    bool startsGroup = false; ///< A separator goes before it in the menu.
    bool onToolBar = false;   ///< It also gets a button at the right of the window's tool bar.
    bool needsLibrary = true; ///< It is hidden while the start page shows.
    bool onStartPage = false; ///< It also gets a button there.
};

/// All that a feature knows of the window. A feature is one function, `void addX(Workbench&)`,
/// listed in shell/features.cpp. The window owns the widgets that it is given.
class Workbench {
public:
    /// `Left` docks are stacked. `Right` and `Bottom` docks are tabs, the first in front.
    enum class Side : std::uint8_t { Left, Right, Bottom };

    Workbench() = default;
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    virtual ~Workbench() = default;

    virtual Document& document() = 0;
    virtual Selection& selection() = 0;
    virtual LiveAudit& audit() = 0;
    virtual QSettings& settings() = 0;
    /// The parent for dialogs, and for objects that should live as long as the window.
    virtual QWidget* dialogParent() = 0;
    /// False while the start page shows.
    virtual bool hasLibrary() const = 0;

    /// Puts it in its menu and the command palette, with its keys in its tooltip.
    virtual QAction* addCommand(const Command& command, std::function<void()> run) = 0;
    /// A command that is on or off, and stays so from one run to the next. It calls `set` at once.
    QAction* addToggle(const Command& command, bool byDefault,
                       const std::function<void(bool)>& set);
    virtual void addDock(const QString& id, const QString& title, QWidget* content, Side side) = 0;
    /// A tab in the middle of the window. Ctrl+1, Ctrl+2 and so on show them.
    virtual void addPage(const QString& id, const QString& title, const QString& icon,
                         QWidget* content) = 0;
    virtual void addStatusWidget(QWidget* widget) = 0;
    /// It is offered the files that are dropped on the window, and says whether it took them.
    virtual void addFileTaker(std::function<bool(const QStringList& paths)> take) = 0;

    /// Brings forward the page or dock that holds this widget.
    virtual void bringForward(QWidget* content) = 0;
    /// The line at the foot of the window: what the mouse and keys would do now.
    virtual void showHint(const QString& text) = 0;
    virtual void showToast(const QString& text) = 0;
    /// A toast that is marked as a failure and stays longer.
    virtual void showProblem(const QString& text) = 0;
};

} // namespace dungeon::editor
