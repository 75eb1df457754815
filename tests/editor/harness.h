#pragma once

#include "shell/main_window.h"

#include <QDragEnterEvent>
#include <QSettings>
#include <QTemporaryDir>

namespace support {

/// What a drag event takes for its place, which differs by version of Qt.
using DragPoint = std::conditional_t<
    std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, const QMimeData*,
                            Qt::MouseButtons, Qt::KeyboardModifiers>,
    QPointF, QPoint>;

/// The real window, shown and active, with settings and a folder that vanish afterwards.
class Editor {
public:
    /// On the start page.
    Editor();
    /// With this library open, as untitled work.
    explicit Editor(dungeon::Library library);

    dungeon::editor::Document& document() { return session.document; }
    dungeon::editor::Selection& selection() { return session.selection; }
    const dungeon::Library& library() const { return session.document.library(); }

    /// The window's child with that object name. Throws if there is none.
    template <class Type = QWidget>
    Type* find(const QString& name = {}) const {
        if (auto* found = window.findChild<Type*>(name)) {
            return found;
        }
        throw std::runtime_error("The window has no " + name.toStdString());
    }

    /// With no window manager, nothing else does so after a dialog or a menu.
    void activate();
    /// Presses keys, such as "Ctrl+Z", wherever the focus is.
    void press(const QString& keys);
    /// Runs a command by its id, as its menu entry would.
    void trigger(const QString& id) const;
    /// Types over what a field holds, and presses Return.
    void type(QWidget* field, const QString& text);
    /// Waits for the findings of the latest edit.
    const std::vector<dungeon::Finding>& findings();
    QString toast() const;

    QTemporaryDir folder;
    QSettings settings;
    dungeon::editor::Session session;
    dungeon::editor::MainWindow window;
};

/// Presses, moves and lets go, in the widget's pixels.
void drag(QWidget* widget, const QList<QPoint>& path, Qt::MouseButton button = Qt::LeftButton,
          Qt::KeyboardModifiers modifiers = {});

/// Runs `answer` on the next modal dialog once it shows. It must close the dialog.
void onNextDialog(const std::function<void(QWidget* dialog)>& answer);

} // namespace support
