#include "editor/harness.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QTest>
#include <QTimer>

namespace support {

Editor::Editor()
    : settings(folder.filePath("settings.ini"), QSettings::IniFormat),
      window(session, settings, folder.filePath("data")) {
    QApplication::setEffectEnabled(Qt::UI_General, false);
    window.resize(1366, 740);
    window.show();
    activate();
}

void Editor::activate() {
    QApplication::processEvents();
    window.activateWindow();
    if (!QTest::qWaitFor([this] { return QApplication::focusWindow() == window.windowHandle(); })) {
        throw std::runtime_error("The window did not become active");
    }
}

Editor::Editor(dungeon::Library library) : Editor() {
    document().open(std::move(library));
    QApplication::processEvents();
}

void Editor::press(const QString& keys) {
    QWidget* focus = QApplication::focusWidget();
    QTest::keySequence(focus != nullptr ? focus : &window, QKeySequence(keys));
}

void Editor::trigger(const QString& id) const {
    find<QAction>(id)->trigger();
}

void Editor::type(QWidget* field, const QString& text) {
    QApplication::processEvents();
    field->setFocus();
    press("Ctrl+A");
    press("Backspace");
    QTest::keyClicks(field, text);
    press("Return");
}

const std::vector<dungeon::Finding>& Editor::findings() {
    if (!QTest::qWaitFor([this] { return session.audit.isCurrent(); }, 30'000)) {
        throw std::runtime_error("The audit did not answer");
    }
    return session.audit.findings();
}

QString Editor::toast() const {
    return find<QLabel>("toast")->text();
}

void drag(QWidget* widget, const QList<QPoint>& path, Qt::MouseButton button,
          Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, button, modifiers, path.first());
    for (const QPoint point : path.sliced(1)) {
        // QTest::mouseMove forgets the modifiers.
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, button,
                         modifiers);
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, button, modifiers, path.last());
}

void onNextDialog(const std::function<void(QWidget*)>& answer) {
    QTimer::singleShot(5, [answer] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            answer(dialog);
        } else {
            onNextDialog(answer);
        }
    });
}

} // namespace support
