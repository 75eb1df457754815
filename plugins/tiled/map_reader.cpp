#include "tiled/map_reader.h"

#include "tiled/cell_data.h"
#include "tiled/object_reader.h"
#include "tiled/property_reader.h"
#include "tiled/shared_files.h"
#include "tiled/tile_anchor.h"
#include "tiled/tileset_reader.h"

#include <dungeon/io.h>

#include <QColor>
#include <QFileInfo>

#include <set>

namespace dungeon::plugins::tiled {
namespace {

/// In all layers together, empty cells too. This bounds what compressed data may unpack to.
constexpr qint64 mostCellsRead = 8'388'608;
constexpr int mostMapSide = 1'000'000;

/// What the groups around a layer add up to.
struct Ancestry {
    Layer layer;
    QPointF offset;
};

QString multiplied(const QString& one, const QString& other) {
    if (one.isEmpty() || other.isEmpty()) {
        return one + other;
    }
    const QColor a(one);
    const QColor b(other);
    return QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                            a.alphaF() * b.alphaF())
        .name(QColor::HexArgb);
}

class MapReader {
public:
    MapReader(const Node& map, SharedFiles& files, QStringList& warnings)
        : m_map(map), m_files(files), m_warnings(warnings),
          m_classes(files.classDefaults(QFileInfo(map.file()).path())) {}

    SourceRoom read();

private:
    /// The index in the room of the tileset that starts at each gid.
    using FirstGids = std::map<Gid, int>;

    int indexOf(const std::shared_ptr<const Tileset>& tileset);
    void listTileset(const Node& entry, FirstGids& firstGids);
    Tile tileOf(Gid gid, const FirstGids& firstGids, const Node& place);
    void inheritClass(ArtProperties& properties, const QString& kind) const;
    void warnOnce(const Node& place, const QString& cause);

    void readLayers(const Node& holder, const Ancestry& above);
    Ancestry descend(const Node& node, const Ancestry& above) const;
    void readTiles(const Node& node, Layer& layer);
    void readChunk(const Node& node, const Node& chunk, Layer& layer);
    void readObjects(const Node& node, QPointF offset, Layer& layer);
    ArtObject readObject(const Node& node, const FirstGids& firstGids, ArtObject base);
    ArtObject readTemplate(const Node& instance);
    void finishTileObject(ArtObject& object) const;
    void readImage(const Node& node, QPointF offset, Layer& layer);
    void giveMissingIds();

    const Node& m_map;
    SharedFiles& m_files;
    QStringList& m_warnings;
    const ClassDefaults& m_classes;
    SourceRoom m_room;
    FirstGids m_firstGids;
    qint64 m_cellsRead = 0;
    std::set<QString> m_warned;
};

SourceRoom MapReader::read() {
    if (const QString shape = m_map.text(u"orientation"); shape.toLower() != u"orthogonal") {
        m_map.fail(shape.isEmpty()
                       ? "\"orientation\" is missing"
                       : "this map is " + (shape == u"staggered" ? "staggered isometric" : shape) +
                             ", and only orthogonal maps can be rooms");
    }
    m_room.name = QFileInfo(m_map.file()).completeBaseName();
    m_room.cellSize = QSize(m_map.whole(u"tilewidth", 1, mostTileSide),
                            m_map.whole(u"tileheight", 1, mostTileSide));
    if (!m_map.flag(u"infinite")) {
        m_room.bounds = Box::of({}, {static_cast<int>(m_map.whole(u"width", 1, mostMapSide)),
                                     static_cast<int>(m_map.whole(u"height", 1, mostMapSide))});
    }
    if (const QString background = m_map.colour(u"backgroundcolor"); !background.isEmpty()) {
        m_room.background = '#' + background.right(6);
    }
    m_room.properties = readProperties(m_map);
    inheritClass(m_room.properties, m_map.text(u"class"));
    for (const Node& entry : m_map.list(u"tilesets")) {
        listTileset(entry, m_firstGids);
    }
    readLayers(m_map, {});
    giveMissingIds();
    return std::move(m_room);
}

int MapReader::indexOf(const std::shared_ptr<const Tileset>& tileset) {
    const auto found = std::ranges::find(m_room.tilesets, tileset->key, &Tileset::key);
    const int index = found - m_room.tilesets.begin();
    if (found == m_room.tilesets.end()) {
        m_room.tilesets.push_back(tileset);
    }
    return index;
}

void MapReader::listTileset(const Node& entry, FirstGids& firstGids) {
    const std::shared_ptr<const Tileset> tileset = m_files.tileset(entry);
    firstGids[entry.whole(u"firstgid", 1, gidNumber)] = indexOf(tileset);
    if (keptKeys(tileset->native).value(u"tilerendersize") == "grid" &&
        tileset->tileSize != m_room.cellSize) {
        warnOnce(entry, "the tileset \"" + tileset->name +
                            "\" scales its tiles to the grid, which only a Tiled export will do");
    }
}

Tile MapReader::tileOf(Gid gid, const FirstGids& firstGids, const Node& place) {
    const Gid number = gid & gidNumber;
    auto owner = firstGids.upper_bound(number);
    if (owner == firstGids.begin()) {
        place.fail(QString("tile %1 belongs to no tileset").arg(number));
    }
    --owner;
    const Tile tile{owner->second, static_cast<int>(number - owner->first), flipsOf(gid)};
    const Tileset& tileset = *m_room.tilesets[tile.tileset];
    if (tile.id >= tileset.count && tileset.count > 0) {
        warnOnce(place, "some tiles lie past the end of the tileset \"" + tileset.name + '"');
    }
    return tile;
}

void MapReader::inheritClass(ArtProperties& properties, const QString& kind) const {
    if (const auto found = m_classes.find(kind); found != m_classes.end()) {
        inherit(properties, found->second);
    }
}

void MapReader::warnOnce(const Node& place, const QString& cause) {
    if (m_warned.insert(cause).second) {
        m_warnings << place.describe(cause);
    }
}

Ancestry MapReader::descend(const Node& node, const Ancestry& above) const {
    Ancestry own{
        .layer = {.name = node.text(u"name"),
                  .groups = above.layer.groups,
                  .opacity = above.layer.opacity * std::clamp(node.number(u"opacity", 1), 0.0, 1.0),
                  .tint = multiplied(above.layer.tint, node.colour(u"tintcolor")),
                  .visible = above.layer.visible && node.flag(u"visible", true),
                  .properties = readProperties(node)},
        .offset = above.offset + node.point(u"offsetx", u"offsety")};
    if (const qint64 id = node.whole(u"id", 0, unlimited, 0); id != 0) {
        own.layer.id = QString::number(id);
    }
    inheritClass(own.layer.properties, node.text(u"class"));
    inherit(own.layer.properties, above.layer.properties);
    QJsonObject kept;
    for (const char16_t* key : {u"class", u"mode"}) {
        if (!node.text(key).isEmpty()) {
            kept[key] = node.text(key);
        }
    }
    keepKeys(own.layer.native, kept);
    return own;
}

void MapReader::readLayers(const Node& holder, const Ancestry& above) {
    for (const Node& node : holder.list(u"layers")) {
        Ancestry own = descend(node, above);
        const QString type = node.text(u"type");
        if (type == u"group") {
            own.layer.groups << own.layer.name;
            readLayers(node, own);
            continue;
        }
        if (type == u"tilelayer") {
            own.layer.offset = own.offset.toPoint();
            readTiles(node, own.layer);
        } else if (type == u"objectgroup") {
            readObjects(node, own.offset, own.layer);
        } else if (type == u"imagelayer") {
            readImage(node, own.offset, own.layer);
        } else {
            node.fail("\"" + type + "\" is not a type of layer");
        }
        m_room.layers.push_back(std::move(own.layer));
    }
}

void MapReader::readTiles(const Node& node, Layer& layer) {
    if (!node.has(u"chunks")) {
        // An empty layer of an infinite map has no chunks.
        const bool isEmpty = m_room.bounds.empty() && !node.value(u"data").isArray() &&
                             node.text(u"data").trimmed().isEmpty();
        if (!isEmpty) {
            readChunk(node, node, layer);
        }
        return;
    }
    for (const Node& chunk : node.list(u"chunks")) {
        readChunk(node, chunk, layer);
    }
    std::ranges::stable_sort(layer.tiles, {}, [](const CellTile& placed) {
        return std::pair(placed.cell.y, placed.cell.x);
    });
}

void MapReader::readChunk(const Node& node, const Node& chunk, Layer& layer) {
    const int left = chunk.whole(u"x", -mostMapSide, mostMapSide, 0);
    const int top = chunk.whole(u"y", -mostMapSide, mostMapSide, 0);
    const int width = chunk.whole(u"width", 0, mostMapSide);
    const qint64 count = width * chunk.whole(u"height", 0, mostMapSide);
    m_cellsRead += count;
    if (m_cellsRead > mostCellsRead) {
        chunk.fail(QString("the layers have more than %1 cells in all").arg(mostCellsRead));
    }
    const std::vector<Gid> cells = readCells(node, chunk, count);
    for (int index = 0; index < count; ++index) {
        if ((cells[index] & gidNumber) != 0) {
            layer.tiles.push_back({{left + index % width, top + index / width},
                                   tileOf(cells[index], m_firstGids, chunk)});
        }
    }
}

void MapReader::readObjects(const Node& node, QPointF offset, Layer& layer) {
    layer.kind = Layer::Kind::Objects;
    for (const Node& object : node.list(u"objects")) {
        layer.objects.push_back(readObject(object, m_firstGids, readTemplate(object)));
    }
    const auto isTile = [](const ArtObject& each) { return each.shape == ArtObject::Shape::Tile; };
    if (node.text(u"draworder") != u"index" && std::ranges::any_of(layer.objects, isTile)) {
        std::ranges::stable_sort(layer.objects, {},
                                 [](const ArtObject& object) { return object.position.y(); });
    }
    for (ArtObject& object : layer.objects) {
        object.position += offset;
        if (isTile(object)) {
            finishTileObject(object);
        }
        inheritClass(object.properties, object.kind);
    }
}

ArtObject MapReader::readObject(const Node& node, const FirstGids& firstGids, ArtObject base) {
    ArtObject object = readShape(node, std::move(base));
    const Gid gid = node.whole(u"gid", 0, std::numeric_limits<Gid>::max(), 0);
    if ((gid & gidNumber) != 0) {
        object.shape = ArtObject::Shape::Tile;
        object.tile = tileOf(gid, firstGids, node);
    }
    return object;
}

ArtObject MapReader::readTemplate(const Node& instance) {
    ArtObject base{.shape = ArtObject::Shape::Rectangle};
    if (instance.text(u"template").isEmpty()) {
        return base;
    }
    const Node& root = m_files.templateOf(instance);
    SharedFiles::within(instance, u"template", "template", [&] {
        FirstGids firstGids;
        if (root.has(u"tileset")) {
            listTileset(root.child(u"tileset"), firstGids);
        }
        base = readObject(root.child(u"object"), firstGids, base);
    });
    base.aliases << QFileInfo(root.file()).completeBaseName();
    return base;
}

void MapReader::finishTileObject(ArtObject& object) const {
    const Tileset& tileset = *m_room.tilesets[object.tile.tileset];
    if (object.size.isEmpty()) {
        object.size = tileset.regionOf(object.tile.id).size();
    }
    object.size = swappedIfDiagonal(object.size, object.tile);
    object.position -= tileAnchor(object, tileset);
    if (const TileFacts* facts = tileset.factsOf(object.tile.id)) {
        if (object.kind.isEmpty()) {
            object.kind = facts->kind;
        }
        inherit(object.properties, facts->properties);
        if (!facts->picture.file.isEmpty()) {
            object.aliases << QFileInfo(facts->picture.file).completeBaseName();
        }
    }
}

void MapReader::readImage(const Node& node, QPointF offset, Layer& layer) {
    layer.kind = Layer::Kind::Objects;
    const Picture picture = readPicture(node);
    if (picture.isNull()) {
        return;
    }
    if (node.flag(u"repeatx") || node.flag(u"repeaty")) {
        warnOnce(node, "the image layer \"" + layer.name + "\" repeats, but a room shows it once");
    }
    const QSize size = picture.size.isValid() ? picture.size : m_room.cellSize;
    const QString key = picture.file.isEmpty() ? QString(node.digest()) : picture.file;
    const int tileset = indexOf(std::make_shared<const Tileset>(Tileset{
        .key = "image:" + key + picture.colourKey,
        .name = picture.file.isEmpty() ? layer.name : QFileInfo(picture.file).completeBaseName(),
        .format = formatName.toString(),
        .picture = picture,
        .tileSize = size,
        .columns = 1,
        .count = 1}));
    layer.objects.push_back({.id = layer.id.isEmpty() ? layer.id : "image " + layer.id,
                             .shape = ArtObject::Shape::Tile,
                             .position = node.has(u"offsetx") ? offset : offset + node.point(),
                             .size = size,
                             .tile = {tileset, 0}});
}

/// Old versions of Tiled and other programs write none, or the same one twice.
void MapReader::giveMissingIds() {
    const auto makeUnique = [](QString& id, std::set<QString>& taken) {
        if (id.isEmpty() || taken.contains(id)) {
            id = '#' + QString::number(taken.size() + 1);
        }
        taken.insert(id);
    };
    std::set<QString> layers;
    std::set<QString> objects;
    for (Layer& layer : m_room.layers) {
        makeUnique(layer.id, layers);
        for (ArtObject& object : layer.objects) {
            makeUnique(object.id, objects);
        }
    }
}

} // namespace

ImportedFile readMap(const QString& file, SharedFiles& files) {
    ImportedFile result;
    // Many programs write files that end in .json.
    result.isForeign = file.endsWith(u".json", Qt::CaseInsensitive);
    try {
        const Node root = Node::load(file);
        const QString type = root.value(u"type").toString();
        const bool isMap = type == u"map"
                               ? root.has(u"tilewidth") || !result.isForeign
                               : type.isEmpty() && root.has(u"orientation") && root.has(u"layers");
        if (type == u"tileset" || type == u"template" || type == u"world") {
            result.isForeign = true;
            result.error = "this is a Tiled " + type + ", not a map: import the maps that " +
                           (type == u"world" ? "it places" : "use it");
        } else if (!isMap) {
            result.error = "this is not a Tiled map";
        } else {
            result.isForeign = false;
            result.rooms.push_back(MapReader(root, files, result.warnings).read());
        }
    } catch (const FileError& error) {
        result.error = error.what();
    }
    result.filesRead = QStringList{file} + files.takeFilesAsked();
    return result;
}

} // namespace dungeon::plugins::tiled
