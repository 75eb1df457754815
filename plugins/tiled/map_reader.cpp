#include "tiled/map_reader.h"

#include "reading/tilesets.h"
#include "tiled/cell_data.h"
#include "tiled/fitted_tileset.h"
#include "tiled/object_reader.h"
#include "tiled/property_reader.h"
#include "tiled/shared_files.h"
#include "tiled/syntax.h"
#include "tiled/tile_anchor.h"
#include "tiled/tileset_reader.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>

#include <format>
#include <set>

namespace dungeon::plugins::tiled {
namespace {

constexpr int mostFittedPixels = 1 << 25;
constexpr int mostMapSide = 1'000'000;
/// Templates, classes and groups may hand the same ones to any number of objects.
constexpr qsizetype mostPropertiesAndPoints = 4'000'000;

/// What the groups around a layer add up to.
struct Ancestry {
    Layer layer;
    QPointF offset;
};

QString bothTints(const QString& one, const QString& other) {
    return one.isEmpty() || other.isEmpty() ? one + other
                                            : multiplied(one, other).name(QColor::HexArgb);
}

qint64 cellCountOf(const Node& chunk) {
    return chunk.whole(u"width", 0, mostMapSide) * chunk.whole(u"height", 0, mostMapSide);
}

/// Tiled's own tilesets are for the rules of automapping.
bool holdsRules(const Node& map) {
    return std::ranges::any_of(map.list(u"tilesets"), [](const Node& entry) {
        return entry.text(u"source").startsWith(":/") || entry.text(u"source").startsWith("qrc:");
    });
}

/// By the keys that Tiled writes near the start, so that a map which is cut short has them too.
bool looksLikeMap(const QString& file) {
    QFile in(file);
    const QByteArray start =
        QFileInfo(file).isFile() && in.open(QIODevice::ReadOnly) ? in.read(4096) : QByteArray();
    return start.contains("\"infinite\"") || start.contains("\"tilelayer\"") ||
           start.contains("\"orthogonal\"");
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

    void listTileset(const Node& entry, FirstGids& firstGids);
    Tile tileOf(Gid gid, const FirstGids& firstGids, const Node& place);
    void count(const Node& place, qsizetype propertiesAndPoints);

    std::vector<Node> chunksOf(const Node& layer) const;
    void checkLimits(const Node& holder);
    void readLayers(const Node& holder, const Ancestry& above);
    Ancestry descend(const Node& node, const Ancestry& above) const;
    void readTiles(const Node& node, Layer& layer);
    void readChunk(const Node& node, const Node& chunk, Layer& layer);
    void readObjects(const Node& node, QPointF offset, Layer& layer);
    ArtObject readObject(const Node& node, const FirstGids& firstGids, ArtObject base);
    ArtObject readTemplate(const Node& instance);
    void finishTileObject(ArtObject& object) const;
    void readImage(const Node& node, QPointF offset, Layer& layer);
    void fitTiles();
    void repeatImages();
    void giveMissingIds();

    struct RepeatingImage {
        std::size_t layer = 0;
        Picture picture;
        QPoint origin;
        bool across = false;
        bool down = false;
    };

    const Node& m_map;
    SharedFiles& m_files;
    QStringList& m_warnings;
    const ClassDefaults& m_classes;
    SourceRoom m_room;
    FirstGids m_firstGids;
    Box m_extent; ///< Of the map or, if it is infinite, of its tiles so far.
    qint64 m_cellsRead = 0;
    std::size_t m_layers = 0;
    std::size_t m_objects = 0;
    qsizetype m_propertiesAndPoints = 0;
    std::map<const Node*, ArtObject> m_templates;
    std::vector<RepeatingImage> m_repeating;
    std::set<int> m_overrunTilesets;
};

SourceRoom MapReader::read() {
    const QString shape = m_map.word(u"orientation");
    if (shape.isEmpty()) {
        m_map.fail("\"orientation\" is missing");
    }
    if (shape != u"orthogonal") {
        const QString called = shape == u"staggered" ? "staggered isometric" : shape;
        throw Unsupported(
            m_map.describe("this map is " + called + ", and only orthogonal maps can be rooms")
                .toStdString());
    }
    m_room.name = QFileInfo(m_map.file()).completeBaseName();
    m_room.cellSize = QSize(m_map.whole(u"tilewidth", 1, mostTileSide),
                            m_map.whole(u"tileheight", 1, mostTileSide));
    if (!m_map.flag(u"infinite")) {
        m_room.bounds = Box::of({}, {static_cast<int>(m_map.whole(u"width", 1, mostMapSide)),
                                     static_cast<int>(m_map.whole(u"height", 1, mostMapSide))});
    }
    m_extent = m_room.bounds;
    if (const QString background = m_map.colour(u"backgroundcolor"); !background.isEmpty()) {
        m_room.background = '#' + background.right(6);
    }
    m_room.properties = readProperties(m_map);
    m_classes.applyTo(m_room.properties, m_map.text(u"class"));
    for (const Node& entry : m_map.list(u"tilesets")) {
        listTileset(entry, m_firstGids);
    }
    checkLimits(m_map);
    readLayers(m_map, {});
    if (!fitsInRoom(m_extent)) {
        m_room.bounds = m_extent;
        return std::move(m_room);
    }
    fitTiles();
    repeatImages();
    giveMissingIds();
    return std::move(m_room);
}

void MapReader::listTileset(const Node& entry, FirstGids& firstGids) {
    firstGids[entry.whole(u"firstgid", 1, gidNumber)] =
        indexIn(m_room, m_files.tileset(entry, m_classes));
}

/// Tile objects have sizes of their own, so they keep the tileset as it is.
void MapReader::fitTiles() {
    std::vector<int> inLayers(m_room.tilesets.size(), noIndex);
    double pixels = 0;
    const auto fit = [&](int index) {
        const Tileset& tileset = *m_room.tilesets[index];
        if (!needsFitting(tileset, m_room.cellSize)) {
            return index;
        }
        pixels += pixelsToFit(tileset, m_room.cellSize);
        if (pixels > mostFittedPixels) {
            m_map.fail(QString("the tilesets that it scales to the grid have more than %1 pixels")
                           .arg(mostFittedPixels));
        }
        return indexIn(m_room, m_files.fittedTo(m_room.cellSize, tileset));
    };
    for (Layer& layer : m_room.layers) {
        for (CellTile& placed : layer.tiles) {
            int& index = inLayers[placed.tile.tileset];
            index = index == noIndex ? fit(placed.tile.tileset) : index;
            placed.tile.tileset = index;
        }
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
    if (tile.id >= tileset.count && tileset.count > 0 &&
        m_overrunTilesets.insert(tile.tileset).second) {
        m_warnings << place.describe("some tiles lie past the end of the tileset \"" +
                                     tileset.name + '"');
    }
    return tile;
}

void MapReader::count(const Node& place, qsizetype propertiesAndPoints) {
    m_propertiesAndPoints += propertiesAndPoints;
    if (m_propertiesAndPoints > mostPropertiesAndPoints) {
        place.fail(QString("with those that they inherit, its objects and layers have more than %1 "
                           "properties and points")
                       .arg(mostPropertiesAndPoints));
    }
}

Ancestry MapReader::descend(const Node& node, const Ancestry& above) const {
    Ancestry own{
        .layer = {.name = node.text(u"name"),
                  .groups = above.layer.groups,
                  .opacity = above.layer.opacity * std::clamp(node.number(u"opacity", 1), 0.0, 1.0),
                  .tint = bothTints(above.layer.tint, node.colour(u"tintcolor")),
                  .visible = above.layer.visible && node.flag(u"visible", true),
                  .properties = readProperties(node)},
        .offset = above.offset + node.point(u"offsetx", u"offsety")};
    if (const qint64 id = node.whole(u"id", 0, unlimited, 0); id != 0) {
        own.layer.id = QString::number(id);
    }
    m_classes.applyTo(own.layer.properties, node.text(u"class"));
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

/// A layer that is not in chunks is one itself.
std::vector<Node> MapReader::chunksOf(const Node& layer) const {
    if (layer.has(u"chunks")) {
        return layer.list(u"chunks");
    }
    // An empty layer of an infinite map has no chunks.
    const bool isEmpty =
        m_room.bounds.empty() && !layer.listedData() && layer.text(u"data").trimmed().isEmpty();
    return isEmpty ? std::vector<Node>() : std::vector{layer};
}

/// Before anything is unpacked.
void MapReader::checkLimits(const Node& holder) {
    m_layers += holder.value(u"layers").toArray().size();
    if (m_layers > SourceRoom::mostLayers) {
        throw Unsupported(std::format("the room has more than {} layers", SourceRoom::mostLayers));
    }
    for (const Node& layer : holder.list(u"layers")) {
        m_objects += layer.value(u"objects").toArray().size();
        checkObjectCount(m_objects);
        checkLimits(layer);
        if (layer.word(u"type") != u"tilelayer") {
            continue;
        }
        for (const Node& chunk : chunksOf(layer)) {
            m_cellsRead += cellCountOf(chunk);
            if (m_cellsRead > mostCellsRead) {
                chunk.fail(QString("the layers have more than %1 cells in all").arg(mostCellsRead));
            }
        }
    }
}

void MapReader::readLayers(const Node& holder, const Ancestry& above) {
    for (const Node& node : holder.list(u"layers")) {
        Ancestry own = descend(node, above);
        count(node, own.layer.properties.size());
        const QString type = node.word(u"type");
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
    if (!fitsInRoom(m_room.bounds)) {
        return;
    }
    for (const Node& chunk : chunksOf(node)) {
        readChunk(node, chunk, layer);
    }
    if (!node.has(u"chunks") || !fitsInRoom(m_extent)) {
        return;
    }
    std::ranges::stable_sort(layer.tiles, {}, [](const CellTile& placed) {
        return std::pair(placed.cell.y, placed.cell.x);
    });
}

void MapReader::readChunk(const Node& node, const Node& chunk, Layer& layer) {
    const int left = chunk.whole(u"x", -mostMapSide, mostMapSide, 0);
    const int top = chunk.whole(u"y", -mostMapSide, mostMapSide, 0);
    const int width = chunk.whole(u"width", 0, mostMapSide);
    const qint64 count = cellCountOf(chunk);
    const Box box = Box::of({left, top}, {width, static_cast<int>(count / std::max(width, 1))});
    if (!fitsInRoom(m_extent) && m_extent.united(box) == m_extent) {
        return; // All that is left to learn is how large the map is.
    }
    const std::vector<Gid> cells = readCells(node, chunk, count);
    for (int index = 0; index < count; ++index) {
        if ((cells[index] & gidNumber) == 0) {
            continue;
        }
        const Cell cell{left + index % width, top + index / width};
        if (m_room.bounds.empty()) {
            m_extent = m_extent.united(Box::between(cell, cell));
        }
        if (fitsInRoom(m_extent)) {
            layer.tiles.push_back({cell, tileOf(cells[index], m_firstGids, chunk)});
        }
    }
}

void MapReader::readObjects(const Node& node, QPointF offset, Layer& layer) {
    layer.kind = Layer::Kind::Objects;
    for (const Node& object : node.list(u"objects")) {
        layer.objects.push_back(readObject(object, m_firstGids, readTemplate(object)));
        count(object, layer.objects.back().properties.size() + layer.objects.back().points.size());
    }
    const auto isTile = [](const ArtObject& each) { return each.shape == ArtObject::Shape::Tile; };
    if (node.word(u"draworder") != u"index" && std::ranges::any_of(layer.objects, isTile)) {
        std::ranges::stable_sort(layer.objects, {},
                                 [](const ArtObject& object) { return object.position.y(); });
    }
    for (ArtObject& object : layer.objects) {
        const qsizetype counted = object.properties.size();
        object.position += offset;
        if (isTile(object)) {
            finishTileObject(object);
        }
        m_classes.applyTo(object.properties, object.kind);
        count(node, object.properties.size() - counted);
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
    if (const auto known = m_templates.find(&root); known != m_templates.end()) {
        return known->second;
    }
    SharedFiles::within(instance, u"template", "template", [&] {
        FirstGids firstGids;
        if (root.has(u"tileset")) {
            listTileset(root.child(u"tileset"), firstGids);
        }
        base = readObject(root.child(u"object"), firstGids, base);
    });
    base.aliases << QFileInfo(root.file()).completeBaseName();
    return m_templates[&root] = base;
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
    const QPointF position = node.has(u"offsetx") ? offset : offset + node.point();
    const bool across = node.flag(u"repeatx");
    const bool down = node.flag(u"repeaty");
    if ((across || down) && !picture.file.isEmpty() && !picture.size.isEmpty()) {
        m_repeating.push_back({m_room.layers.size(), picture, position.toPoint(), across, down});
        return;
    }
    const QSize size = picture.size.isValid() ? picture.size : m_room.cellSize;
    const QString key = picture.file.isEmpty() ? QString(node.digest()) : picture.file;
    const int tileset = indexIn(
        m_room, std::make_shared<const Tileset>(Tileset{
                    .key = "image:" + key + picture.colourKey,
                    .name = picture.file.isEmpty() ? layer.name
                                                   : QFileInfo(picture.file).completeBaseName(),
                    .format = formatName.toString(),
                    .picture = picture,
                    .tileSize = size,
                    .columns = 1,
                    .count = 1}));
    layer.objects.push_back({.id = layer.id.isEmpty() ? layer.id : "image " + layer.id,
                             .shape = ArtObject::Shape::Tile,
                             .position = position,
                             .size = size,
                             .tile = {tileset, 0}});
}

void MapReader::repeatImages() {
    const auto pixel = [&](Cell cell) {
        constexpr qint64 far = 1 << 28;
        return QPoint(std::clamp(qint64{cell.x} * m_room.cellSize.width(), -far, far),
                      std::clamp(qint64{cell.y} * m_room.cellSize.height(), -far, far));
    };
    const QRect whole(pixel(m_extent.topLeft()),
                      pixel(m_extent.bottomRight() + Cell{1, 1}) - QPoint(1, 1));
    for (const RepeatingImage& image : m_repeating) {
        const QRect once(image.origin, image.picture.size);
        const QRect& row = image.across && !whole.isEmpty() ? whole : once;
        const QRect& column = image.down && !whole.isEmpty() ? whole : once;
        Layer& layer = m_room.layers[image.layer];
        layer.objects = repeatedOver({row.x(), column.y(), row.width(), column.height()},
                                     image.picture, image.origin, formatName.toString(), m_room);
        count(m_map, 4 * std::ssize(layer.objects));
    }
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
    const bool isAnyJson = file.endsWith(u".json", Qt::CaseInsensitive);
    try {
        // Many programs write files that end in .json, so only one that looks like ours is at
        // fault.
        result.isForeign = isAnyJson && !looksLikeMap(file);
        const Node root = files.parse(file, readSource(file));
        const QString type = root.value(u"type").toString().toLower();
        const bool isMap = type == u"map"
                               ? root.has(u"tilewidth") || !isAnyJson
                               : type.isEmpty() && root.has(u"orientation") && root.has(u"layers");
        if (type == u"tileset" || type == u"template" || type == u"world") {
            result.isForeign = true;
            result.error = "this is a Tiled " + type + ", not a map: import the maps that " +
                           (type == u"world" ? "it places" : "use it");
        } else if (!isMap) {
            result.isForeign = isAnyJson;
            result.error = "this is not a Tiled map";
        } else if (holdsRules(root)) {
            result.isForeign = true;
            result.error = "this map holds rules for automapping, and is no room";
        } else {
            result.isForeign = false;
            result.rooms.push_back(MapReader(root, files, result.warnings).read());
        }
    } catch (const FileError& error) {
        setError(result, error);
    }
    result.filesRead = QStringList{file} + files.takeFilesAsked();
    return result;
}

} // namespace dungeon::plugins::tiled
