#include "tiled/tileset_reader.h"

#include "reading/source_file.h"
#include "tiled/native.h"
#include "tiled/node.h"
#include "tiled/object_reader.h"
#include "tiled/property_reader.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>

namespace dungeon::plugins::tiled {
namespace {

constexpr int mostTiles = 1 << 24;

/// Empty for a shape that has no inside.
QList<QPointF> collisionOutline(const ArtObject& object) {
    const bool isOpen = object.shape == ArtObject::Shape::Polyline &&
                        (object.points.empty() || object.points.first() != object.points.last());
    return isOpen || object.bounds().isEmpty() ? QList<QPointF>() : object.area();
}

QJsonObject keptOfTile(const Node& node) {
    QJsonObject kept;
    QJsonArray frames;
    for (const Node& frame : node.list(u"animation")) {
        frames.append(QJsonObject{{"tileid", frame.whole(u"tileid", 0, mostTiles)},
                                  {"duration", frame.whole(u"duration", 0, unlimited)}});
    }
    if (!frames.empty()) {
        kept[u"animation"] = frames;
    }
    if (node.has(u"probability")) {
        kept[u"probability"] = node.number(u"probability");
    }
    return kept;
}

TileFacts readTile(const Node& node) {
    TileFacts tile{
        .kind = node.kind(), .properties = readProperties(node), .picture = readPicture(node)};
    if (!tile.picture.isNull() && node.has(u"width")) {
        const auto side = [&](QStringView key) {
            return static_cast<int>(node.whole(key, 0, mostTileSide, 0));
        };
        tile.region = QRect(side(u"x"), side(u"y"), side(u"width"), side(u"height"));
    }
    TileShapes shapes;
    for (const Node& object : node.child(u"objectgroup").list(u"objects")) {
        shapes.objects.push_back(readShape(object));
        if (QList<QPointF> outline = collisionOutline(shapes.objects.back()); !outline.empty()) {
            tile.collision << std::move(outline);
        }
    }
    if (!shapes.objects.empty()) {
        tile.native[TileShapes::key] = QVariant::fromValue(shapes);
    }
    keepKeys(tile.native, keptOfTile(node));
    return tile;
}

std::map<int, TileFacts> readTileFacts(const Node& tileset) {
    std::map<int, TileFacts> tiles;
    if (tileset.has(u"tiles") && !tileset.value(u"tiles").isObject()) {
        for (const Node& tile : tileset.list(u"tiles")) {
            tiles[static_cast<int>(tile.whole(u"id", 0, mostTiles - 1))] = readTile(tile);
        }
        return tiles;
    }
    // Before 1.2, Tiled's JSON had tiles by id, and their properties apart.
    const auto tileOf = [&](const QString& key) -> TileFacts& {
        bool isNumber = false;
        const int id = key.toInt(&isNumber);
        if (!isNumber || id < 0 || id >= mostTiles) {
            tileset.fail('"' + key + "\" is not the id of a tile");
        }
        return tiles[id];
    };
    for (const QString& key : tileset.value(u"tiles").toObject().keys()) {
        tileOf(key) = readTile(tileset.child(u"tiles").child(key));
    }
    for (const QString& key : tileset.value(u"tileproperties").toObject().keys()) {
        tileOf(key).properties = readProperties(tileset.child(u"tileproperties"), key);
    }
    return tiles;
}

} // namespace

QSize atlasGrid(const Tileset& tileset, QSize image) {
    const auto fitting = [](int whole, int tile, int margin, int spacing) {
        return std::max(0, (whole - margin + spacing) / std::max(1, tile + spacing));
    };
    return {
        fitting(image.width(), tileset.tileSize.width(), tileset.margin.x(), tileset.spacing.x()),
        fitting(image.height(), tileset.tileSize.height(), tileset.margin.y(),
                tileset.spacing.y())};
}

QSize sizeOf(const Picture& picture) {
    QByteArray png = picture.png;
    QBuffer buffer(&png);
    const QSize size =
        picture.file.isEmpty() ? QImageReader(&buffer).size() : pictureSize(picture.file);
    const bool isSound = !size.isEmpty() && std::max(size.width(), size.height()) <= mostTileSide;
    return isSound ? size : picture.size;
}

Picture readPicture(const Node& owner) {
    Picture picture{.file = owner.path(u"image"),
                    .png = QByteArray::fromBase64(owner.text(u"imagedata").toLatin1()),
                    .colourKey = owner.colour(u"transparentcolor")};
    const QPoint written = owner.point(u"imagewidth", u"imageheight").toPoint();
    if (written.x() > 0 && written.y() > 0) {
        picture.size = {written.x(), written.y()};
    }
    if (!picture.isNull()) {
        picture.size = sizeOf(picture);
    }
    return picture;
}

Tileset readTileset(const Node& node, const ClassDefaults& classes) {
    Tileset tileset{.name = node.text(u"name"),
                    .format = formatName.toString(),
                    .picture = readPicture(node),
                    .offset = node.child(u"tileoffset").point().toPoint(),
                    .properties = readProperties(node)};
    if (tileset.picture.isNull()) {
        tileset.tileSize = QSize(node.whole(u"tilewidth", 0, mostTileSide, 0),
                                 node.whole(u"tileheight", 0, mostTileSide, 0));
    } else {
        tileset.tileSize = QSize(node.whole(u"tilewidth", 1, mostTileSide),
                                 node.whole(u"tileheight", 1, mostTileSide));
        tileset.margin = QPoint(1, 1) * static_cast<int>(node.whole(u"margin", 0, mostTileSide, 0));
        tileset.spacing =
            QPoint(1, 1) * static_cast<int>(node.whole(u"spacing", 0, mostTileSide, 0));
        const QSize grid = atlasGrid(tileset, tileset.picture.size);
        const bool isKnown = tileset.picture.size.isValid();
        tileset.columns = isKnown ? grid.width() : node.whole(u"columns", 0, mostTiles, 0);
        tileset.count = isKnown ? std::min<qint64>(qint64{grid.width()} * grid.height(), mostTiles)
                                : node.whole(u"tilecount", 0, mostTiles, 0);
    }
    tileset.tiles = readTileFacts(node);
    qsizetype properties = 0;
    for (auto& [id, tile] : tileset.tiles) {
        classes.applyTo(tile.properties, tile.kind);
        properties += tile.properties.size();
        if (properties > mostSourceValues) {
            node.fail(QString("its tiles have more than %1 properties").arg(mostSourceValues));
        }
    }
    if (!tileset.tiles.empty()) {
        tileset.count = std::max(tileset.count, tileset.tiles.rbegin()->first + 1);
    }
    QJsonObject kept;
    for (const char16_t* key : {u"class", u"objectalignment", u"tilerendersize", u"fillmode"}) {
        if (node.has(key)) {
            kept[key] = node.text(key);
        }
    }
    keepKeys(tileset.native, kept);
    return tileset;
}

} // namespace dungeon::plugins::tiled
