#include "godot/tile_layers.h"

#include "godot/node_outline.h"
#include "godot/node_properties.h"
#include "reading/tilesets.h"

#include <QFileInfo>
#include <QtMath>

#include <format>
#include <set>
#include <unordered_map>

namespace dungeon::godot {

using plugins::ArtObject;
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

bool collides(const FoundLayer& found) {
    const Node& node = *found.placed->node;
    return node.flag(found.prefix + "enabled", true) && node.flag("collision_enabled", true);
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
                .collides = collides(found),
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
    return collides(found) &&
           std::ranges::any_of(found.stored.cells, [&](const StoredCell& stored) {
               const TileSets::Content& content = tileSets.content(found.tileSet, stored, 0);
               const auto* facts = content.tileset ? content.tileset->factsOf(content.id) : nullptr;
               return facts != nullptr && !facts->collision.empty();
           });
}

/// Undoes the layer's scale. Nothing if it is slanted or flattened.
std::optional<QTransform> unscalingOf(const FoundLayer& layer) {
    const QTransform& transform = layer.placed->transform;
    const bool isTurned = transform.m11() == 0;
    const double wide = std::abs(isTurned ? transform.m21() : transform.m11());
    const double high = std::abs(isTurned ? transform.m12() : transform.m22());
    const QTransform unscaling = QTransform::fromScale(wide, high).inverted();
    return flipsOf(transform * unscaling) ? std::optional(unscaling) : std::nullopt;
}

/// Where the tile is drawn, in the pixels of its layer.
QRectF drawnBox(const TileSets::Content& content, const QRectF& cell) {
    QRectF box({},
               plugins::flippedSize(content.tileset->regionOf(content.id).size(), content.flips));
    box.moveBottomLeft(cell.bottomLeft() + content.tileset->offsetOf(content.id));
    return box;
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
        if (const Part cells = node.setter("tile_data")) {
            cells.file->declineGodot3();
        }
        const Part tileSet = project.resource(node.setter("tile_set"), "tile_set");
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
            }
        }
    }
    return layers;
}

RoomGrid gridOf(const std::vector<FoundLayer>& layers, TileSets& tileSets) {
    if (layers.empty()) {
        return {};
    }
    const auto best = [&](auto isPreferred) {
        const FoundLayer* found = nullptr;
        std::pair<int, std::size_t> highest;
        for (const FoundLayer& layer : layers) {
            if (const std::pair<int, std::size_t> rank(isPreferred(layer),
                                                       layer.stored.cells.size());
                found == nullptr || rank > highest) {
                found = &layer;
                highest = rank;
            }
        }
        return found;
    };
    const FoundLayer* walls = best([&](const FoundLayer& layer) {
        return hasCollision(layer, tileSets)                       ? 2
               : !layer.stored.cells.empty() && unscalingOf(layer) ? 1
                                                                   : 0;
    });
    const std::optional<QTransform> unscaling = unscalingOf(*walls);
    if (!unscaling) {
        walls->placed->node->decline(
            "the layer is slanted or flattened, and rooms need a square grid");
    }
    const FoundLayer* main = best([&](const FoundLayer& layer) {
        return flipsOf(layer.placed->transform * *unscaling).has_value();
    });
    const QTransform transform = main->placed->transform * *unscaling;
    const QSize cell = plugins::flippedSize(main->stored.tileSize, *flipsOf(transform));
    return {cell,
            *unscaling * QTransform::fromTranslate(-std::remainder(transform.dx(), cell.width()),
                                                   -std::remainder(transform.dy(), cell.height()))};
}

ReadLayer readLayer(const FoundLayer& found, Project& project, TileSets& tileSets,
                    plugins::Art& room) {
    const PlacedNode& placed = *found.placed;
    const auto onGrid = flipsOf(placed.transform);
    if (!onGrid && hasCollision(found, tileSets)) {
        placed.node->decline("the layer has walls, but it is slanted, or scaled unlike the rest");
    }
    const std::uint8_t flips = onGrid.value_or(0);
    const int ownZ = found.prefix.empty() ? 0 : placed.node->integer(found.prefix + "z_index", 0);
    ReadLayer result{emptyLayer(found, project), placed.z + ownZ};
    Layer& layer = result.layer;
    const QSize size = found.stored.tileSize;
    const QSize grid = plugins::flippedSize(size, flips);
    const auto pixelOf = [&](Cell cell) {
        return QPointF(1.0 * cell.x * grid.width(), 1.0 * cell.y * grid.height());
    };
    Cell first;
    if (onGrid) {
        const QPoint corner = placed.transform.mapRect(QRectF({}, size)).topLeft().toPoint();
        first = {qFloor(1.0 * corner.x() / grid.width() + 0.5),
                 qFloor(1.0 * corner.y() / grid.height() + 0.5)};
        layer.grid = grid == room.cellSize ? QSize() : grid;
        layer.offset = corner - pixelOf(first).toPoint();
        layer.tiles.reserve(found.stored.cells.size());
    } else {
        plugins::checkObjectCount(found.stored.cells.size());
        layer.kind = Layer::Kind::Objects;
    }
    const QTransform toRoom =
        onGrid ? QTransform::fromTranslate(layer.offset.x(), layer.offset.y()) : placed.transform;
    std::unordered_map<const TileSets::Content*, int> indices;
    Box cells;
    for (const StoredCell& stored : found.stored.cells) {
        const QPoint steps = flipped(QPointF(stored.x, stored.y), flips).toPoint();
        const Cell cell = first + Cell{steps.x(), steps.y()};
        const auto& content =
            tileSets.content(found.tileSet, stored, composedFlips(stored.flips(), flips));
        const auto asObject = [&](ArtObject object, const QRectF& box) {
            object.id = layer.id + QString(":%1,%2").arg(stored.x).arg(stored.y);
            placeBox(object, box, toRoom);
            return object;
        };
        if (content.tileset) {
            const auto [index, isNew] = indices.try_emplace(&content);
            index->second = isNew ? plugins::indexIn(room, content.tileset) : index->second;
            const Tile tile{index->second, content.id, content.flips};
            if (onGrid) {
                layer.tiles.push_back({cell, tile});
                cells = cells.united(Box::between(cell, cell));
            } else {
                layer.objects.push_back(asObject({.shape = ArtObject::Shape::Tile, .tile = tile},
                                                 drawnBox(content, {pixelOf(cell), grid})));
            }
        } else if (!content.scene.isEmpty()) {
            plugins::checkObjectCount(result.scenes.size() + 1);
            const QString name = QFileInfo(content.scene).baseName();
            result.scenes.push_back(
                asObject({.name = name, .kind = name, .shape = ArtObject::Shape::Rectangle},
                         {pixelOf(cell), grid}));
        } else {
            ++result.lostTiles;
        }
    }
    result.extent = {pixelOf(cells.topLeft()), pixelOf(cells.bottomRight() + Cell{1, 1})};
    return result;
}

} // namespace dungeon::godot
