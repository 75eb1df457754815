#include "art/value_tiles.h"

#include "art/art_painter.h"

#include <QPainter>

namespace dungeon::plugins {

void turnValuesToTiles(Art& art, Layer& layer) {
    std::map<int, int> ids;
    for (const CellValue& cell : layer.values) {
        layer.valueKinds.try_emplace(cell.value);
    }
    const int count = std::ssize(layer.valueKinds);
    Tileset tileset{.name = layer.name, .tileSize = art.cellSize, .columns = count, .count = count};
    QImage image(count * art.cellSize.width(), art.cellSize.height(), QImage::Format_RGB32);
    if (!image.isNull()) {
        QPainter painter(&image);
        for (const auto& [value, kind] : layer.valueKinds) {
            const int id = std::ssize(ids);
            ids[value] = id;
            tileset.tiles[id] = {.kind = kind.name, .properties = {{"value", qlonglong{value}}}};
            painter.fillRect(tileset.regionOf(id), kind.colour.isEmpty() ? "gray" : kind.colour);
        }
        painter.end();
        tileset.picture = asPng(image);
    }
    const int index = std::ssize(art.tilesets);
    art.tilesets.push_back(std::make_shared<const Tileset>(std::move(tileset)));
    layer.tiles.reserve(layer.values.size());
    for (const CellValue& cell : layer.values) {
        layer.tiles.push_back({cell.cell, {index, ids[cell.value]}});
    }
    layer.kind = Layer::Kind::Tiles;
    layer.visible = false;
}

} // namespace dungeon::plugins
