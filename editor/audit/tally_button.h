#pragma once

#include <dungeon/audit.h>

#include <QAbstractButton>

namespace dungeon::editor {

class LiveAudit;

/// How many errors and warnings the library has, for the status bar.
class TallyButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit TallyButton(LiveAudit& audit);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Part {
        std::optional<Severity> severity; ///< None for "no findings".
        QString text;
    };

    void count(const LiveAudit& audit);

    std::vector<Part> m_parts;
};

} // namespace dungeon::editor
