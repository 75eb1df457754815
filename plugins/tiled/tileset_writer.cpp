#include "tiled/tileset_writer.h"

#include "art/auto_tiles.h"
#include "tiled/native.h"
#include "tiled/object_writer.h"
#include "tiled/tileset_reader.h"

#include <QJsonArray>

namespace dungeon::plugins::tiled {
namespace {

bool isOwn(const Tileset& tileset) {
    return tileset.format == formatName;
}

ArtObject collisionShape(const QList<QPointF>& polygon) {
    ArtObject shape{.shape = ArtObject::Shape::Polygon, .points = polygon};
    const QRectF box = shape.bounds();
    const QList<QPointF> corners{box.topLeft(), box.topRight(), box.bottomRight(),
                                 box.bottomLeft()};
    if (std::ranges::is_permutation(polygon, corners)) {
        return {
            .shape = ArtObject::Shape::Rectangle, .position = box.topLeft(), .size = box.size()};
    }
    return shape;
}

std::vector<ArtObject> shapesOf(const TileFacts& tile) {
    std::vector<ArtObject> shapes = tile.native.value(TileShapes::key).value<TileShapes>().objects;
    if (shapes.empty()) {
        std::ranges::transform(tile.collision, std::back_inserter(shapes), collisionShape);
    }
    return shapes;
}

/// With this, walls that are painted in Tiled join up as ours do.
QJsonObject wallTerrain(const std::vector<std::array<bool, 8>>& wallJoins) {
    QJsonArray tiles;
    for (int id = 0; id < std::ssize(wallJoins); ++id) {
        QJsonArray colours;
        for (const bool joins : wallJoins[id]) {
            colours.append(joins ? 1 : 0);
        }
        if (colours.contains(1)) { // Tiled has no place for a wall that stands alone.
            tiles.append(QJsonObject{{"tileid", id}, {"wangid", colours}});
        }
    }
    const QJsonObject wall{{"name", "Wall"}, {"color", "#f2a33c"}, {"tile", 0}, {"probability", 1}};
    return {{"name", "Walls"},
            {"type", "mixed"},
            {"tile", 0},
            {"colors", QJsonArray{wall}},
            {"wangtiles", tiles}};
}

} // namespace

TilesetWriter::TilesetWriter(const Art& art, const PropertyWriter& properties,
                             Destination& destination)
    : m_tilesets(art.tilesets), m_properties(properties), m_destination(destination) {
    for (const auto& tileset : m_tilesets) {
        const QSize size = sizeOf(tileset->picture);
        const int rows = tileset->columns == 0 ? 0 : (tileset->count - 1) / tileset->columns + 1;
        m_usage.push_back(
            {.imageSize = size,
             .grid = size.isValid() ? atlasGrid(*tileset, size) : QSize(tileset->columns, rows)});
    }
    std::vector<Tile> used;
    const auto note = [&](Tile tile) {
        tile.flips = 0;
        if (tile.tileset != noIndex && tile.id >= 0 && m_gids.try_emplace(tile.key()).second) {
            int& highest = m_usage.at(tile.tileset).highestId;
            highest = std::max(highest, tile.id);
            used.push_back(tile);
        }
    };
    for (const Layer& layer : art.layers) {
        std::ranges::for_each(layer.tiles, note, &CellTile::tile);
        for (const ArtObject& object : layer.objects) {
            note(object.shape == ArtObject::Shape::Tile ? object.tile : Tile());
        }
    }
    for (const Tile tile : used) {
        m_gids[tile.key()] = number(tile.tileset, tile.id);
    }
}

Gid TilesetWriter::gidOf(Tile tile) const {
    const auto known = m_gids.find(Tile{tile.tileset, tile.id}.key());
    return known == m_gids.end() || known->second == 0 ? 0 : known->second | flipBits(tile.flips);
}

std::optional<int> TilesetWriter::idInAtlas(int tileset, int id) const {
    const Tileset& from = *m_tilesets[tileset];
    if (from.picture.isNull() || isOwn(from)) {
        return from.picture.isNull() ? std::nullopt : std::optional(id);
    }
    const TileFacts* facts = from.factsOf(id);
    const bool isApart = facts != nullptr && (!facts->picture.isNull() || facts->region.isValid() ||
                                              !facts->offset.isNull());
    const bool isEven = from.margin.x() == from.margin.y() && from.spacing.x() == from.spacing.y();
    const QSize grid = m_usage[tileset].grid;
    if (isApart || !isEven || from.columns <= 0 || id % from.columns >= grid.width() ||
        id / from.columns >= grid.height()) {
        return {};
    }
    return id / from.columns * grid.width() + id % from.columns;
}

Gid TilesetWriter::number(int tileset, int id) {
    const Tileset& from = *m_tilesets[tileset];
    if (from.pictureOf(id).isNull() && !isOwn(from)) {
        return 0;
    }
    const std::optional<int> inAtlas = idInAtlas(tileset, id);
    auto sheet = std::ranges::find_if(m_sheets, [&](const Sheet& each) {
        return each.tileset == tileset && each.isAtlas == inAtlas.has_value() &&
               each.offset == from.offsetOf(id);
    });
    if (sheet == m_sheets.end()) {
        sheet = m_sheets.insert(
            sheet, {tileset, inAtlas.has_value(), from.offsetOf(id), static_cast<Gid>(m_nextGid)});
        const Usage& usage = m_usage[tileset];
        const qint64 inGrid = inAtlas ? qint64{usage.grid.width()} * usage.grid.height() : 0;
        m_nextGid += std::max<qint64>({inGrid, from.count, usage.highestId + qint64{1}});
        if (std::cmp_greater(m_nextGid, gidNumber)) {
            throw std::runtime_error("the tilesets have more tiles than a Tiled map can number");
        }
    }
    sheet->usedIds.insert(id);
    return sheet->firstGid + inAtlas.value_or(id);
}

void TilesetWriter::writePicture(const Picture& picture, QSize size, const QString& stem,
                                 QJsonObject& owner) const {
    owner[u"image"] = m_destination.pathOf(picture, stem);
    if (size.isValid()) {
        owner[u"imagewidth"] = size.width();
        owner[u"imageheight"] = size.height();
    }
    if (!picture.colourKey.isEmpty()) {
        owner[u"transparentcolor"] = picture.colourKey;
    }
}

QJsonObject TilesetWriter::writeTile(const Tileset& tileset, int id, bool withPicture) const {
    QJsonObject json;
    if (const TileFacts* facts = tileset.factsOf(id)) {
        json = keptKeys(facts->native);
        if (!facts->kind.isEmpty()) {
            json[u"type"] = facts->kind;
        }
        m_properties.write(facts->properties, json);
        QJsonArray shapes;
        for (const ArtObject& shape : shapesOf(*facts)) {
            shapes.append(writeShape(shape, shapes.size() + 1, m_properties));
        }
        if (!shapes.empty()) {
            json[u"objectgroup"] = QJsonObject{{"type", "objectgroup"},
                                               {"name", ""},
                                               {"draworder", "index"},
                                               {"opacity", 1},
                                               {"visible", true},
                                               {"x", 0},
                                               {"y", 0},
                                               {"objects", shapes}};
        }
    }
    if (const Picture& picture = tileset.pictureOf(id); withPicture && !picture.isNull()) {
        writePicture(picture, picture.size, tileset.name, json);
        if (const QRect region = tileset.regionOf(id); region != QRect({}, picture.size)) {
            json[u"x"] = region.x();
            json[u"y"] = region.y();
            json[u"width"] = region.width();
            json[u"height"] = region.height();
        }
    }
    return json;
}

QJsonObject TilesetWriter::writeSheet(const Sheet& sheet) const {
    const Tileset& tileset = *m_tilesets[sheet.tileset];
    if (isOwn(tileset) && !tileset.file.isEmpty()) {
        return {{"source", m_destination.relative(tileset.file)}};
    }
    std::set<int> ids = sheet.usedIds;
    for (const auto& [id, facts] : tileset.tiles) {
        if (isOwn(tileset) || (sheet.isAtlas && idInAtlas(sheet.tileset, id))) {
            ids.insert(id);
        }
    }
    QJsonArray tiles;
    QSize largest = tileset.tileSize;
    for (const int id : ids) {
        if (QJsonObject tile = writeTile(tileset, id, !sheet.isAtlas); !tile.empty()) {
            tile[u"id"] = sheet.isAtlas ? *idInAtlas(sheet.tileset, id) : id;
            tiles.append(tile);
            largest = largest.expandedTo(tileset.regionOf(id).size());
        }
    }
    const Usage& usage = m_usage[sheet.tileset];
    const QSize tileSize = sheet.isAtlas ? tileset.tileSize : largest;
    QJsonObject json = keptKeys(tileset.native);
    json[u"name"] = tileset.name;
    json[u"tilewidth"] = tileSize.width();
    json[u"tileheight"] = tileSize.height();
    json[u"margin"] = sheet.isAtlas ? tileset.margin.x() : 0;
    json[u"spacing"] = sheet.isAtlas ? tileset.spacing.x() : 0;
    json[u"columns"] = sheet.isAtlas ? usage.grid.width() : 0;
    json[u"tilecount"] =
        sheet.isAtlas ? qint64{usage.grid.width()} * usage.grid.height() : tiles.size();
    if (sheet.isAtlas) {
        writePicture(tileset.picture, usage.imageSize, tileset.name, json);
    }
    if (!sheet.offset.isNull()) {
        json[u"tileoffset"] = QJsonObject{{"x", sheet.offset.x()}, {"y", sheet.offset.y()}};
    }
    if (!tiles.empty()) {
        json[u"tiles"] = tiles;
    }
    if (const auto wallJoins = wallJoinsOf(tileset); !wallJoins.empty()) {
        json[u"wangsets"] = QJsonArray{wallTerrain(wallJoins)};
    }
    m_properties.write(tileset.properties, json);
    return json;
}

QJsonArray TilesetWriter::write() const {
    QJsonArray sheets;
    for (const Sheet& sheet : m_sheets) {
        QJsonObject json = writeSheet(sheet);
        json[u"firstgid"] = qint64{sheet.firstGid};
        sheets.append(json);
    }
    return sheets;
}

} // namespace dungeon::plugins::tiled
