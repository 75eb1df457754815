#include "godot/room_reader.h"

#include "godot/node_outline.h"
#include "godot/node_properties.h"
#include "godot/tile_layers.h"

#include <QFileInfo>

#include <cmath>
#include <format>

namespace dungeon::godot {
namespace {

using plugins::ArtObject;
using plugins::Layer;

constexpr double mostPixels = 1e8;
constexpr double leastBackdrop = 128; ///< Pixels a side of a picture that may be a whole room.

std::uint32_t physicsLayersOf(const Node& body) {
    const Value& mask = body.from("collision_layer")("collision_layer");
    return mask.isWhole ? static_cast<std::int64_t>(std::fmod(mask.number, 0x1p32)) : 1;
}

/// A scene that cannot be read may hold doors or walls.
void declineIfUnread(const Node* node) {
    if (node->unread.isEmpty()) {
        return;
    }
    const Part& part = node->parts.front();
    const bool isBase = !part.section->attributes.contains("parent");
    part.file->decline(part.section->line,
                       std::format("the scene that {} is {}: {}",
                                   isBase ? "this one inherits" : "'" + node->name + "' instances",
                                   QFileInfo::exists(node->unread) ? "no .tscn" : "missing",
                                   node->unread.toStdString()));
}

bool isExportedFloor(const ResourceFile& file) {
    const auto root = std::ranges::find(file.sections, "node", &Section::tag);
    return root != file.sections.end() && root->properties.contains("metadata/dungeon_floor");
}

class RoomBuilder {
public:
    RoomBuilder(Project& project, TileSets& tileSets, plugins::ImportedFile& result)
        : m_project(project), m_tileSets(tileSets), m_result(result) {}

    void build(const QString& file, const Node& root) {
        m_nodes = placedNodes(root);
        m_found = findLayers(m_project, m_nodes);
        if (!isOneBody(root)) {
            std::ranges::for_each(m_nodes, declineIfUnread, &PlacedNode::node);
        }
        const RoomGrid grid = gridOf(m_found, m_tileSets);
        m_room.cellSize = grid.cellSize;
        m_layout.frame = grid.frame;
        for (PlacedNode& placed : m_nodes) {
            addNode(placed);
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
    void addNode(PlacedNode& placed) {
        const Node& node = *placed.node;
        placed.transform *= m_layout.frame;
        const auto isNear = [&](QPointF point) {
            return placed.transform.map(point).manhattanLength() < mostPixels;
        };
        if (!isNear({0, 0}) || !isNear({1, 0}) || !isNear({0, 1})) {
            node.refuse("the node reaches more than 100 million pixels from the scene's origin");
        }
        if (placed.isDetached) {
            m_layout.detached.emplace_back(placed.path, placed.transform);
        }
        if (placed.holder != nullptr && !node.scene.isEmpty()) {
            m_layout.instances.append(placed.path);
        }
        if (node.setter("script")) {
            m_layout.scripted.append(placed.path);
        }
        if (isTileNode(node)) {
            for (; m_nextLayer < m_found.size() && m_found[m_nextLayer].placed == &placed;
                 ++m_nextLayer) {
                addLayer(m_found[m_nextLayer]);
            }
        } else if (placed.holder != nullptr && (hasPlace(node) || !node.children.empty())) {
            addObject(placed);
        }
    }

    void addLayer(FoundLayer& found) {
        const PlacedNode& placed = *found.placed;
        ReadLayer read = readLayer(found, m_project, m_tileSets, m_room);
        m_cellObjects += read.scenes.size() + read.layer.objects.size();
        plugins::checkObjectCount(m_cellObjects);
        found.stored.isOffGrid = read.layer.kind == Layer::Kind::Objects;
        if (read.lostTiles > 0) {
            m_result.warnings.append("the layer '" + placed.path + "' has tiles that are not in " +
                                     "its TileSet: " + QString::number(read.lostTiles));
        }
        for (ArtObject& scene : read.scenes) {
            m_objects.emplace_back(placed.z, std::move(scene));
        }
        if (!read.layer.tiles.empty() && read.z < m_lowest.first) {
            m_lowest = {read.z, m_objects.size()};
        }
        m_extent |= read.extent;
        m_layers.emplace_back(read.z, std::move(read.layer));
        found.stored.transform = placed.transform;
        m_layout.layers.push_back(std::move(found.stored));
    }

    void addObject(const PlacedNode& placed) {
        const Node& node = *placed.node;
        if (isCollider(node) && placed.holder->type != "StaticBody2D") {
            return;
        }
        ArtObject object{.id = placed.path,
                         .name = QString::fromStdString(node.name),
                         .kind = node.type.empty() ? QFileInfo(node.scene).baseName()
                                                   : QString::fromStdString(node.type),
                         .aliases = aliasesOf(m_project, node),
                         .parent = placed.parent == "." ? QString() : placed.parent,
                         .properties = propertiesOf(m_project, node, placed.path),
                         .visible = placed.visible};
        m_outliner.shape(object, placed);
        if (isCollider(node) && object.shape != ArtObject::Shape::Point &&
            !node.flag("disabled", false) && !node.flag("one_way_collision", false)) {
            const std::uint32_t layers = physicsLayersOf(*placed.holder);
            object.solid = layers != 0;
            m_layout.shapeWallLayers |= layers;
            m_extent |= object.solid ? object.bounds() : QRectF();
        }
        if (const QRectF box = object.bounds();
            std::min(box.width(), box.height()) >= leastBackdrop) {
            m_hasBackdrop = true;
        }
        m_objects.emplace_back(placed.z, std::move(object));
    }

    bool isOneBody(const Node& root) const {
        return m_found.empty() && (root.type.ends_with("Body2D") || root.type == "Area2D");
    }

    /// A project's folders also hold players, props and menus.
    QString whyNoRoom(const Node& root) const {
        if (root.type.ends_with("3D")) {
            return "it is in 3D";
        }
        if (root.type == "Node2D" && m_hasBackdrop) {
            return {};
        }
        if (m_extent.isNull()) {
            return "it has no tiles and no static collision shapes";
        }
        if (isOneBody(root)) {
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
    Outliner m_outliner{m_project, m_tileSets, m_room};
    SceneLayout m_layout;
    std::vector<PlacedNode> m_nodes;
    std::vector<FoundLayer> m_found;
    std::size_t m_nextLayer = 0;
    std::size_t m_cellObjects = 0;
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
    Scene scene;
    try {
        if (isExportedFloor(m_project.file(file))) {
            return {.error = plugins::ImportedFile::exportedFloor, .isForeign = true};
        }
        loadScene(m_project, file, scene);
        RoomBuilder(m_project, m_tileSets, result).build(file, scene.root);
    } catch (const FileError& error) {
        plugins::setError(result, error);
        if (result.error.startsWith(file + ": ")) {
            result.error.remove(0, file.size() + 2);
        }
    }
    result.filesRead = m_project.withResources(scene.files << file);
    return result;
}

} // namespace dungeon::godot
