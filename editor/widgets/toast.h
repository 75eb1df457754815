#pragma once

#include <QLabel>
#include <QTimer>

namespace dungeon::editor {

/// A notice that floats at the top of its parent for a few seconds, and takes no clicks.
class Toast : public QLabel {
public:
    explicit Toast(QWidget* parent);

    void announce(const QString& text, bool isProblem);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer m_timer;
    bool m_isProblem = false;
};

} // namespace dungeon::editor
