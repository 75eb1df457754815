#include "godot/write_tiles.h"

#include "art/art_painter.h"

#include <QPainter>

namespace dungeon::godot {
namespace {

using plugins::Tile;
using plugins::Tileset;

constexpr int recutColumns = 16;
/// Up to here an atlas has all its tiles, to paint with. Godot is slow to load many more.
constexpr int mostSpareTiles = 512;

QByteArray wholeVector(int x, int y) {
    return spelt::call("Vector2i", {1.0 * x, 1.0 * y});
}

bool isOnGrid(const Tileset& tileset, int id) {
    const plugins::TileFacts* facts = tileset.factsOf(id);
    return tileset.columns > 0 &&
           (facts == nullptr || (!facts->region.isValid() && facts->picture.isNull()));
}

bool enclosesArea(const QList<QPointF>& polygon) {
    double twice = 0;
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        const QPointF next = polygon[(index + 1) % polygon.size()];
        twice += polygon[index].x() * next.y() - polygon[index].y() * next.x();
    }
    return std::abs(twice) > 1e-3;
}

} // namespace

QByteArray tileMapData(const std::vector<StoredCell>& cells) {
    // The first two bytes are the layout's version.
    return "PackedByteArray(\"" + (QByteArray(2, 0) + bytesFromCells(cells)).toBase64() + "\")";
}

TileSetWriter::TileSetWriter(const plugins::Art& art, SceneText& scene, SceneFiles& files)
    : m_art(art), m_scene(scene), m_files(files) {
    for (const plugins::Layer& layer : art.layers) {
        for (const plugins::CellTile& placed : layer.tiles) {
            if (!m_cells.contains(placed.tile.key())) {
                admit(placed.tile);
            }
        }
    }
    if (m_atlases.empty()) {
        return;
    }
    if (m_atlases.size() >= StoredCell::erased) {
        throw std::runtime_error("a Godot TileSet cannot have " + std::to_string(m_atlases.size()) +
                                 " pictures");
    }
    Lines sources;
    for (int index = 0; index < std::ssize(m_atlases); ++index) {
        sources.set("sources/" + QByteArray::number(index), writeAtlas(m_atlases[index]));
    }
    Lines lines;
    lines.set("tile_size", wholeVector(art.cellSize.width(), art.cellSize.height()));
    lines.set("physics_layer_0/collision_layer", "1");
    for (int index = 0; index < m_dataLayers.size(); ++index) {
        const QByteArray layer = "custom_data_layer_" + QByteArray::number(index);
        lines.set(layer + "/name", spelt::text(m_dataLayers[index]));
        lines.set(layer + "/type", index == 0 ? "4" : "0"); // A string, or any.
    }
    lines.append(sources);
    m_reference = scene.internal("TileSet", lines);
}

void TileSetWriter::admit(Tile tile) {
    const Tileset& tileset = *m_art.tilesets[tile.tileset];
    const plugins::Picture& picture = tileset.pictureOf(tile.id);
    const QRect region = tileset.regionOf(tile.id);
    // Godot centres a tile on its cell, and moves it only by whole pixels.
    const QSize size = region.isEmpty() ? m_art.cellSize : region.size();
    const QSize odd(std::abs(size.width() - m_art.cellSize.width()) % 2,
                    std::abs(size.height() - m_art.cellSize.height()) % 2);

    Atlas wanted{tile.tileset, size, region.topLeft()};
    std::tuple key(tile.tileset, Cut::Alone, tile.id, 0);
    std::pair place(0, 0);
    if (!odd.isNull() || !QRect({}, picture.size).contains(region)) {
        wanted = {.tileset = tile.tileset, .size = size + odd, .isRecut = true};
        key = {tile.tileset, Cut::Recut, wanted.size.width(), wanted.size.height()};
    } else if (isOnGrid(tileset, tile.id)) {
        wanted = {tile.tileset, size, tileset.margin, tileset.spacing};
        key = {tile.tileset, Cut::OnGrid, 0, 0};
        place = {tile.id % tileset.columns, tile.id / tileset.columns};
    }
    const auto [index, isNew] = m_atlasIndices.try_emplace(key, m_atlases.size());
    Atlas& atlas = isNew ? m_atlases.emplace_back(wanted) : m_atlases[index->second];
    if (atlas.isRecut) {
        const auto known = std::ranges::find(atlas.tiles, tile.id,
                                             [](const auto& entry) { return entry.second.id; });
        const int count = std::ssize(atlas.tiles);
        place = known != atlas.tiles.end() ? known->first
                                           : std::pair(count % recutColumns, count / recutColumns);
    } else if (isNew && isOnGrid(tileset, tile.id) && tileset.count <= mostSpareTiles) {
        for (int id = 0; id < tileset.count; ++id) {
            if (isOnGrid(tileset, id) && QRect({}, picture.size).contains(tileset.regionOf(id))) {
                atlas.tiles[{id % tileset.columns, id / tileset.columns}].id = id;
            }
        }
    }
    AtlasTile& admitted = atlas.tiles[place];
    admitted.id = tile.id;

    // Versions of Godot differ on whether a cell's flips move a tile that is off its cell's centre.
    const bool isCentred =
        originOf(atlas, tile.id, 0).isNull() && originOf(atlas, tile.id, tile.flips).isNull();
    if (!isCentred && tile.flips != 0) {
        admitted.alternatives.insert(tile.flips);
    }
    m_cells[tile.key()] = {.source = static_cast<std::uint16_t>(index->second),
                           .column = static_cast<std::uint16_t>(place.first),
                           .row = static_cast<std::uint16_t>(place.second),
                           .alternative = static_cast<std::uint16_t>(
                               tile.flips << (isCentred ? StoredCell::flipsShift : 0))};
}

/// Godot's `texture_origin`. A recut tile may have a clear column at its right, and a row below.
QPoint TileSetWriter::originOf(const Atlas& atlas, int id, std::uint8_t flips) const {
    const Tileset& tileset = *m_art.tilesets[atlas.tileset];
    const QRect region = tileset.regionOf(id);
    const QSize size = region.isEmpty() ? atlas.size : region.size();
    const QSize padding = atlas.size - size;
    return (centringOffset(size, flips, m_art.cellSize) - tileset.offsetOf(id) -
            flipped(QPointF(padding.width(), padding.height()) / 2, flips))
        .toPoint();
}

QByteArray TileSetWriter::textureOf(const Atlas& atlas) {
    const Tileset& tileset = *m_art.tilesets[atlas.tileset];
    const plugins::Picture& picture = tileset.pictureOf(atlas.tiles.begin()->second.id);
    if (!atlas.isRecut) {
        return m_files.texture(picture, tileset.name, picture.size);
    }
    const int count = std::ssize(atlas.tiles);
    QImage sheet(std::min(count, recutColumns) * atlas.size.width(),
                 (count + recutColumns - 1) / recutColumns * atlas.size.height(),
                 QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    bool isBlank = true;
    for (QPainter painter(&sheet); const auto& [place, tile] : atlas.tiles) {
        const QImage image = plugins::imageOf(m_art.tilesets, {atlas.tileset, tile.id});
        painter.drawImage(place.first * atlas.size.width(), place.second * atlas.size.height(),
                          image);
        isBlank = isBlank && image.isNull();
    }
    return isBlank ? m_files.texture({}, tileset.name, sheet.size())
                   : m_files.texture(plugins::asPng(sheet), tileset.name, {});
}

void TileSetWriter::writeTile(Lines& lines, const Atlas& atlas, const QByteArray& key, int id,
                              std::uint8_t flips) {
    const Tileset& tileset = *m_art.tilesets[atlas.tileset];
    lines.set(key, QByteArray::number(flips));
    for (const auto& [flip, name] : {std::pair(Tile::Horizontal, "/flip_h"),
                                     {Tile::Vertical, "/flip_v"},
                                     {Tile::Diagonal, "/transpose"}}) {
        if ((flips & flip) != 0) {
            lines.set(key + name, "true");
        }
    }
    if (const QPoint origin = originOf(atlas, id, flips); !origin.isNull()) {
        lines.set(key + "/texture_origin", wholeVector(origin.x(), origin.y()));
    }
    const plugins::TileFacts* facts = tileset.factsOf(id);
    if (facts == nullptr) {
        return;
    }
    const QSize size = tileset.regionOf(id).isEmpty() ? atlas.size : tileset.regionOf(id).size();
    const QPointF middle = tileset.offsetOf(id) - centringOffset(size, flips, m_art.cellSize);
    for (int count = 0; QList<QPointF> polygon : facts->collision) {
        for (QPointF& point : polygon) {
            point = middle + flipped(point - QPointF(size.width(), size.height()) / 2, flips);
        }
        if (enclosesArea(polygon)) {
            polygon.resize(polygon.size() - (polygon.front() == polygon.back() ? 1 : 0));
            lines.set(key + "/physics_layer_0/polygon_" + QByteArray::number(count++) + "/points",
                      spelt::points(polygon));
        }
    }
    if (!facts->kind.isEmpty()) {
        lines.set(key + "/custom_data_0", spelt::text(facts->kind));
    }
    for (const plugins::ArtProperty& property : facts->properties) {
        const QString name = property.name == m_dataLayers.front() ? "own_kind" : property.name;
        if (!m_dataLayers.contains(name)) {
            m_dataLayers << name;
        }
        lines.set(key + "/custom_data_" + QByteArray::number(m_dataLayers.indexOf(name)),
                  m_files.valueOf(property));
    }
}

QByteArray TileSetWriter::writeAtlas(const Atlas& atlas) {
    Lines lines;
    lines.set("resource_name", spelt::text(m_art.tilesets[atlas.tileset]->name));
    lines.set("texture", textureOf(atlas));
    lines.set("margins", wholeVector(atlas.margin.x(), atlas.margin.y()));
    lines.set("separation", wholeVector(atlas.spacing.x(), atlas.spacing.y()));
    lines.set("texture_region_size", wholeVector(atlas.size.width(), atlas.size.height()));
    for (const auto& [place, tile] : atlas.tiles) {
        const QByteArray key =
            QByteArray::number(place.first) + ':' + QByteArray::number(place.second) + '/';
        writeTile(lines, atlas, key + '0', tile.id, 0);
        for (const std::uint8_t flips : tile.alternatives) {
            writeTile(lines, atlas, key + QByteArray::number(flips), tile.id, flips);
        }
    }
    return m_scene.internal("TileSetAtlasSource", lines);
}

std::vector<StoredCell> TileSetWriter::cellsOf(const plugins::Layer& layer) const {
    std::vector<StoredCell> cells;
    cells.reserve(layer.tiles.size());
    for (const plugins::CellTile& placed : layer.tiles) {
        StoredCell& cell = cells.emplace_back(m_cells.at(placed.tile.key()));
        cell.x = static_cast<std::int16_t>(placed.cell.x);
        cell.y = static_cast<std::int16_t>(placed.cell.y);
    }
    return cells;
}

} // namespace dungeon::godot
