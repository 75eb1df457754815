#include "widgets/room_painter.h"

#include "widgets/art_backdrop.h"

#include <dungeon/orientation.h>

#include <QPainter>

#include <cmath>

namespace dungeon::editor {
namespace {

/// Makes the middle of the door's outer side the origin, with the way out pointing up.
void faceOutward(QPainter& painter, Cell at, Facing facing, int length) {
    const Cell out = step(facing);
    painter.translate(rectOf(doorwayBox(at, facing, length, 1)).center() +
                      QPointF(out.x, out.y) / 2);
    painter.rotate(90 * static_cast<int>(facing));
}

void paintArrowHead(QPainter& painter, double base, double tip) {
    const double half = std::abs(tip - base) * 0.8;
    const std::array<QPointF, 3> corners{{{-half, base}, {half, base}, {0, tip}}};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

/// Two ways is a bare head. One way is a whole arrow, which points the way that one walks.
void paintFlow(QPainter& painter, Flow flow) {
    if (flow == Flow::Both) {
        paintArrowHead(painter, -0.1, -0.58);
        return;
    }
    const bool out = flow == Flow::Out;
    paintArrowHead(painter, -0.52, out ? -0.98 : -0.06);
    painter.drawRect(QRectF(-0.11, out ? -0.54 : -0.96, 0.22, 0.46));
}

void paintTypeShape(QPainter& painter, std::string_view type) {
    const double r = 0.27;
    switch (stableHash(type) % 5) {
    case 0:
        painter.drawEllipse(QPointF(), r, r);
        break;
    case 1:
        painter.drawRect(QRectF(-0.22, -0.22, 0.44, 0.44));
        break;
    case 2:
        painter.drawPolygon(QPolygonF({{0, -0.32}, {0.32, 0}, {0, 0.32}, {-0.32, 0}}));
        break;
    case 3:
        painter.drawRect(QRectF(-0.3, -0.09, 0.6, 0.18));
        painter.drawRect(QRectF(-0.09, -0.3, 0.18, 0.6));
        break;
    default:
        painter.drawPolygon(QPolygonF({{-r, -r}, {r, -r}, {-r, r}, {r, r}}));
    }
}

} // namespace

QColor cellColour(const Library& library, char cell, const Theme& theme) {
    return QColor::fromRgba(theme.floorPalette.forCell(library, cell));
}

QColor doorColour(std::string_view type, const Theme& theme) {
    return theme.floorPalette.forDoorType(type);
}

QImage cellImage(const Library& library, const std::vector<std::string>& rows, const Theme& theme) {
    std::array<QRgb, 256> colours{};
    for (const char cell : {wallCell, floorCell, doorCell}) {
        colours[static_cast<uchar>(cell)] = cellColour(library, cell, theme).rgb();
    }
    for (const auto& [cell, kind] : library.legend) {
        colours[static_cast<uchar>(cell)] = cellColour(library, cell, theme).rgb();
    }
    std::size_t width = 0;
    for (const std::string& row : rows) {
        width = std::max(width, row.size());
    }
    QImage image(static_cast<int>(width), static_cast<int>(rows.size()),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::transform(rows[y], reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](char cell) { return colours[static_cast<uchar>(cell)]; });
    }
    return image;
}

void paintDoor(QPainter& painter, const Door& door, const Theme& theme) {
    const QColor colour = doorColour(door.type, theme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    faceOutward(painter, door.at, door.facing, door.span);
    if (door.isStrip()) {
        painter.setPen(QPen(colour, 0.07, Qt::DotLine));
        painter.setBrush(withAlpha(colour, 90));
        painter.drawRect(
            QRectF(-door.span / 2.0 + 0.06, 0.06, door.span - 0.12, door.depth - 0.12));
    }
    painter.setPen(door.required ? QPen(theme.text, 0.12) : QPen(Qt::NoPen));
    painter.setBrush(colour);
    painter.drawRoundedRect(
        QRectF(-door.width / 2.0 + 0.04, 0.04, door.width - 0.08, door.depth - 0.08), 0.12, 0.12);
    painter.setPen(Qt::NoPen);
    paintFlow(painter, door.flow);
    painter.setBrush(theme.canvas);
    if (door.type != DoorKind{}.type) {
        painter.translate(0, 0.5);
        painter.rotate(-90 * static_cast<int>(door.facing));
        paintTypeShape(painter, door.type);
    }
    painter.restore();
}

void paintMarker(QPainter& painter, const Marker& marker, const Theme& theme) {
    const QColor colour = theme.colourFor(marker.kind);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centreOf(marker.at));
    painter.setPen(QPen(colour, 0.08, marker.chance < 1 ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(withAlpha(theme.canvas, 200));
    painter.drawEllipse(QPointF(), 0.36, 0.36);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (marker.facing) {
        painter.save();
        painter.rotate(90 * static_cast<int>(*marker.facing));
        paintArrowHead(painter, -0.38, -0.64);
        painter.restore();
    }
    painter.scale(0.65, 0.65);
    paintTypeShape(painter, marker.kind);
    painter.restore();
}

void paintDoorsAndMarkers(QPainter& painter, const Room& room, const Theme& theme) {
    for (const Door& door : room.doors) {
        paintDoor(painter, door, theme);
    }
    for (const Marker& marker : room.markers) {
        paintMarker(painter, marker, theme);
    }
}

QPixmap roomPicture(const Library& library, const Room& upright, QSize size, qreal pixelRatio,
                    const Theme& theme, std::optional<Orientation> way) {
    const Room room = way ? oriented(upright, *way) : upright;
    QPixmap picture(size * pixelRatio);
    picture.fill(Qt::transparent);
    const QRectF box = rectOf(footprintBox(room));
    if (!box.isEmpty()) {
        const double arrow =
            std::clamp(std::min(size.width(), size.height()) / 7.0, 5.0, 9.0) * pixelRatio;
        double scale = std::min({(picture.width() - 1.6 * arrow) / box.width(),
                                 (picture.height() - 1.6 * arrow) / box.height(), 12 * pixelRatio});
        scale = scale > 2 ? std::floor(scale) : scale;
        QPainter painter(&picture);
        painter.translate((QRectF(picture.rect()).center() - box.center() * scale).toPoint());
        painter.scale(scale, scale);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
        RoomLook(library, upright, theme, true, way).paint(painter, box);
        painter.setPen(Qt::NoPen);
        for (const Door& door : room.doors) {
            painter.save();
            painter.setBrush(doorColour(door.type, theme));
            painter.drawRect(rectOf(doorBox(door)));
            painter.setRenderHint(QPainter::Antialiasing);
            faceOutward(painter, door.at, door.facing, door.span);
            painter.scale(arrow / scale, arrow / scale);
            const bool inward = door.flow == Flow::In;
            paintArrowHead(painter, inward ? -0.75 : -0.15, inward ? -0.15 : -0.75);
            painter.restore();
        }
    }
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace dungeon::editor
