#include "picture/glyph.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace dungeon::plugins {
namespace {

/// Glyphs are drawn in a square of this side round 0, 0, and then scaled.
constexpr double designSize = 16;

QPainterPath polygonPath(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath starPath() {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        corners << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 9 : 4.2);
    }
    return polygonPath(corners);
}

QPainterPath outlineOf(Glyph::Shape shape) {
    QPainterPath path;
    switch (shape) {
    case Glyph::Shape::Swatch:
        path.addRoundedRect(-7, -7, 14, 14, 2, 2);
        break;
    case Glyph::Shape::Door:
        path.addRect(-8, -3.5, 16, 7);
        break;
    case Glyph::Shape::Start:
    case Glyph::Shape::Marker:
        path.addEllipse({}, 7.5, 7.5);
        break;
    case Glyph::Shape::Goal:
        return starPath();
    case Glyph::Shape::OneWay:
        return polygonPath({{0, -8}, {7, 6}, {0, 3}, {-7, 6}});
    case Glyph::Shape::Lock:
        path.addRoundedRect(-7, -3.5, 14, 11.5, 2, 2);
        break;
    case Glyph::Shape::Key:
        // The bow, and then the shaft with two teeth.
        path.arcMoveTo(-10, -5.5, 11, 11, 18);
        path.arcTo(-10, -5.5, 11, 11, 18, 324);
        for (const QPointF corner : {QPointF(3.5, 1.7),
                                     {3.5, 5},
                                     {6, 5},
                                     {6, 1.7},
                                     {7.5, 1.7},
                                     {7.5, 5},
                                     {10, 5},
                                     {10, -1.7}}) {
            path.lineTo(corner);
        }
        path.closeSubpath();
        break;
    }
    return path;
}

QPointF letterCentreOf(Glyph::Shape shape) {
    if (shape == Glyph::Shape::Lock) {
        return {0, 2.3};
    }
    return {shape == Glyph::Shape::Key ? -4.5 : 0, 0};
}

} // namespace

void paintGlyph(QPainter& painter, const Glyph& glyph, QPointF centre, double size,
                const QColor& rim) {
    const QTransform before = painter.transform();
    painter.translate(centre);
    painter.scale(size / designSize, size / designSize);
    painter.rotate(glyph.turn);
    if (glyph.shape == Glyph::Shape::Lock) {
        QPainterPath shackle;
        shackle.addRoundedRect(-4, -8.5, 8, 10, 4, 4);
        painter.strokePath(shackle, QPen(rim, 4));
        painter.strokePath(shackle, QPen(glyph.colour, 2));
    }
    painter.setPen(QPen(rim, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(glyph.colour);
    painter.drawPath(outlineOf(glyph.shape));
    if (glyph.shape == Glyph::Shape::Start) {
        painter.fillPath(polygonPath({{-2.5, -4}, {4.5, 0}, {-2.5, 4}}), rim);
    } else if (!glyph.letter.isEmpty()) {
        painter.setFont(pictureFont(glyph.letter.size() > 1 ? 7 : 9, true));
        QRectF box(0, 0, designSize, designSize);
        box.moveCenter(letterCentreOf(glyph.shape));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, glyph.letter);
    }
    painter.setTransform(before);
}

QFont pictureFont(int pixels, bool bold) {
    QFont font("sans-serif");
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QString displayText(std::string_view text) {
    QString shown = QString::fromUtf8(text);
    for (QChar& character : shown) {
        if (!character.isPrint() && !character.isSurrogate()) {
            character = ' ';
        }
    }
    return shown;
}

} // namespace dungeon::plugins
