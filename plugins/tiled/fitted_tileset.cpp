#include "tiled/fitted_tileset.h"

#include "art/art_painter.h"
#include "tiled/native.h"

#include <QPainter>

namespace dungeon::plugins::tiled {
namespace {

/// From a tile's pixels to its cell's.
QTransform fitOf(const Tileset& tileset, QSizeF tile, QSizeF cell) {
    tile = tile.expandedTo({1, 1});
    const bool keepsShape = keptKeys(tileset.native).value(u"fillmode") == "preserve-aspect-fit";
    const QSizeF drawn = keepsShape ? tile.scaled(cell, Qt::KeepAspectRatio) : cell;
    const QSizeF margin = (cell - drawn) / 2;
    return {drawn.width() / tile.width(),
            0,
            0,
            drawn.height() / tile.height(),
            margin.width(),
            margin.height()};
}

/// The tiles from `first` on, in this many columns and rows. Null if their picture cannot be read.
Picture redrawn(const Tileset& tileset, int first, QSize grid, QSize cell) {
    const QImage from = grid.isEmpty() ? QImage() : imageOf(tileset.pictureOf(first));
    if (from.isNull()) {
        return {};
    }
    QImage sheet(grid.width() * cell.width(), grid.height() * cell.height(),
                 QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    const QSize tile = tileset.regionOf(first).size();
    const QRectF within = fitOf(tileset, tile, cell).mapRect(QRectF({}, tile));
    QPainter painter(&sheet);
    for (int index = 0; index < grid.width() * grid.height(); ++index) {
        const QPoint corner(index % grid.width() * cell.width(),
                            index / grid.width() * cell.height());
        painter.drawImage(within.translated(corner), from, tileset.regionOf(first + index));
    }
    painter.end();
    return asPng(sheet);
}

QSize columnsAndRows(const Tileset& tileset) {
    return {tileset.columns, tileset.count / std::max(tileset.columns, 1)};
}

} // namespace

bool needsFitting(const Tileset& tileset, QSize cell) {
    return keptKeys(tileset.native).value(u"tilerendersize") == "grid" &&
           (tileset.tileSize != cell || tileset.picture.isNull());
}

double pixelsToFit(const Tileset& tileset, QSize cell) {
    const auto area = [](QSize size) { return 1.0 * size.width() * size.height(); };
    double pixels = area(tileset.picture.size) + area(columnsAndRows(tileset)) * area(cell);
    for (const auto& [id, facts] : tileset.tiles) {
        pixels += facts.picture.isNull() ? 0 : area(facts.picture.size) + area(cell);
    }
    return pixels;
}

Tileset fitted(Tileset tileset, QSize cell) {
    Tileset own = tileset;
    tileset.key += QString("@%1x%2").arg(cell.width()).arg(cell.height());
    if (const Picture atlas = redrawn(own, 0, columnsAndRows(own), cell); !atlas.isNull()) {
        tileset.picture = atlas;
        tileset.margin = tileset.spacing = {};
    } else if (!own.picture.isNull()) {
        return own;
    }
    const auto scaled = [](QPoint offset, const QTransform& fit) {
        return QPointF(offset.x() * fit.m11(), offset.y() * fit.m22()).toPoint();
    };
    tileset.tileSize = cell;
    tileset.offset = scaled(own.offset, fitOf(own, own.tileSize, cell));
    for (auto& [id, facts] : tileset.tiles) {
        const QTransform fit = fitOf(own, own.regionOf(id).size(), cell);
        if (!facts.picture.isNull()) {
            const Picture picture = redrawn(own, id, {1, 1}, cell);
            if (picture.isNull()) {
                continue;
            }
            facts.picture = picture;
            facts.region = {};
            facts.offset = scaled(own.offset, fit) - tileset.offset;
        }
        facts.native.remove(TileShapes::key);
        for (QList<QPointF>& polygon : facts.collision) {
            polygon = fit.map(QPolygonF(polygon));
        }
    }
    return tileset;
}

} // namespace dungeon::plugins::tiled
