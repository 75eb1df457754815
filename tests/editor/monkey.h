#pragma once

#include "editor/harness.h"
#include "support/dice.h"

#include <QPointer>
#include <QTest>

#include <deque>

class QFileDialog;

namespace support {

/// Sends random input to whichever of the editor's windows is on top, as a window system would.
/// It never types a path: it answers each file dialog with a file in `folder`.
class Monkey {
public:
    Monkey(Editor& editor, dungeon::Seed seed, QString folder);

    /// Runs `afterEach` between events, and ends with no button down and no dialog open.
    void run(int events, const std::function<void()>& afterEach);
    int eventsSent() const { return m_sent; }

private:
    using Step = std::function<void()>;

    void step(bool isEnding);
    QWidget* top() const;
    bool keepToFolder(QWidget& dialog);
    void answer(QFileDialog& dialog);

    void planGesture();
    void planInDialog(QWidget& dialog);
    void planOnCanvas();
    void planOnWidget(QWidget& widget);
    void planClick(QPoint at, Qt::MouseButton button = Qt::LeftButton, int times = 1);
    void planDrag(QWidget& widget);
    void planKeys(const QKeySequence& keys);
    void planAnyKey();
    void planTyping();
    void planCommand();
    void planDrop(QWidget& widget);
    void planWait();

    QWidget* anyWidget();
    /// On the screen. Often on a door, a marker or a node, if the widget shows any.
    QPoint pointIn(const QWidget& widget);
    Qt::KeyboardModifiers anyModifiers();
    void mouse(QTest::MouseAction action, Qt::MouseButton button, QPoint at,
               Qt::KeyboardModifiers modifiers);

    Editor& m_editor;
    Dice m_dice;
    QString m_folder;
    std::deque<Step> m_steps;
    Qt::MouseButtons m_held;
    int m_sent = 0;
};

} // namespace support
