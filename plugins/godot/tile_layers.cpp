#include "godot/tile_layers.h"

#include "godot/node_properties.h"
#include "reading/tilesets.h"

#include <QFileInfo>
#include <QtMath>

#include <format>
#include <set>
#include <unordered_map>

namespace dungeon::godot {

using plugins::Layer;
using plugins::Tile;

namespace {

constexpr std::size_t mostTiles = 4'000'000;

std::vector<StoredCell> storedCells(const Node& node, const std::string& key) {
    const Part part = node.setter(key);
    const Value& data = part.fields()(key);
    const bool isLegacy = data.isCall("PackedInt32Array");
    QByteArray bytes;
    if (!data.items.empty()) {
        const auto decoded = QByteArray::fromBase64Encoding(
            QByteArray::fromStdString(data.items[0].text), QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded) {
            part.file->refuse(data.line, key + " is not valid base64");
        }
        bytes = *decoded;
    }
    for (const double number : data.numbers) {
        const auto word = qToLittleEndian(std::abs(number) < 5e9 ? std::llround(number) : 0);
        bytes.append(reinterpret_cast<const char*>(&word), isLegacy ? 4 : 1);
    }
    if (bytes.isEmpty()) {
        return {};
    }
    if (isLegacy && node.integer("format", 2) != 2) {
        part.file->decline(data.line, "this TileMap's cells are still as Godot 3 stored them. Open "
                                      "the scene in Godot 4, and save it there");
    }
    const QByteArrayView cells =
        QByteArrayView(bytes).sliced(std::min<qsizetype>(isLegacy ? 0 : 2, bytes.size()));
    if (cells.size() % sizeof(StoredCell) != 0) {
        part.file->refuse(data.line, key + " ends in the middle of a cell");
    }
    if (!isLegacy && !bytes.startsWith(QByteArrayView("\0", 2))) {
        part.file->refuse(data.line, key + " is in a newer layout than Godot 4's");
    }
    return cellsFromBytes(cells);
}

/// The flips that the transform gives a tile, if it only flips, turns by quarters and moves.
std::optional<std::uint8_t> flipsOf(const QTransform& transform) {
    for (std::uint8_t flips = 0; flips < 8; ++flips) {
        const QPointF x = flipped({1, 0}, flips) - QPointF(transform.m11(), transform.m12());
        const QPointF y = flipped({0, 1}, flips) - QPointF(transform.m21(), transform.m22());
        if (x.manhattanLength() + y.manhattanLength() < 1e-4) {
            return flips;
        }
    }
    return {};
}

/// A TileMapLayer has one, with no index.
std::set<int> layerIndices(const Node& node) {
    if (node.type != "TileMap") {
        return {noIndex};
    }
    std::set<int> indices{0};
    for (const Part& part : node.parts) {
        for (const auto& [key, value] : part.fields()) {
            if (key.starts_with("layer_") && key.ends_with("/tile_data")) {
                indices.insert(
                    std::max(0, QString::fromStdString(key).section('/', 0, 0).mid(6).toInt()));
            }
        }
    }
    return indices;
}

Layer emptyLayer(const FoundLayer& found, Project& project) {
    const PlacedNode& placed = *found.placed;
    const Node& node = *placed.node;
    const std::string& prefix = found.prefix;
    const bool isLegacy = !prefix.empty();
    const QColor colour =
        modulated(placed.modulate, node, isLegacy ? prefix + "modulate" : "self_modulate");
    Layer layer{.id = isLegacy ? placed.path + ':' + QString::number(found.stored.index)
                               : placed.path,
                .name = QString::fromStdString(node.from(prefix + "name").text(prefix + "name")),
                .groups = placed.path.split('/'),
                .opacity = colour.alphaF(),
                .tint = colour.rgb() == QColor(Qt::white).rgb() ? QString() : colour.name(),
                .visible = placed.visible && node.flag(prefix + "enabled", true),
                .properties = propertiesOf(project, node, placed.path)};
    if (layer.name.isEmpty() || placed.holder == nullptr) {
        layer.groups.removeLast();
    }
    if (layer.name.isEmpty()) {
        layer.name = QString::fromStdString(node.name);
    }
    return layer;
}

bool hasCollision(const FoundLayer& found, TileSets& tileSets) {
    return std::ranges::any_of(found.stored.cells, [&](const StoredCell& stored) {
        const TileSets::Content& content = tileSets.content(found.tileSet, stored, 0);
        const auto* facts = content.tileset ? content.tileset->factsOf(content.id) : nullptr;
        return facts != nullptr && !facts->collision.empty();
    });
}

} // namespace

std::vector<FoundLayer> findLayers(Project& project, const std::vector<PlacedNode>& nodes) {
    std::vector<FoundLayer> layers;
    std::size_t tiles = 0;
    for (const PlacedNode& placed : nodes) {
        const Node& node = *placed.node;
        if (!isTileNode(node)) {
            continue;
        }
        const Part setter = node.setter("tile_set");
        const Part tileSet = project.resource(setter, "tile_set");
        for (const int index : layerIndices(node)) {
            const std::string prefix = index == noIndex ? "" : std::format("layer_{}/", index);
            std::vector<StoredCell> cells =
                storedCells(node, index == noIndex ? "tile_map_data" : prefix + "tile_data");
            tiles += cells.size();
            if (tiles > mostTiles) {
                node.refuse(std::format("the scene has more than {} tiles", mostTiles));
            }
            if (tileSet) {
                layers.push_back(
                    {&placed,
                     tileSet,
                     prefix,
                     {placed.path, index, TileSets::tileSize(tileSet), {}, std::move(cells)}});
            } else if (const Value& wanted = setter.fields()("tile_set");
                       !cells.empty() && wanted.isCall("ExtResource")) {
                setter.file->refuse(wanted.line,
                                    "the TileSet is missing: " +
                                        project.pathOf(*setter.file, wanted).toStdString());
            }
        }
    }
    return layers;
}

RoomGrid gridOf(const std::vector<FoundLayer>& layers) {
    const auto main = std::ranges::max_element(
        layers, {}, [](const FoundLayer& layer) { return layer.stored.cells.size(); });
    if (main == layers.end()) {
        return {};
    }
    const QTransform& transform = main->placed->transform;
    const bool isTurned = transform.m11() == 0;
    const double wide = std::abs(isTurned ? transform.m21() : transform.m11());
    const double high = std::abs(isTurned ? transform.m12() : transform.m22());
    const QTransform unscaled = QTransform::fromScale(wide, high).inverted();
    if (!flipsOf(transform * unscaled)) {
        main->placed->node->decline(
            "the layer is slanted or flattened, and rooms need a square grid");
    }
    const QSize cell = isTurned ? main->stored.tileSize.transposed() : main->stored.tileSize;
    const QPointF corner = (transform * unscaled).map(QPointF());
    return {cell, unscaled * QTransform::fromTranslate(-std::remainder(corner.x(), cell.width()),
                                                       -std::remainder(corner.y(), cell.height()))};
}

std::optional<GriddedLayer> onGrid(const FoundLayer& found, Project& project, TileSets& tileSets,
                                   plugins::Art& room) {
    const PlacedNode& placed = *found.placed;
    const auto flips = flipsOf(placed.transform);
    if (!flips) {
        if (hasCollision(found, tileSets)) {
            placed.node->decline(
                "the layer has walls, but it is slanted, or scaled unlike the rest");
        }
        return std::nullopt;
    }
    const int ownZ = found.prefix.empty() ? 0 : placed.node->integer(found.prefix + "z_index", 0);
    GriddedLayer result{emptyLayer(found, project), placed.z + ownZ};
    Layer& layer = result.layer;
    const QSize size = found.stored.tileSize;
    const QSize grid = (*flips & Tile::Diagonal) != 0 ? size.transposed() : size;
    const QPoint corner = placed.transform.mapRect(QRectF({}, size)).topLeft().toPoint();
    const Cell first{qFloor(1.0 * corner.x() / grid.width() + 0.5),
                     qFloor(1.0 * corner.y() / grid.height() + 0.5)};
    const auto pixelOf = [&](Cell cell) {
        return QPointF(1.0 * cell.x * grid.width(), 1.0 * cell.y * grid.height());
    };
    layer.grid = grid == room.cellSize ? QSize() : grid;
    layer.offset = corner - pixelOf(first).toPoint();
    layer.tiles.reserve(found.stored.cells.size());
    std::unordered_map<const TileSets::Content*, int> indices;
    Box cells;
    for (const StoredCell& stored : found.stored.cells) {
        const QPoint steps = flipped(QPointF(stored.x, stored.y), *flips).toPoint();
        const Cell cell = first + Cell{steps.x(), steps.y()};
        const auto& content =
            tileSets.content(found.tileSet, stored, composedFlips(stored.flips(), *flips));
        if (content.tileset) {
            const auto [index, isNew] = indices.try_emplace(&content);
            index->second = isNew ? plugins::indexIn(room, content.tileset) : index->second;
            layer.tiles.push_back({cell, {index->second, content.id, content.flips}});
            cells = cells.united(Box::between(cell, cell));
        } else if (!content.scene.isEmpty()) {
            if (std::ssize(result.scenes) == mostNodes) {
                placed.node->refuse(
                    std::format("more than {} of its cells hold scenes", mostNodes));
            }
            const QString name = QFileInfo(content.scene).baseName();
            result.scenes.push_back({.id = layer.id + QString(":%1,%2").arg(stored.x).arg(stored.y),
                                     .name = name,
                                     .kind = name,
                                     .shape = plugins::ArtObject::Shape::Rectangle,
                                     .position = layer.offset + pixelOf(cell),
                                     .size = grid});
        } else {
            ++result.lostTiles;
        }
    }
    result.extent = {pixelOf(cells.topLeft()), pixelOf(cells.bottomRight() + Cell{1, 1})};
    return result;
}

} // namespace dungeon::godot
