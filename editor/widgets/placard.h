#pragma once

#include "widgets/theme.h"

#include <QPointF>

class QPainter;

namespace dungeon::editor {

/// An icon, a caption or both on a small plate, of the same size at any zoom.
struct Placard {
    QString icon;
    QString caption;
    QColor colour;

    /// Centred on a point of the painter.
    void paint(QPainter& painter, QPointF at, const Theme& theme) const;
};

} // namespace dungeon::editor
