#pragma once

#include "widgets/theme.h"

#include <dungeon/cell.h>

#include <QLabel>

#include <functional>
#include <optional>

class QHBoxLayout;
class QToolButton;

namespace dungeon::editor {

/// A flat button for the action: its icon alone, unless `withText`.
QToolButton* toolButton(QAction* action, bool withText = false);
/// A flat button with an icon, for something that is no command.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// An icon that follows the theme and the screen.
QWidget* iconLabel(const QString& iconName, QColor Theme::* colour, int side);

/// A label that wraps, and never takes its text for HTML.
QLabel* plainLabel(const QString& text = {});
/// The same, smaller and dimmer.
QLabel* helpLabel(const QString& text = {});
/// Plain text in bold, on one line.
QLabel* headingLabel(const QString& text = {});

/// "5 × 3".
QString sizeText(Size size);

QFont smallFont(QFont font);
QFont boldFont(QFont font);

/// The widgets side by side. A null one is a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, QMargins margins = {});

/// One line of plain text that shortens itself rather than widen its panel.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

bool isEnter(const QKeyEvent& event);
/// The way that an arrow key points, y down.
std::optional<QPoint> arrowOf(const QKeyEvent& event);
/// Of `count` things, the nearest that lies that way from `from`; `from` if none does.
int nearestToward(int from, QPoint way, int count, const std::function<QPointF(int)>& placeOf);

} // namespace dungeon::editor
