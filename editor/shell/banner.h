#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace dungeon::editor {

/// A question across the top of the window, which waits without stopping the work.
class Banner : public QWidget {
public:
    struct Answer {
        QString text;
        std::function<void()> run;
    };

    explicit Banner(const QString& id);

    /// Takes the place of the last question. Any answer hides it.
    void ask(const QString& text, const std::vector<Answer>& answers);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QHBoxLayout* m_layout;
    QLabel* m_text;
};

} // namespace dungeon::editor
