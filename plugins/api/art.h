#pragma once

#include <dungeon/cell.h>
#include <dungeon/values.h>

#include <QRect>
#include <QStringList>
#include <QVariantMap>

#include <functional>
#include <memory>

/// Tilesets, layers and objects, as every level editor has them. Importers make these, and
/// exporters write them. Places are in pixels unless they are `Cell`s; x is right and y is down.
/// Every `native` map is the importer's own: it is carried along for that format's exporter.
namespace dungeon::plugins {

struct ArtProperty {
    enum class Type : std::uint8_t {
        Plain,  ///< A bool, qlonglong, double, QString, QPointF (a vector), list or map.
        Colour, ///< "#rrggbb" or "#aarrggbb".
        File,   ///< An absolute path.
        Object, ///< The `id` of an object, or a list of them.
        Place,  ///< A QPointF that moves with the room, or a list of them.
    };

    QString name;
    QVariant value;
    Type type = Type::Plain;
    QString typeName; ///< The project's own enum or class, if it has one.
    /// The files and objects within a `Plain` map or list, by the keys or indices that lead there.
    QList<std::pair<QStringList, Type>> links;

    /// Replaces the value of each of `links`.
    void changeLinks(const std::function<QVariant(Type, const QVariant&)>& change);
    friend bool operator==(const ArtProperty&, const ArtProperty&) = default;
};
using ArtProperties = QList<ArtProperty>;

inline bool isList(const QVariant& value) {
    return value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList;
}

/// Replaces a value, or each value of a list.
template <class Change>
void changeEach(QVariant& value, Change change) {
    if (!isList(value)) {
        value = change(value);
        return;
    }
    QVariantList items = value.toList();
    for (QVariant& item : items) {
        item = change(item);
    }
    value = items;
}

/// Whether a property of this name, such as "exitSide", gives a direction if its value is one.
bool namesDirection(const QString& property);

struct Picture {
    QString file;      ///< Absolute. It may be missing. Empty for one that the program made.
    QSize size;        ///< Invalid if unknown.
    QByteArray png;    ///< The contents of one that has no file.
    QString colourKey; ///< "#rrggbb" if that colour stands for transparent.

    bool isNull() const { return file.isEmpty() && png.isEmpty(); }
};

/// What a tileset knows of one tile, beyond its place in the atlas.
struct TileFacts {
    QString kind; ///< Its class.
    ArtProperties properties;
    QList<QList<QPointF>> collision; ///< Polygons, from the tile's top left.
    Picture picture;                 ///< In a collection, where each tile has its own.
    QRect region;                    ///< In its picture, if that is not the usual one.
    QPoint offset;                   ///< Added to the tileset's.
    QVariantMap native;
};

struct Tileset {
    /// Tilesets with one key are one: such as the absolute path that defines it, and an id there.
    QString key;
    QString name;
    QString format;  ///< The importer's name. Empty for automatic walls.
    QString file;    ///< The absolute path of the file that holds only this tileset, if any.
    Picture picture; ///< The atlas. Null for a collection.
    QSize tileSize;
    int columns = 0; ///< A tile's id is its row times this, plus its column.
    int count = 0;   ///< The highest id, plus one.
    QPoint margin;
    QPoint spacing;
    QPoint offset; ///< How far from their cells its tiles are drawn, however they are flipped.
    std::map<int, TileFacts> tiles;
    ArtProperties properties;
    QVariantMap native;

    /// Null for a tile with nothing to tell.
    const TileFacts* factsOf(int id) const;
    const Picture& pictureOf(int id) const;
    QRect regionOf(int id) const;
    QPoint offsetOf(int id) const;
};
using Tilesets = std::vector<std::shared_ptr<const Tileset>>;

struct Tile {
    /// First x and y are swapped, then left and right, then top and bottom.
    enum Flip : std::uint8_t { Horizontal = 1, Vertical = 2, Diagonal = 4 };

    int tileset = noIndex; ///< Index into the tilesets of the room or floor.
    int id = 0;
    std::uint8_t flips = 0;

    /// Differs for tiles that differ.
    std::uint64_t key() const {
        return static_cast<std::uint64_t>(tileset) << 40U | std::uint64_t{flips} << 32U |
               static_cast<std::uint32_t>(id);
    }
    friend auto operator<=>(const Tile&, const Tile&) = default;
};

inline QSize flippedSize(QSize size, std::uint8_t flips) {
    return (flips & Tile::Diagonal) != 0 ? size.transposed() : size;
}

/// The flips of a tile once its room is mirrored and turned.
std::uint8_t orientedFlips(std::uint8_t flips, Orientation orientation);

/// The flipped tile is drawn at its own size, with its bottom left at the cell's bottom left,
/// moved by the offsets of the layer and the tileset.
struct CellTile {
    Cell cell;
    Tile tile;
    float opacity = 1;
};

struct CellValue {
    Cell cell;
    int value = 0; ///< Never 0, which is empty.
};

struct ValueKind {
    QString name;
    QString colour; ///< "#rrggbb"
};

struct ArtObject {
    enum class Shape : std::uint8_t { Point, Rectangle, Ellipse, Polygon, Polyline, Tile, Text };

    QString id; ///< Unique in its room, and the same after the next save: an id or a node's path.
    QString name;
    QString kind;        ///< Its class, entity or node type.
    QStringList aliases; ///< What else says what it is: tags, groups, its script, scene, template.
    QString parent;      ///< The `id` of the object that holds it. Its place is not relative to it.
    ArtProperties properties;
    Shape shape = Shape::Point;
    QPointF position; ///< Of every box, a tile's too, the corner that is top left before turning.
    QSizeF size{0, 0};
    double rotation = 0;   ///< Clockwise degrees about `position`: the way its X axis points.
    QList<QPointF> points; ///< Of a polygon or polyline: from `position`, before turning.
    Tile tile;             ///< Stretched over the box. Drawn only if the shape is `Tile`.
    QString text;
    QString missingImage; ///< Of a sprite whose size only its image could tell. It is then a point.
    bool visible = true;
    bool solid = false; ///< A static collision shape.
    int room = noIndex; ///< On a floor: index into `Floor::rooms`.
    QVariantMap native;

    /// The corners or points, in the room's pixels.
    QList<QPointF> outline() const;
    /// The same, but round for an ellipse.
    QList<QPointF> area() const;
    QRectF bounds() const;
};

/// Groups are flattened: a layer has the offset, opacity and visibility that they add up to.
/// An image layer is an object layer with one tile object.
struct Layer {
    enum class Kind : std::uint8_t { Tiles, Values, Objects };

    Kind kind = Kind::Tiles;
    QString id; ///< Unique in its room: an id, or a node's path.
    QString name;
    QStringList groups; ///< The names of the groups that hold it, outermost first.
    QSize grid;         ///< The size of its cells, if that is not the room's.
    QPoint offset;      ///< Of its cells. The places of objects already include it.
    double opacity = 1;
    QString tint; ///< "#rrggbb" or "#aarrggbb", multiplied in. Empty for none.
    bool visible = true;
    bool collides = true; ///< If not, the collision that its tiles have is switched off.
    ArtProperties properties;
    std::vector<CellTile>
        tiles; ///< Only cells that have one. Of two in a cell, the later is on top.
    std::vector<CellValue> values;
    std::map<int, ValueKind> valueKinds;
    std::vector<ArtObject> objects; ///< Later ones are on top.
    QVariantMap native;
};

/// Something that can be painted: a room or a floor.
struct Art {
    QSize cellSize;
    Tilesets tilesets;
    std::vector<Layer> layers; ///< The bottom one first.
    QString background;        ///< "#rrggbb", or empty.
};

/// A map, level or scene, as it was read.
struct SourceRoom : Art {
    static constexpr std::size_t mostLayers = 4096;
    static constexpr std::size_t mostObjects = 200'000;

    QString format; ///< The importer's name. Filled in for the importer, as is `file`.
    QString file;
    QString part; ///< In a file of several rooms, what finds this one again, such as a level's iid.
    QString name;
    Box bounds; ///< In cells. Empty if the format sets none, as with infinite maps and scenes.
    ArtProperties properties;
    QVariantMap native;
};

} // namespace dungeon::plugins

namespace dungeon {

/// What a linked room has read through its link.
struct RoomArt {
    std::shared_ptr<const plugins::SourceRoom> source;
    QStringList files; ///< A change to any of these calls for a new reading.
    std::map<std::string, QStringList> doorObjects; ///< The ids of the objects that mark each door.
    QStringList doorLayers;                         ///< The ids of layers that only mark doors.
    /// What each cell of `Room::cells` is in the source, where doors may be open or shut.
    std::vector<std::string> cells;
};

} // namespace dungeon
