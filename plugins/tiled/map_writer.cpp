#include "tiled/map_writer.h"

#include "art/floor_facts.h"
#include "art/value_tiles.h"
#include "tiled/object_writer.h"
#include "tiled/syntax.h"
#include "tiled/tile_anchor.h"
#include "tiled/tileset_writer.h"

#include <QJsonArray>

namespace dungeon::plugins::tiled {
namespace {

/// Each layer is as large as the floor, however little it holds.
constexpr qint64 mostCellsInLayer = 64'000'000;
constexpr qint64 mostCellsWritten = 500'000'000;

class MapWriter {
public:
    MapWriter(const FloorArt& art, bool compress, Destination& destination)
        : m_art(art), m_compress(compress), m_properties(art, destination),
          m_tilesets(art, m_properties, destination) {}

    /// It refers to this writer.
    OutgoingMap write();

private:
    QJsonArray writeLayers(std::span<const Layer> layers, int depth);
    QJsonObject writeLayer(const Layer& layer);
    QJsonObject layerKeys(const Layer& layer, const char* type);
    QByteArray cellsOf(const Layer& layer);
    QJsonObject writeObject(const ArtObject& object);

    const FloorArt& m_art;
    bool m_compress;
    PropertyWriter m_properties;
    TilesetWriter m_tilesets;
    std::map<int, const Layer*> m_layers; ///< By id.
    int m_layerCount = 0;
};

OutgoingMap MapWriter::write() {
    static const QStringList factColours{"#7f9cc9", "#f2a33c", "#ffe14d", "#62d68b"};
    QJsonArray layers = writeLayers(m_art.layers, 0);
    for (int index = 0; index < std::ssize(m_art.facts); ++index) {
        QJsonObject layer = writeLayer(m_art.facts[index]);
        layer[u"color"] = factColours[index % factColours.size()];
        if (m_art.facts[index].name == u"Dungeon Rooms") {
            // The rooms' boxes and labels must neither veil the art nor catch clicks.
            layer[u"visible"] = false;
            layer[u"locked"] = true;
            layer[u"opacity"] = 0.25;
        }
        layers.append(layer);
    }
    QJsonObject map{{"type", "map"},
                    {"version", "1.10"},
                    {"tiledversion", "1.10.2"}, // Some loaders insist on one.
                    {"orientation", "orthogonal"},
                    {"renderorder", "right-down"},
                    {"infinite", false},
                    {"width", m_art.size.width},
                    {"height", m_art.size.height},
                    {"tilewidth", m_art.cellSize.width()},
                    {"tileheight", m_art.cellSize.height()},
                    {"nextlayerid", m_layerCount + 1},
                    {"nextobjectid", m_properties.objectCount() + 1},
                    {"tilesets", m_tilesets.write()},
                    {"layers", layers}};
    if (!m_art.background.isEmpty()) {
        map[u"backgroundcolor"] = m_art.background;
    }
    m_properties.write(m_art.properties, map);
    return {map, [this](int id) { return cellsOf(*m_layers.at(id)); },
            [this](int id, const std::function<void(const QJsonObject&)>& visit) {
                for (const ArtObject& object : m_layers.at(id)->objects) {
                    visit(writeObject(object));
                }
            }};
}

/// Neighbours that came from one group are in one again.
QJsonArray MapWriter::writeLayers(std::span<const Layer> layers, int depth) {
    QJsonArray list;
    while (!layers.empty()) {
        auto end = layers.begin() + 1;
        if (const QStringList& groups = layers.front().groups; groups.size() > depth) {
            end = std::ranges::find_if(layers, [&](const Layer& other) {
                return other.groups.size() <= depth || other.groups[depth] != groups[depth];
            });
            QJsonObject group = layerKeys({.name = groups[depth]}, "group");
            group[u"layers"] = writeLayers({layers.begin(), end}, depth + 1);
            list.append(group);
        } else {
            list.append(writeLayer(layers.front()));
        }
        layers = {end, layers.end()};
    }
    return list;
}

QJsonObject MapWriter::layerKeys(const Layer& layer, const char* type) {
    QJsonObject json = keptKeys(layer.native);
    json[u"id"] = ++m_layerCount;
    json[u"name"] = layer.name;
    json[u"opacity"] = layer.opacity;
    json[u"type"] = type;
    json[u"visible"] = layer.visible;
    json[u"x"] = 0;
    json[u"y"] = 0;
    if (!layer.tint.isEmpty()) {
        json[u"tintcolor"] = layer.tint;
    }
    m_properties.write(layer.properties, json);
    return json;
}

QJsonObject MapWriter::writeLayer(const Layer& layer) {
    const bool holdsObjects = layer.kind == Layer::Kind::Objects;
    QJsonObject json = layerKeys(layer, holdsObjects ? "objectgroup" : "tilelayer");
    m_layers[m_layerCount] = &layer;
    if (holdsObjects) {
        json[u"draworder"] = "index";
        return json;
    }
    const auto [width, height] = m_art.size;
    json[u"width"] = width;
    json[u"height"] = height;
    if (!layer.offset.isNull()) {
        json[u"offsetx"] = layer.offset.x();
        json[u"offsety"] = layer.offset.y();
    }
    if (m_compress) {
        json[u"compression"] = "zlib";
        json[u"encoding"] = "base64";
    }
    return json;
}

QByteArray MapWriter::cellsOf(const Layer& layer) {
    const auto [width, height] = m_art.size;
    std::vector<Gid> cells(qint64{width} * height);
    for (const CellTile& placed : layer.tiles) {
        cells.at(placed.cell.y * width + placed.cell.x) = m_tilesets.gidOf(placed.tile);
    }
    return m_compress ? cellsAsZlib(cells) : cellsAsCsv(cells, width);
}

QJsonObject MapWriter::writeObject(const ArtObject& object) {
    QJsonObject json = writeShape(object, m_properties.numberOf(object.id), m_properties);
    const Gid gid = object.shape == ArtObject::Shape::Tile ? m_tilesets.gidOf(object.tile) : 0;
    if (gid != 0) {
        const QPointF anchor =
            object.position + tileAnchor(object, *m_art.tilesets[object.tile.tileset]);
        const QSizeF size = swappedIfDiagonal(object.size, object.tile);
        json[u"gid"] = qint64{gid};
        json[u"x"] = anchor.x();
        json[u"y"] = anchor.y();
        json[u"width"] = size.width();
        json[u"height"] = size.height();
    }
    return json;
}

} // namespace

void writeMap(std::ostream& out, const Library& library, const Floor& floor, MapStyle style,
              Destination& destination) {
    const qint64 cells = qint64{floor.size.width} * floor.size.height;
    refusePast(mostCellsInLayer, cells, "cells");
    FloorArt art = composeFloor(library, floor);
    const auto grids = std::ranges::count_if(
        art.layers, [](const Layer& layer) { return layer.kind != Layer::Kind::Objects; });
    refusePast(mostCellsWritten, cells * grids, "cells over all its layers");
    for (Layer& layer : art.layers) {
        if (layer.kind == Layer::Kind::Values) {
            turnValuesToTiles(art, layer);
        }
    }
    for (Layer& layer : art.facts) {
        for (ArtObject& fact : layer.objects) {
            fact.room = noIndex; // It has its room among its properties.
            if (fact.kind == u"DungeonDoor") {
                fact.name.clear(); // Tiled would bury the floor under their labels.
                fact.visible = propertyOf(fact.properties, "joined").toBool();
            }
        }
    }
    MapWriter writer(art, style.isCompressed, destination);
    (style.isJson ? writeJson : writeXml)(out, writer.write());
}

} // namespace dungeon::plugins::tiled
