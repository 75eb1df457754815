#pragma once

#include <dungeon/coverage.h>

#include <QWidget>

namespace dungeon::editor {

/// One kind of door as a compass: a room in the middle, and on each side how doors that face that
/// way are answered.
class CoverageCard : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize leastSize{176, 150};

    CoverageCard();

    /// What each glyph means.
    static QWidget* makeLegend();

    void setRow(const CoverageRow& row, std::optional<Facing> chosen);

signals:
    void chosen(dungeon::Facing facing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Side;

    QPoint hub() const;

    DoorKind m_kind;
    std::array<Side*, 4> m_sides{};
};

} // namespace dungeon::editor
