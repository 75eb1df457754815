#include "shell/undo_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace dungeon::editor {
namespace {

/// Watches whichever of the window's widgets has the focus.
class UndoKeyFilter : public QObject {
public:
    explicit UndoKeyFilter(QWidget& window) : QObject(&window) {
        connect(qApp, &QApplication::focusChanged, this, [this, &window](QWidget*, QWidget* now) {
            if (now != nullptr && now->window() == &window &&
                now->testAttribute(Qt::WA_InputMethodEnabled)) {
                now->installEventFilter(this);
            }
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        const auto* line = qobject_cast<QLineEdit*>(watched);
        line =
            line != nullptr ? line : watched->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
        return line != nullptr && ((key->matches(QKeySequence::Undo) && !line->isUndoAvailable()) ||
                                   (key->matches(QKeySequence::Redo) && !line->isRedoAvailable()));
    }
};

} // namespace

void shareUndoKeys(QWidget& window) {
    new UndoKeyFilter(window);
}

} // namespace dungeon::editor
