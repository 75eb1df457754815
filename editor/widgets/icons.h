#pragma once

#include "widgets/theme.h"

#include <QIcon>

namespace dungeon::editor {

/// resources/icons/NAME.svg, sharp at any scale and in that colour of whichever theme is on.
QIcon icon(const QString& name, QColor Theme::* colour = &Theme::text);

void paintIcon(QPainter& painter, const QString& name, const QRectF& where, const QColor& colour);

/// A finding's badge: an error is a disc with a cross, a warning a triangle with a bar.
void paintBadge(QPainter& painter, const QRectF& where, bool isError, const Theme& theme);

} // namespace dungeon::editor
