#pragma once

#include "tiled/native.h"

#include <QTransform>

namespace dungeon::plugins::tiled {

/// The size that Tiled gives a tile object from the size that it covers, and the reverse.
inline QSizeF swappedIfDiagonal(QSizeF size, Tile tile) {
    return (tile.flips & Tile::Diagonal) != 0 ? size.transposed() : size;
}

/// From the `position` of a tile object to the point by which Tiled places it.
inline QPointF tileAnchor(const ArtObject& object, const Tileset& tileset) {
    QString alignment = keptKeys(tileset.native).value(u"objectalignment").toString();
    if (alignment.isEmpty() || alignment == u"unspecified") {
        alignment = "bottomleft";
    }
    const auto share = [&](QStringView low, QStringView high) {
        return alignment.contains(low) ? 0 : alignment.contains(high) ? 1 : 0.5;
    };
    // A diagonal flip turns the tile over its box, and keeps only the bottom left corner.
    const QSizeF box = swappedIfDiagonal(object.size, object.tile);
    const QPointF anchor(box.width() * share(u"left", u"right"),
                         object.size.height() - box.height() * (1 - share(u"top", u"bottom")));
    // Tiled draws the tile this far from its box.
    const QSize tile = tileset.regionOf(object.tile.id).size().expandedTo({1, 1});
    const QPoint offset = tileset.offsetOf(object.tile.id);
    const QPointF shift(offset.x() * box.width() / tile.width(),
                        offset.y() * box.height() / tile.height());
    return QTransform().rotate(object.rotation).map(anchor - shift);
}

} // namespace dungeon::plugins::tiled
