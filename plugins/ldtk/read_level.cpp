#include "ldtk/read_level.h"

#include "ldtk/read_entities.h"
#include "ldtk/sheets.h"
#include "reading/tilesets.h"

#include <cmath>

namespace dungeon::plugins::ldtk {
namespace {

/// Where each number of a tile is, in a packed list of tiles.
enum TileNumber : std::uint8_t { Px = 0, Src = 2, Flips = 4, Opacity = 5, NumbersOfTile = 6 };

class LevelReader {
public:
    LevelReader(const SourceProject& project, const JsonFile& json, QStringList& warnings)
        : m_project(project), m_json(json), m_warnings(warnings) {}

    SourceRoom read(const QJsonObject& level) {
        const int cell = m_project.cellSize();
        m_pixels = {0, 0, intAt(level, "pxWid"_key, 1), intAt(level, "pxHei"_key, 1)};
        m_room.name = textAt(level, "identifier"_key);
        m_room.part = level["iid"_key].toString(QString::number(intAt(level, "uid"_key, 0)));
        m_room.cellSize = {cell, cell};
        m_room.bounds = {0, 0, m_pixels.right() / cell, m_pixels.bottom() / cell};
        m_room.background = level["__bgColor"_key].toString();
        m_room.properties = readFields(m_project, level, QRect({}, m_room.cellSize));
        m_room.native["definitions"] = m_project.definitions();
        readBackground(level);

        const QJsonArray layers = listAt(level, "layerInstances"_key);
        for (qsizetype index = layers.size() - 1; index >= 0; --index) {
            const QJsonObject instance = layers[index].toObject();
            within(QString("layer '%1'").arg(instance["__identifier"_key].toString()),
                   [&] { readLayer(instance); });
        }
        for (Layer& layer : m_room.layers) {
            layer.grid = layer.grid == m_room.cellSize ? QSize() : layer.grid;
        }
        return std::move(m_room);
    }

private:
    void readBackground(const QJsonObject& level) {
        const QJsonObject place = level["__bgPos"_key].toObject();
        const QString path = level["bgRelPath"_key].toString();
        if (place.isEmpty() || path.isEmpty()) {
            return;
        }
        const auto number = [&](Key key, int index) {
            return std::clamp<double>(place[key][index].toDouble(), 0, mostPixels);
        };
        const QRectF crop(number("cropRect"_key, 0), number("cropRect"_key, 1),
                          number("cropRect"_key, 2), number("cropRect"_key, 3));
        if (crop.toRect().isEmpty()) {
            return;
        }
        Picture picture{.file = m_project.absolute(path)};
        const QPoint corner = pointAt(place, "topLeftPx"_key);
        Layer layer{.kind = Layer::Kind::Objects, .id = "background", .name = "Background image"};
        if (level["bgPos"_key] == "Repeat") {
            picture.size = pictureSize(picture.file);
        }
        if (picture.size.isEmpty()) {
            layer.objects = {
                {.shape = ArtObject::Shape::Tile,
                 .position = corner,
                 .size = {crop.width() * number("scale"_key, 0),
                          crop.height() * number("scale"_key, 1)},
                 .tile = {indexIn(m_room, spriteOf(picture, crop.toRect(), "ldtk")), 0}}};
        } else {
            layer.objects =
                repeatedOver(m_pixels, picture, corner - crop.topLeft().toPoint(), "ldtk", m_room);
        }
        for (int copy = 0; ArtObject& image : layer.objects) {
            image.id = layer.id + (++copy == 1 ? "" : '/' + QString::number(copy));
            image.kind = "BackgroundImage";
        }
        m_room.layers.push_back(std::move(layer));
    }

    void readLayer(const QJsonObject& instance) {
        const int uid = intAt(instance, "layerDefUid"_key, 0);
        const QJsonObject definition = m_project.layer(uid);
        const int grid = intAt(instance, "__gridSize"_key, 1, mostGridSize);
        Layer layer;
        layer.id = QString::number(uid);
        layer.name = textAt(instance, "__identifier"_key);
        layer.grid = {grid, grid};
        layer.offset = {intAt(instance, "__pxTotalOffsetX"_key, -mostPixels, mostPixels, 0),
                        intAt(instance, "__pxTotalOffsetY"_key, -mostPixels, mostPixels, 0)};
        layer.opacity = std::clamp(instance["__opacity"_key].toDouble(1), 0.0, 1.0);
        layer.visible = instance["visible"_key].toBool(true);

        const QString type = textAt(instance, "__type"_key);
        if (type == "Entities") {
            layer.kind = Layer::Kind::Objects;
            m_entities += listAt(instance, "entityInstances"_key).size();
            checkObjectCount(m_entities);
            readEntities(m_project, instance, layer, m_room);
            m_room.layers.push_back(std::move(layer));
        } else if (!fitsInRoom(m_room.bounds)) {
            return;
        } else if (type == "IntGrid") {
            const bool showsTiles = tilesetUid(instance, definition) != noIndex;
            readValues(instance, definition, layer);
            m_room.layers.back().native["showsTiles"] = showsTiles;
            if (showsTiles) {
                layer.id += "/tiles";
                layer.native["ldtkName"] = layer.name + "_tiles";
                readTiles(instance, "autoLayerTiles"_key, definition, layer);
            }
        } else if (type == "Tiles" || type == "AutoLayer") {
            layer.native["ldtkName"] = layer.name;
            readTiles(instance, type == "Tiles" ? "gridTiles"_key : "autoLayerTiles"_key,
                      definition, layer);
        } else {
            throw Refusal(QString("'%1' is not a type of layer").arg(type));
        }
    }

    void readValues(const QJsonObject& instance, const QJsonObject& definition, Layer layer) {
        layer.kind = Layer::Kind::Values;
        int place = 0;
        for (const QJsonValue kind : definition["intGridValues"_key].toArray()) {
            layer.valueKinds[kind["value"_key].toInt(++place)] = {kind["identifier"_key].toString(),
                                                                  kind["color"_key].toString()};
        }
        const int width = intAt(instance, "__cWid"_key, 1);
        if (!instance.contains("intGridCsv"_key) && instance.contains("intGrid"_key)) {
            // Before 0.8, LDtk listed only the filled cells, and counted values from 0.
            for (const QJsonValue entry : listAt(instance, "intGrid"_key)) {
                const int index = intAt(entry.toObject(), "coordId"_key, 0);
                layer.values.push_back(
                    {{index % width, index / width}, intAt(entry.toObject(), "v"_key, 0) + 1});
            }
        } else {
            layer.values = readGrid(instance, width);
        }
        m_room.layers.push_back(std::move(layer));
    }

    std::span<const double> numbersAt(const QJsonObject& instance, Key key) const {
        const auto numbers = m_json.numbers(instance[key]);
        if (!numbers) {
            listAt(instance, key); // It says what is there in place of a list.
        }
        return numbers.value_or(std::span<const double>());
    }

    std::vector<CellValue> readGrid(const QJsonObject& instance, int width) const {
        const std::span<const double> grid = numbersAt(instance, "intGridCsv"_key);
        const int height = intAt(instance, "__cHei"_key, 1);
        if (std::ssize(grid) != qint64{width} * height) {
            throw Refusal(QString("\"intGridCsv\" has %1 values for %2 by %3 cells")
                              .arg(grid.size())
                              .arg(width)
                              .arg(height));
        }
        std::vector<CellValue> values;
        for (int index = 0; index < std::ssize(grid); ++index) {
            const Cell cell{index % width, index / width};
            const double value = grid[index];
            if (value != std::clamp(std::floor(value), 0.0, 1.0 * unlimited)) {
                throw Refusal(QString("cell %1, %2 must be a whole number, 0 or more")
                                  .arg(cell.x)
                                  .arg(cell.y));
            }
            if (value > 0) {
                values.push_back({cell, static_cast<int>(value)});
            }
        }
        return values;
    }

    static int tilesetUid(const QJsonObject& instance, const QJsonObject& definition) {
        const int usual = definition["tilesetDefUid"_key].toInt(
            definition["autoTilesetDefUid"_key].toInt(noIndex));
        return instance["__tilesetDefUid"_key].toInt(usual);
    }

    void readTiles(const QJsonObject& instance, Key key, const QJsonObject& definition,
                   const Layer& layer) {
        const std::span<const double> tiles = numbersAt(instance, key);
        const int uid = tilesetUid(instance, definition);
        const auto tileset = tiles.empty() || uid == noIndex ? nullptr : m_project.tileset(uid);
        const std::size_t first = m_room.layers.size();
        m_room.layers.push_back(layer);
        if (!tileset || tileset->picture.isNull()) {
            if (!tiles.empty()) {
                m_warnings << QString("layer '%1': its tiles are not drawn, as they come from "
                                      "LDtk's own icons or from a tileset with no image")
                                  .arg(layer.name);
            }
            if (tileset && key == "gridTiles"_key) {
                readAsValues(tiles, *tileset, m_room.layers.back());
            }
            return;
        }
        const int index = indexIn(m_room, tileset);
        const int grid = layer.grid.width();
        const int spare = grid - tileset->tileSize.width();
        const auto pivot = [&](Key axis) {
            return qRound(std::clamp(definition[axis].toDouble(), 0.0, 1.0) * spare);
        };
        const QPoint pivoted(pivot("tilePivotX"_key), pivot("tilePivotY"_key));

        // A rule may set its tiles off the grid: each offset then needs a layer.
        Sheets<QPoint> sheets;
        for (qsizetype number = 0; number < std::ssize(tiles) / NumbersOfTile; ++number) {
            auto [at, tile] = readTile(tiles.subspan(number * NumbersOfTile), *tileset, number);
            tile.tile.tileset = index;
            at += pivoted + QPoint((tile.tile.flips & Tile::Horizontal) != 0 ? spare : 0,
                                   (tile.tile.flips & Tile::Vertical) != 0 ? spare : 0);
            const QRect box(at, tileset->tileSize);
            if (tile.tile.id == noIndex || !box.translated(layer.offset).intersects(m_pixels)) {
                continue; // LDtk does not show these either.
            }
            const QPoint corner = at - QPoint(0, spare);
            tile.cell = {cellOf(corner.x(), grid), cellOf(corner.y(), grid)};
            const QPoint offset = corner - QPoint(tile.cell.x, tile.cell.y) * grid;
            const int coarse = std::max(grid, box.width());
            const int sheet =
                sheets.place(offset, {cellOf(box.left(), coarse), cellOf(box.top(), coarse),
                                      cellOf(box.right(), coarse), cellOf(box.bottom(), coarse)});
            if (first + sheet == m_room.layers.size()) {
                if (m_room.layers.size() >= SourceRoom::mostLayers) {
                    throw Refusal(QString("its tiles lie off the grid in so many ways that they "
                                          "need more than %1 layers")
                                      .arg(SourceRoom::mostLayers));
                }
                m_room.layers.push_back(layer);
                m_room.layers.back().id += '/' + QString::number(sheet);
            }
            m_room.layers[first + sheet].offset = layer.offset + offset;
            m_room.layers[first + sheet].tiles.push_back(tile);
        }
    }

    /// Tiles that were painted by hand may be walls or doors, though they have no picture.
    static void readAsValues(std::span<const double> tiles, const Tileset& tileset, Layer& layer) {
        layer.kind = Layer::Kind::Values;
        layer.visible = false;
        const int grid = layer.grid.width();
        for (qsizetype number = 0; number < std::ssize(tiles) / NumbersOfTile; ++number) {
            const auto [at, placed] =
                readTile(tiles.subspan(number * NumbersOfTile), tileset, number);
            const int value = std::max(placed.tile.id, 0) + 1;
            const TileFacts* facts = tileset.factsOf(placed.tile.id);
            layer.values.push_back({{cellOf(at.x(), grid), cellOf(at.y(), grid)}, value});
            layer.valueKinds.try_emplace(value, facts != nullptr ? facts->kind : QString(),
                                         "#808080");
        }
    }

    static std::pair<QPoint, CellTile> readTile(std::span<const double> numbers,
                                                const Tileset& tileset, qsizetype number) {
        const auto at = [&](int place, double absent = qInf()) {
            return std::isnan(numbers[place]) ? absent : numbers[place];
        };
        const auto point = [&](int place, Key key) {
            const QPointF found(at(place), at(place + 1));
            if (std::max(std::abs(found.x()), std::abs(found.y())) > mostPixels) {
                throw Refusal(QString("tile %1: \"%2\" must be two numbers of at most %3")
                                  .arg(number + 1)
                                  .arg(key)
                                  .arg(mostPixels));
            }
            return found.toPoint();
        };
        const double flips = at(Flips, 0);
        if (flips != std::clamp(std::round(flips), 0.0, 3.0)) {
            throw Refusal(QString("tile %1: \"f\" must be 0, 1, 2 or 3").arg(number + 1));
        }
        const int id = tileAt(tileset, {point(Src, "src"_key), tileset.tileSize});
        return {point(Px, "px"_key),
                {.tile = {.id = id, .flips = static_cast<std::uint8_t>(flips)},
                 .opacity = static_cast<float>(std::clamp(at(Opacity, 1), 0.0, 1.0))}};
    }

    const SourceProject& m_project;
    const JsonFile& m_json;
    QStringList& m_warnings;
    SourceRoom m_room;
    QRect m_pixels;
    std::size_t m_entities = 0;
};

} // namespace

JsonFile readLevelFile(const QString& file) {
    // A project may hold all of a game's levels.
    static const std::vector<PackedList::Field> tile{{"px", 2}, {"src", 2}, {"f"}, {"a"}};
    static const JsonShape shape{.packed = {{"layerInstances", "gridTiles", tile},
                                            {"layerInstances", "autoLayerTiles", tile},
                                            {"layerInstances", "intGridCsv"}},
                                 .objectsKey = "entityInstances",
                                 .mostValues = 4 * mostSourceValues,
                                 .mostNumbers = 24'000'000};
    return {readSource(file, 2 * mostSourceMegabytes), shape};
}

SourceRoom readLevel(const SourceProject& project, const JsonFile& json, const QJsonObject& level,
                     QStringList& warnings) {
    return LevelReader(project, json, warnings).read(level);
}

} // namespace dungeon::plugins::ldtk
