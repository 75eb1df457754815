#include "editor/monkey.h"

#include "edits/library_edits.h"
#include "preview/preview_model.h"
#include "recipes/node_canvas.h"
#include "rooms/canvas/room_canvas.h"
#include "rooms/canvas/room_page.h"
#include "rooms/list/clipboard.h"
#include "widgets/room_painter.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>

namespace support {
namespace {

using namespace dungeon;
using namespace dungeon::editor;

QList<QWidget*> usableIn(const QWidget& window) {
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return widget->window() != &window || !widget->isVisible() || !widget->isEnabled() ||
               widget->visibleRegion().isEmpty();
    });
    return widgets;
}

bool takesTyping(const QWidget* widget) {
    return qobject_cast<const QLineEdit*>(widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(widget) != nullptr;
}

/// These end the work on a library, so they come seldom.
bool leavesLibrary(const QAction* action) {
    return QStringList{"file.new", "file.open", "file.close", "file.quit"}.contains(
        action->objectName());
}

} // namespace

Monkey::Monkey(Editor& editor, Seed seed, QString folder)
    : m_editor(editor), m_dice(seed), m_folder(std::move(folder)) {}

/// A step that opens a dialog does not return until it closes, so the steps come from a timer,
/// which also fires in the dialog's loop.
void Monkey::run(int events, const std::function<void()>& afterEach) {
    const int last = m_sent + events;
    QEventLoop loop;
    QTimer pulse;
    int busyLevel = 0;
    const auto tick = [&] {
        const int level = QThread::currentThread()->loopLevel();
        if (level <= busyLevel) {
            return;
        }
        const QScopedValueRollback busy(busyLevel, level);
        if (m_sent >= last && m_steps.empty() && top() == &m_editor.window) {
            loop.quit();
        } else {
            step(m_sent >= last);
            afterEach();
        }
    };
    // Queued, as a timer does not fire again while its own slot runs.
    QObject::connect(&pulse, &QTimer::timeout, &loop, tick, Qt::QueuedConnection);
    pulse.start(0);
    loop.exec();
}

QWidget* Monkey::top() const {
    for (QWidget* window : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (window != nullptr) {
            return window;
        }
    }
    return &m_editor.window;
}

void Monkey::step(bool isEnding) {
    m_editor.window.show(); // It may have been told to quit.
    if (QWidget* dialog = QApplication::activeModalWidget(); dialog && !keepToFolder(*dialog)) {
        return;
    }
    if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != top()) {
        top()->activateWindow();
        QApplication::processEvents();
    }
    if (m_steps.empty() && isEnding) {
        top()->close();
        return;
    }
    while (m_steps.empty()) {
        planGesture();
    }
    const Step next = std::move(m_steps.front());
    m_steps.pop_front();
    next();
}

/// False for a dialog that must get no input.
bool Monkey::keepToFolder(QWidget& dialog) {
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        answer(*files);
        return false;
    }
    if (qobject_cast<QInputDialog*>(&dialog) == nullptr) {
        for (QLineEdit* line : dialog.findChildren<QLineEdit*>()) {
            line->setReadOnly(true);
        }
    }
    return true;
}

void Monkey::answer(QFileDialog& dialog) {
    const QDir folder(m_folder);
    const QStringList endings =
        dialog.selectedNameFilter().section('(', 1).section(')', 0, 0).split(' ');
    const QStringList names = dialog.acceptMode() == QFileDialog::AcceptSave
                                  ? QStringList{"saved" + endings.first().mid(1)}
                                  : folder.entryList(endings, QDir::Files);
    auto* line = dialog.findChild<QLineEdit*>("fileNameEdit");
    // One that shows again has refused its answer.
    if (names.isEmpty() || line->property("answered").toBool() || m_dice.oneIn(4)) {
        dialog.reject();
        return;
    }
    line->setProperty("answered", true);
    line->setText(folder.filePath(m_dice.pick(names)));
    static_cast<QDialog&>(dialog).accept();
}

void Monkey::planGesture() {
    const int roll = m_dice.between(1, 100);
    if (top() != &m_editor.window) {
        planInDialog(*top());
    } else if (roll <= 28) {
        planOnCanvas();
    } else if (roll <= 60) {
        planOnWidget(*anyWidget());
    } else if (roll <= 82) {
        planCommand();
    } else if (roll <= 87) {
        const int page = m_dice.pick(std::array{0, 0, 0, 1, 2, 2, 2, 3, 4});
        planKeys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page));
    } else if (roll <= 94) {
        planAnyKey();
    } else {
        planWait();
    }
}

void Monkey::planInDialog(QWidget& dialog) {
    const int roll = m_dice.between(1, 10);
    if (roll <= 5) {
        planOnWidget(m_dice.oneIn(3) ? dialog : *anyWidget());
    } else if (roll <= 7) {
        for (int down = m_dice.between(0, 3); down > 0; --down) {
            planKeys(Qt::Key_Down);
        }
        planKeys(Qt::Key_Return);
    } else if (roll == 8) {
        planTyping();
    } else if (roll == 9) {
        planAnyKey();
    } else {
        planKeys(Qt::Key_Escape);
    }
}

void Monkey::planOnCanvas() {
    QWidget* canvas = m_editor.find<RoomCanvas>();
    QString keys = "SSSBELRPFDDDM";
    if (!canvas->isVisible()) {
        canvas = m_editor.find<NodeCanvas>();
        keys = "NLEEOXK";
    }
    if (!canvas->isVisible() || m_dice.oneIn(8)) {
        planOnWidget(*anyWidget());
        return;
    }
    if (m_dice.oneIn(2)) {
        planKeys(m_dice.pick(keys).unicode());
    }
    planOnWidget(*canvas);
}

void Monkey::planOnWidget(QWidget& widget) {
    const int roll = m_dice.between(1, 20);
    const QPoint at = pointIn(widget);
    const bool isCanvas = qobject_cast<PanZoomView*>(&widget) != nullptr;
    if (takesTyping(&widget) && roll <= 16) {
        planClick(at);
        planTyping();
    } else if (roll == 17) {
        m_steps.emplace_back([this, at, turn = m_dice.oneIn(2) ? 120 : -120] {
            ++m_sent;
            QWheelEvent wheel(top()->mapFromGlobal(at), at, {}, {0, turn}, m_held, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(top()->windowHandle(), &wheel);
        });
    } else if (roll == 18) {
        planClick(at, Qt::RightButton);
    } else if (roll == 19) {
        planClick(at, Qt::LeftButton, 2);
        planTyping();
    } else if (roll == 20 && widget.acceptDrops()) {
        planDrop(widget);
    } else if (roll <= (isCanvas ? 9 : 1)) {
        planDrag(widget);
    } else {
        planClick(at);
    }
}

void Monkey::planClick(QPoint at, Qt::MouseButton button, int times) {
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    const auto plan = [&](QTest::MouseAction action) {
        m_steps.emplace_back([=, this] { mouse(action, button, at, modifiers); });
    };
    plan(QTest::MouseMove);
    if (times == 2) {
        plan(QTest::MouseDClick);
    } else {
        plan(QTest::MousePress);
        plan(QTest::MouseRelease);
    }
}

void Monkey::planDrag(QWidget& widget) {
    const Qt::MouseButton button = m_dice.oneIn(5)
                                       ? m_dice.pick(std::array{Qt::RightButton, Qt::MiddleButton})
                                       : Qt::LeftButton;
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    QPoint at = pointIn(widget);
    const auto plan = [&](QTest::MouseAction action) {
        m_steps.emplace_back([=, this] { mouse(action, button, at, modifiers); });
    };
    plan(QTest::MousePress);
    for (int moves = m_dice.between(1, 3); moves > 0; --moves) {
        at = m_dice.oneIn(2) ? pointIn(widget)
                             : at + QPoint(m_dice.between(-60, 60), m_dice.between(-60, 60));
        plan(QTest::MouseMove);
        // The other hand is not idle.
        const int roll = m_dice.between(1, 20);
        if (roll == 1) {
            planKeys(m_dice.oneIn(3) ? Qt::CTRL | Qt::Key_Y : Qt::CTRL | Qt::Key_Z);
        } else if (roll <= 3) {
            planCommand();
        } else if (roll == 4) {
            planAnyKey();
        } else if (roll == 5) {
            planWait();
        } else if (roll == 6 && button == Qt::LeftButton) {
            planClick(at, Qt::RightButton);
        }
    }
    plan(QTest::MouseRelease);
}

void Monkey::planKeys(const QKeySequence& keys) {
    m_steps.emplace_back([this, key = keys[0]] {
        ++m_sent;
        // In two, as the window may be gone by the time that the key comes up.
        const auto send = [&](QTest::KeyAction action) {
            if (qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) == nullptr) {
                QTest::keyEvent(action, top()->windowHandle(), key.key(), key.keyboardModifiers());
            }
        };
        send(QTest::Press);
        send(QTest::Release);
    });
}

void Monkey::planAnyKey() {
    static const QStringList keys =
        QString(
            "Up Down Left Right Shift+Up Shift+Left Shift+Right Ctrl+Up Ctrl+Down Ctrl+Left "
            "Return Return Shift+Return Esc Tab Space Backspace Del Home End PgUp PgDown F2 1 2 "
            "3 Ctrl+A Ctrl+C Ctrl+V Ctrl+X Ctrl+D Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+K")
            .split(' ');
    planKeys(QKeySequence(m_dice.pick(keys)));
}

void Monkey::planTyping() {
    static const QStringList words =
        QString("0|1|2|3|4|7|12|40|-1|0.5|2-5|3+|9-2|99999||a| |a, b|hall|start|default|tag:a|é名|"
                "<b>&\"|../a|=1|%1|true|[1]|null|1e999|#|~|loops>=1")
            .split('|');
    if (!m_dice.oneIn(4)) {
        planKeys(Qt::CTRL | Qt::Key_A);
    }
    m_steps.emplace_back([this, word = m_dice.pick(words)] {
        ++m_sent;
        for (const QChar letter : word) {
            if (takesTyping(top()->focusWidget()) ||
                qobject_cast<QComboBox*>(top()->focusWidget()) != nullptr) {
                QTest::sendKeyEvent(QTest::Click, top()->windowHandle(), Qt::Key_unknown,
                                    QString(letter), {});
            }
        }
    });
    // Otherwise it stays half typed through whatever comes next.
    if (!m_dice.oneIn(4)) {
        planKeys(m_dice.oneIn(5) ? Qt::Key_Tab : Qt::Key_Return);
    }
}

void Monkey::planCommand() {
    QAction* action = m_dice.pick(m_editor.window.commands().entries()).action;
    if (!action->isEnabled() || !action->isVisible() ||
        (leavesLibrary(action) && !m_dice.oneIn(6))) {
        return;
    }
    if (!action->shortcut().isEmpty() && m_dice.oneIn(2)) {
        planKeys(action->shortcut());
        return;
    }
    m_steps.emplace_back([this, action] {
        if (top() == &m_editor.window && action->isEnabled()) {
            ++m_sent;
            action->trigger();
        }
    });
}

void Monkey::planDrop(QWidget& widget) {
    const QPoint at = widget.mapFromGlobal(pointIn(widget));
    m_steps.emplace_back([this, at, target = QPointer(&widget)] {
        if (target == nullptr || !target->isVisible() || m_editor.library().rooms.empty()) {
            return;
        }
        ++m_sent;
        const std::unique_ptr<QMimeData> data(
            packed(Parcel::Rooms,
                   extractRooms(m_editor.library(), {m_dice.indexInto(m_editor.library().rooms)})));
        QDragEnterEvent enter(DragPoint(at), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(target, &enter);
        if (enter.isAccepted()) {
            QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QApplication::sendEvent(target, &drop);
        }
    });
}

/// Long enough for the workers, but not for a floor of thousands of rooms.
void Monkey::planWait() {
    m_steps.emplace_back([this] {
        const auto* preview = m_editor.find<PreviewModel>();
        std::ignore = QTest::qWaitFor(
            [&] { return m_editor.session.audit.isCurrent() && preview->isCurrent(); }, 200);
    });
}

QWidget* Monkey::anyWidget() {
    QList<QWidget*> widgets = usableIn(*top());
    widgets.removeIf([](const QWidget* widget) {
        const bool isViewport = qobject_cast<QAbstractItemView*>(widget->parentWidget()) != nullptr;
        return !isViewport && qobject_cast<const QAbstractButton*>(widget) == nullptr &&
               qobject_cast<const QMenuBar*>(widget) == nullptr &&
               (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    if (widgets.isEmpty()) {
        return top();
    }
    // Lists and canvases have more to them than a button has.
    const auto area = [](const QWidget* widget) { return widget->width() * widget->height(); };
    QWidget* first = m_dice.pick(widgets);
    return m_dice.oneIn(2)
               ? first
               : std::ranges::max({first, m_dice.pick(widgets), m_dice.pick(widgets)}, {}, area);
}

QPoint Monkey::pointIn(const QWidget& widget) {
    QList<QPointF> sights;
    if (const auto* nodes = qobject_cast<const NodeCanvas*>(&widget)) {
        const GraphDiagram& diagram = nodes->diagram();
        for (int node = 0; node < diagram.nodeCount(); ++node) {
            sights << diagram.boxOf(node).center() << diagram.handleOf(node);
        }
        for (int edge = 0; edge < diagram.edgeCount(); ++edge) {
            if (!diagram.pathOf(edge).isEmpty()) {
                sights << diagram.middleOf(edge);
            }
        }
    } else if (qobject_cast<const RoomCanvas*>(&widget) != nullptr) {
        const Sheet& sheet = m_editor.find<RoomPage>()->drawing().sheet();
        const Box box = sheet.footprint().grown(1);
        for (const Door& door : sheet.doors) {
            sights << centreOf(door.at);
        }
        for (const Marker& marker : sheet.markers) {
            sights << centreOf(marker.at);
        }
        for (int more = 0; more < 6; ++more) {
            sights << centreOf(
                {m_dice.between(box.left, box.right), m_dice.between(box.top, box.bottom)});
        }
    }
    if (!sights.isEmpty() && !m_dice.oneIn(5)) {
        const QPoint at =
            static_cast<const PanZoomView&>(widget).fromScene(m_dice.pick(sights)).toPoint();
        if (widget.rect().contains(at)) {
            return widget.mapToGlobal(at);
        }
    }
    QRect shown = widget.visibleRegion().boundingRect();
    shown = shown.isEmpty() ? QRect(0, 0, 1, 1) : shown;
    if (widget.inherits("QCheckBox")) {
        shown.setWidth(12);
    }
    // Toward the top, where a short list has its rows.
    const int y = std::min(m_dice.between(shown.top(), shown.bottom()),
                           m_dice.between(shown.top(), shown.bottom()));
    return widget.mapToGlobal(QPoint(m_dice.between(shown.left(), shown.right()), y));
}

Qt::KeyboardModifiers Monkey::anyModifiers() {
    return m_dice.oneIn(7) ? m_dice.pick(std::array{Qt::ShiftModifier, Qt::ControlModifier})
                           : Qt::NoModifier;
}

void Monkey::mouse(QTest::MouseAction action, Qt::MouseButton button, QPoint at,
                   Qt::KeyboardModifiers modifiers) {
    ++m_sent;
    if (action != QTest::MouseMove) {
        m_held.setFlag(button, action == QTest::MousePress);
    }
    const QPoint inside = top()->mapFromGlobal(at);
    QTest::mouseEvent(action, top()->windowHandle(), button, modifiers,
                      {std::clamp(inside.x(), 1, std::max(top()->width() - 1, 1)),
                       std::clamp(inside.y(), 1, std::max(top()->height() - 1, 1))});
}

} // namespace support
