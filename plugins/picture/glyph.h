#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

#include <string_view>

class QPainter;

namespace dungeon::plugins {

/// A small sign on a floor or in its legend.
struct Glyph {
    enum class Shape : std::uint8_t { Swatch, Door, Start, Goal, OneWay, Lock, Key, Marker };

    Shape shape = Shape::Swatch;
    QColor colour;
    QString letter; ///< Tells markers, and locks with their keys, apart without colour.
    int turn = 0;   ///< Clockwise from north, for `OneWay`.
};

/// `rim` sets the glyph off from whatever lies under it.
void paintGlyph(QPainter& painter, const Glyph& glyph, QPointF centre, double size,
                const QColor& rim);

QFont pictureFont(int pixels, bool bold = false);

/// A designer's text, less the characters that XML cannot hold and fonts cannot draw.
QString displayText(std::string_view text);

} // namespace dungeon::plugins
