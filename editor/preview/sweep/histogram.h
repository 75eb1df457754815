#pragma once

#include <dungeon/sweep.h>

#include <QWidget>

namespace dungeon::editor {

/// How one measure spreads over a sweep's floors. A click, or the arrow keys, choose a bar.
class Histogram : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize leastSize{190, 108};

    explicit Histogram(Spread spread);

    /// The bar's whole column, however short the bar is.
    QRectF columnOf(int bar) const;

signals:
    void seedChosen(dungeon::Seed seed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString title() const;
    QString caption() const;
    int barAt(QPointF point) const;
    void choose(int bar);

    Spread m_spread;
    int m_hovered = noIndex;
    int m_chosen = noIndex;
};

} // namespace dungeon::editor
