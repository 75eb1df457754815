#include "godot/room_reader.h"

#include "godot/node_properties.h"
#include "godot/scene_layout.h"

#include <dungeon/io.h>

#include <QDir>
#include <QtMath>

#include <set>

namespace dungeon::godot {
namespace {

using plugins::ArtObject;
using plugins::Layer;
using plugins::Tile;

constexpr std::size_t mostCells = 4'000'000;
constexpr double mostPixels = 1e8;
constexpr double leastBackdrop = 128; ///< Pixels a side of a picture that may be a whole room.

/// A node, with all that it gets from those above it.
struct SeenNode {
    const Node* node = nullptr;
    QString path = ".";
    QString parent;
    QTransform transform;
    QColor modulate = Qt::white;
    int z = 0;
    bool visible = true;
    bool isDetached = false;
    const Node* holder = nullptr;
};

bool isOneOf(const std::string& type, std::initializer_list<std::string_view> types) {
    return std::ranges::find(types, type) != types.end();
}

/// Such a node and its children are drawn on the screen, or elsewhere, rather than in the room.
bool isOutsideRoom(const Node& node) {
    return node.type.ends_with("3D") || isOneOf(node.type, {"CanvasLayer", "ParallaxBackground",
                                                            "Parallax2D", "SubViewport", "Window"});
}

bool hasPlace(const Node& node) {
    return !isOneOf(node.type,
                    {"Node", "Timer", "AnimationPlayer", "AnimationTree", "AudioStreamPlayer",
                     "WorldEnvironment", "ResourcePreloader", "MultiplayerSpawner",
                     "MultiplayerSynchronizer", "NavigationAgent2D", "HTTPRequest"});
}

bool isTileNode(const Node& node) {
    return node.type.starts_with("TileMap") || node.setter("tile_map_data");
}

bool isCollider(const Node& node) {
    return isOneOf(node.type, {"CollisionShape2D", "CollisionPolygon2D"});
}

QColor multiplied(const QColor& a, const QColor& b) {
    return QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                            a.alphaF() * b.alphaF());
}

QColor modulated(const QColor& colour, const Node& node, const std::string& key) {
    return multiplied(colour, colourOf(node.from(key)(key)));
}

/// `seen` comes with what the node's parent hands down.
void flatten(const Node& node, SeenNode seen, std::vector<SeenNode>& all) {
    if (isOutsideRoom(node)) {
        return;
    }
    seen.node = &node;
    seen.isDetached = hasPlace(node) && ((seen.holder != nullptr && !hasPlace(*seen.holder)) ||
                                         node.flag("top_level", false));
    if (hasPlace(node)) {
        seen.transform = node.transform() * (seen.isDetached ? QTransform() : seen.transform);
    }
    seen.modulate = modulated(seen.modulate, node, "modulate");
    seen.z = (node.flag("z_as_relative", true) ? seen.z : 0) +
             std::clamp(node.integer("z_index", 0), -4096, 4096);
    seen.visible = seen.visible && node.flag("visible", true);
    all.push_back(seen);
    seen.parent = seen.path;
    seen.holder = &node;
    for (const Node& child : node.children) {
        seen.path = Node::pathOf(seen.parent, child);
        flatten(child, seen, all);
    }
}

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
        part.file->refuse(data.line, "this TileMap's cells are still as Godot 3 stored them. Open "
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

/// A node's shape in its own pixels: a box, or points.
struct Outline {
    ArtObject::Shape shape = ArtObject::Shape::Point;
    QRectF box;
    QPolygonF points;
};

QRectF centredBox(QPointF size) {
    return {-size / 2, size / 2};
}

void place(ArtObject& object, const Outline& outline, const QTransform& transform) {
    const bool isMirrored = transform.determinant() < 0;
    object.shape = outline.shape;
    object.rotation = qRadiansToDegrees(std::atan2(transform.m12(), transform.m11()));
    object.position = transform.map(isMirrored ? outline.box.bottomLeft() : outline.box.topLeft());
    object.size = {outline.box.width() * std::hypot(transform.m11(), transform.m12()),
                   outline.box.height() * std::hypot(transform.m21(), transform.m22())};
    object.points = QTransform()
                        .rotate(-object.rotation)
                        .map(transform.map(outline.points).translated(-object.position));
    if (isMirrored && outline.shape == ArtObject::Shape::Tile) {
        object.tile.flips ^= Tile::Vertical;
    }
}

class RoomBuilder {
public:
    RoomBuilder(Project& project, TileSets& tileSets, plugins::ImportedFile& result)
        : m_project(project), m_tileSets(tileSets), m_result(result) {}

    void build(const QString& file, const Node& root) {
        flatten(root, {}, m_nodes);
        for (const SeenNode& seen : m_nodes) {
            if (isTileNode(*seen.node)) {
                findLayers(seen);
            }
        }
        chooseGrid();
        for (SeenNode& seen : m_nodes) {
            addNode(seen);
        }
        if (const QString why = whyNoRoom(root); !why.isEmpty()) {
            m_result.error = "this scene is not a room: " + why;
            m_result.isForeign = true;
            return;
        }
        stackLayers();
        m_room.name = QFileInfo(file).completeBaseName();
        m_room.properties = propertiesOf(m_project, root, ".");
        m_layout.project = m_project.file(file).root;
        m_room.native[SceneLayout::key] =
            QVariant::fromValue(std::make_shared<const SceneLayout>(std::move(m_layout)));
        m_result.rooms.push_back(std::move(m_room));
    }

private:
    struct FoundLayer {
        const SeenNode* seen = nullptr;
        Part tileSet;
        std::string prefix; ///< Of its properties: "layer_2/" in a TileMap.
        SceneLayout::TileLayer stored;
    };

    void findLayers(const SeenNode& seen) {
        const Node& node = *seen.node;
        const Part setter = node.setter("tile_set");
        const Part tileSet = m_project.resource(setter, "tile_set");
        const auto add = [&](int index, const std::string& prefix, const char* key) {
            std::vector<StoredCell> cells = storedCells(node, prefix + key);
            m_cellCount += cells.size();
            if (m_cellCount > mostCells) {
                refuse(node, "the scene has more than " + std::to_string(mostCells) + " tiles");
            }
            if (tileSet) {
                m_found.push_back({&seen,
                                   tileSet,
                                   prefix,
                                   {seen.path, index, TileSets::tileSize(tileSet), {}, cells}});
            } else if (setter && !cells.empty() &&
                       setter.fields()("tile_set").isCall("ExtResource")) {
                setter.file->refuse(
                    setter.fields()("tile_set").line,
                    "the TileSet is missing: " +
                        m_project.pathOf(*setter.file, setter.fields()("tile_set")).toStdString());
            }
        };
        if (node.type != "TileMap") {
            add(noIndex, {}, "tile_map_data");
            return;
        }
        std::set<int> indices{0};
        for (const Part& part : node.parts) {
            for (const auto& field : part.fields()) {
                if (field.first.starts_with("layer_") && field.first.ends_with("/tile_data")) {
                    indices.insert(
                        QString::fromStdString(field.first).section('/', 0, 0).mid(6).toInt());
                }
            }
        }
        for (const int index : indices) {
            add(index, "layer_" + std::to_string(index) + '/', "tile_data");
        }
    }

    [[noreturn]] static void refuse(const Node& node, const std::string& cause) {
        node.parts.back().file->refuse(node.parts.back().section->line, cause);
    }

    /// The room's cells and pixels are those of the layer with most tiles.
    void chooseGrid() {
        m_room.cellSize = {16, 16};
        const auto main = std::ranges::max_element(
            m_found, {}, [](const FoundLayer& layer) { return layer.stored.cells.size(); });
        if (main == m_found.end()) {
            return;
        }
        const QTransform& transform = main->seen->transform;
        const bool isTurned = transform.m11() == 0;
        const double wide = std::abs(isTurned ? transform.m21() : transform.m11());
        const double high = std::abs(isTurned ? transform.m12() : transform.m22());
        const QTransform unscaled = QTransform::fromScale(wide, high).inverted();
        if (!flipsOf(transform * unscaled)) {
            refuse(*main->seen->node, "the layer is slanted or flattened, and rooms need a "
                                      "square grid");
        }
        const QSize cell = isTurned ? main->stored.tileSize.transposed() : main->stored.tileSize;
        const QPointF corner = (transform * unscaled).map(QPointF());
        m_room.cellSize = cell;
        m_layout.frame =
            unscaled * QTransform::fromTranslate(-std::remainder(corner.x(), cell.width()),
                                                 -std::remainder(corner.y(), cell.height()));
    }

    void addNode(SeenNode& seen) {
        const Node& node = *seen.node;
        seen.transform *= m_layout.frame;
        if (!(std::abs(seen.transform.dx()) + std::abs(seen.transform.dy()) < mostPixels)) {
            refuse(node, "the node is more than 100 million pixels from the scene's origin");
        }
        if (seen.isDetached) {
            m_layout.detached.emplace_back(seen.path, seen.transform);
        }
        if (seen.holder != nullptr && !node.scene.isEmpty()) {
            m_layout.instances.append(seen.path);
        }
        if (node.setter("script")) {
            m_layout.scripted.append(seen.path);
        }
        if (isTileNode(node)) {
            for (; m_nextLayer < m_found.size() && m_found[m_nextLayer].seen == &seen;
                 ++m_nextLayer) {
                addLayer(m_found[m_nextLayer]);
            }
        } else if (seen.holder != nullptr && (hasPlace(node) || !node.children.empty())) {
            addObject(seen);
        }
    }

    int indexOf(const std::shared_ptr<const plugins::Tileset>& tileset) {
        const auto [entry, isNew] = m_indices.try_emplace(tileset.get(), m_room.tilesets.size());
        if (isNew) {
            m_room.tilesets.push_back(tileset);
        }
        return entry->second;
    }

    Layer emptyLayer(const FoundLayer& found) {
        const SeenNode& seen = *found.seen;
        const Node& node = *seen.node;
        const std::string& prefix = found.prefix;
        const bool isLegacy = !prefix.empty();
        const QColor colour =
            modulated(seen.modulate, node, isLegacy ? prefix + "modulate" : "self_modulate");
        Layer layer{
            .id = isLegacy ? seen.path + ':' + QString::number(found.stored.index) : seen.path,
            .name = QString::fromStdString(node.from(prefix + "name").text(prefix + "name")),
            .groups = seen.path.split('/'),
            .opacity = colour.alphaF(),
            .tint = colour.rgb() == QColor(Qt::white).rgb() ? QString() : colour.name(),
            .visible = seen.visible && node.flag(prefix + "enabled", true),
            .properties = propertiesOf(m_project, node, seen.path)};
        if (layer.name.isEmpty() || seen.holder == nullptr) {
            layer.groups.removeLast();
        }
        if (layer.name.isEmpty()) {
            layer.name = QString::fromStdString(node.name);
        }
        return layer;
    }

    void addLayer(FoundLayer& found) {
        const SeenNode& seen = *found.seen;
        const auto flips = flipsOf(seen.transform);
        if (!flips) {
            m_result.warnings.append("the layer '" + seen.path +
                                     "' is left out, as it is slanted, or scaled unlike the rest");
            return;
        }
        Layer layer = emptyLayer(found);
        const QSize size = found.stored.tileSize;
        const QSize grid = (*flips & Tile::Diagonal) != 0 ? size.transposed() : size;
        const QPoint corner = seen.transform.mapRect(QRectF({}, size)).topLeft().toPoint();
        const Cell first{qFloor(1.0 * corner.x() / grid.width() + 0.5),
                         qFloor(1.0 * corner.y() / grid.height() + 0.5)};
        layer.grid = grid == m_room.cellSize ? QSize() : grid;
        layer.offset = corner - QPoint(first.x * grid.width(), first.y * grid.height());
        int lost = 0;
        for (const StoredCell& stored : found.stored.cells) {
            const QPoint steps = flipped(QPointF(stored.x, stored.y), *flips).toPoint();
            const Cell cell = first + Cell{steps.x(), steps.y()};
            const auto& content =
                m_tileSets.content(found.tileSet, stored, composedFlips(stored.flips(), *flips));
            if (content.tileset) {
                layer.tiles.push_back(
                    {cell, {indexOf(content.tileset), content.id, content.flips}});
                m_extent |= QRectF(1.0 * cell.x * grid.width(), 1.0 * cell.y * grid.height(),
                                   grid.width(), grid.height());
            } else if (!content.scene.isEmpty()) {
                const QString name = QFileInfo(content.scene).baseName();
                m_objects.push_back(
                    {seen.z,
                     {.id = layer.id + QString(":%1,%2").arg(stored.x).arg(stored.y),
                      .name = name,
                      .kind = name,
                      .shape = ArtObject::Shape::Rectangle,
                      .position = layer.offset + QPointF(1.0 * cell.x * grid.width(),
                                                         1.0 * cell.y * grid.height()),
                      .size = grid}});
            } else {
                ++lost;
            }
        }
        if (lost > 0) {
            m_result.warnings.append("the layer '" + seen.path + "' has tiles that are not in " +
                                     "its TileSet: " + QString::number(lost));
        }
        const std::string zKey = found.prefix + "z_index";
        const int z = seen.z + (found.prefix.empty() ? 0 : seen.node->integer(zKey, 0));
        if (!layer.tiles.empty() && z < m_lowest.first) {
            m_lowest = {z, m_objects.size()};
        }
        m_layers.emplace_back(z, std::move(layer));
        found.stored.transform = seen.transform;
        m_layout.layers.push_back(std::move(found.stored));
    }

    Outline colliderOutline(const Node& node) {
        using Shape = ArtObject::Shape;
        if (node.type == "CollisionPolygon2D") {
            QPolygonF points = node.from("polygon").points("polygon");
            const bool isHollow = node.integer("build_mode", 0) == 1 && !points.empty();
            if (isHollow) {
                points.append(points.constFirst());
            }
            return {points.empty() ? Shape::Point
                    : isHollow     ? Shape::Polyline
                                   : Shape::Polygon,
                    {},
                    points};
        }
        const Part shape = m_project.resource(node.setter("shape"), "shape");
        const Fields& fields = shape.fields();
        const std::string type = shape.type();
        const double across = 2 * fields.number("radius", 10);
        if (type == "RectangleShape2D") {
            return {Shape::Rectangle, centredBox(fields.point("size", {20, 20}))};
        }
        if (type == "CircleShape2D" || type == "CapsuleShape2D") {
            const double high = type == "CircleShape2D" ? across : fields.number("height", 30);
            return {Shape::Ellipse, centredBox({across, high})};
        }
        if (type == "SegmentShape2D") {
            return {Shape::Polyline, {}, QList{fields.point("a"), fields.point("b", {0, 10})}};
        }
        const QPolygonF points = fields.points("points");
        return {points.empty() ? Shape::Point : Shape::Polygon, {}, points};
    }

    Outline spriteOutline(const Node& node, Tile& tile) {
        Texture texture = m_tileSets.texture(node.setter("texture"), "texture");
        QRect& region = texture.region;
        if (node.flag("region_enabled", false)) {
            region =
                node.from("region_rect").rect("region_rect").toRect().translated(region.topLeft());
        }
        const int columns = std::max(1, node.integer("hframes", 1));
        const int rows = std::max(1, node.integer("vframes", 1));
        const int frame = std::max(0, node.integer("frame", 0));
        region.setSize({region.width() / columns, region.height() / rows});
        region.translate(frame % columns * region.width(),
                         frame / columns % rows * region.height());
        if (texture.picture.isNull() || !region.isValid()) {
            return {};
        }
        tile = {indexOf(m_tileSets.sprite(texture)), 0,
                static_cast<std::uint8_t>((node.flag("flip_h", false) ? Tile::Horizontal : 0) |
                                          (node.flag("flip_v", false) ? Tile::Vertical : 0))};
        QRectF box(node.point("offset"), region.size());
        if (node.flag("centered", true)) {
            box.moveCenter(box.topLeft());
        }
        return {ArtObject::Shape::Tile, box};
    }

    Outline outlineOf(const Node& node, Tile& tile) {
        using Shape = ArtObject::Shape;
        if (isCollider(node)) {
            return colliderOutline(node);
        }
        if (node.type == "Sprite2D") {
            return spriteOutline(node, tile);
        }
        for (const char* key : {"points", "polygon"}) {
            if (const QPolygonF points = node.from(key).points(key); !points.empty()) {
                return {node.type == "Line2D" ? Shape::Polyline : Shape::Polygon,
                        {},
                        points.translated(node.point("offset"))};
            }
        }
        // A control has its size, and an area or a body that of its shapes.
        QRectF box(0, 0, node.number("offset_right", 0) - node.number("offset_left", 0),
                   node.number("offset_bottom", 0) - node.number("offset_top", 0));
        for (const Node& child : node.children) {
            if (isCollider(child) && node.type != "StaticBody2D") {
                const Outline part = colliderOutline(child);
                box |= child.transform().mapRect(part.box | part.points.boundingRect());
            }
        }
        return box.isValid() ? Outline{Shape::Rectangle, box} : Outline{};
    }

    void addObject(const SeenNode& seen) {
        const Node& node = *seen.node;
        if (isCollider(node) && seen.holder->type != "StaticBody2D") {
            return;
        }
        ArtObject object{.id = seen.path,
                         .name = QString::fromStdString(node.name),
                         .kind = node.type.empty() ? QFileInfo(node.scene).baseName()
                                                   : QString::fromStdString(node.type),
                         .aliases = aliasesOf(m_project, node),
                         .parent = seen.parent == "." ? QString() : seen.parent,
                         .properties = propertiesOf(m_project, node, seen.path),
                         .visible = seen.visible};
        place(object, outlineOf(node, object.tile), seen.transform);
        if (isCollider(node) && object.shape != ArtObject::Shape::Point &&
            !node.flag("disabled", false) && !node.flag("one_way_collision", false)) {
            const auto layers = static_cast<std::int64_t>(
                seen.holder->setter("collision_layer")
                    ? std::fmod(seen.holder->from("collision_layer")("collision_layer").number,
                                0x1p32)
                    : 1);
            object.solid = layers != 0;
            m_layout.shapeWallLayers |= static_cast<std::uint32_t>(layers);
            m_extent |= object.solid ? object.bounds() : QRectF();
        }
        if (const QRectF box = object.bounds();
            std::min(box.width(), box.height()) >= leastBackdrop) {
            m_hasBackdrop = true;
        }
        m_objects.emplace_back(seen.z, std::move(object));
    }

    /// A project's folders also hold players, props, menus and the floors that were exported.
    QString whyNoRoom(const Node& root) const {
        if (root.setter("metadata/dungeon_floor")) {
            return "it is an exported floor";
        }
        if (root.type.ends_with("3D")) {
            return "it is in 3D";
        }
        if (root.type == "Node2D" && m_hasBackdrop) {
            return {};
        }
        if (m_extent.isNull()) {
            return "it has no tiles and no static collision shapes";
        }
        if (m_found.empty() && (root.type.ends_with("Body2D") || root.type == "Area2D")) {
            return "it is one " + QString::fromStdString(root.type) + ", with no tiles";
        }
        if (m_extent.width() < 3 * m_room.cellSize.width() ||
            m_extent.height() < 3 * m_room.cellSize.height()) {
            return "it is under three cells wide or high";
        }
        return {};
    }

    /// Sprites that Godot draws under all tiles get a layer there. Other nodes go on top.
    void stackLayers() {
        Layer backdrop{.kind = Layer::Kind::Objects, .id = ":backdrop", .name = "Backdrop"};
        Layer nodes{.kind = Layer::Kind::Objects, .id = ":nodes", .name = "Nodes"};
        std::vector<std::pair<int, std::size_t>> order;
        order.reserve(m_objects.size());
        for (const auto& object : m_objects) {
            order.emplace_back(object.first, order.size());
        }
        std::ranges::sort(order);
        for (const auto& rank : order) {
            ArtObject& object = m_objects[rank.second].second;
            const bool isBehind = object.shape == ArtObject::Shape::Tile && rank < m_lowest;
            (isBehind ? backdrop : nodes).objects.push_back(std::move(object));
        }
        std::ranges::stable_sort(m_layers, {}, &std::pair<int, Layer>::first);
        m_room.layers.push_back(std::move(backdrop));
        for (auto& layer : m_layers) {
            m_room.layers.push_back(std::move(layer.second));
        }
        m_room.layers.push_back(std::move(nodes));
        std::erase_if(m_room.layers, [](const Layer& layer) {
            return layer.kind == Layer::Kind::Objects && layer.objects.empty();
        });
    }

    Project& m_project;
    TileSets& m_tileSets;
    plugins::ImportedFile& m_result;
    plugins::SourceRoom m_room;
    SceneLayout m_layout;
    std::vector<SeenNode> m_nodes;
    std::vector<FoundLayer> m_found;
    std::size_t m_nextLayer = 0;
    std::size_t m_cellCount = 0;
    std::map<const plugins::Tileset*, int> m_indices;
    std::vector<std::pair<int, Layer>> m_layers; ///< Each with its z index, as are the objects.
    std::vector<std::pair<int, ArtObject>> m_objects;
    /// The z index of the lowest tiles, and how many objects come before them in the tree.
    std::pair<int, std::size_t> m_lowest{unlimited, 0};
    QRectF m_extent; ///< Of the tiles and the static shapes.
    bool m_hasBackdrop = false;
};

} // namespace

plugins::ImportedFile RoomReader::read(const QString& file) {
    plugins::ImportedFile result;
    try {
        const Scene scene = loadScene(m_project, file);
        result.filesRead = scene.files;
        RoomBuilder(m_project, m_tileSets, result).build(file, scene.root);
        QStringList missing;
        for (const QString& path : scene.missing) {
            missing.append(QDir(m_project.file(file).root).relativeFilePath(path));
        }
        if (constexpr int mostNamed = 3; missing.size() > mostNamed + 1) {
            missing = missing.first(mostNamed)
                      << QString("and %1 more").arg(missing.size() - mostNamed);
        }
        if (!missing.empty() && !result.rooms.empty()) {
            result.warnings.append("these scenes are missing or are no .tscn of Godot 4, so each "
                                   "is taken for a point: " +
                                   missing.join(", "));
        }
    } catch (const FileError& error) {
        result.error = QString::fromUtf8(error.what());
        if (result.error.startsWith(file + ": ")) {
            result.error.remove(0, file.size() + 2);
        }
    }
    result.filesRead += m_project.takeResourceFiles() << file;
    result.filesRead.removeDuplicates();
    return result;
}

} // namespace dungeon::godot
