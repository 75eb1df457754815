#include "godot/write_scene.h"

#include "api/seal.h"
#include "art/floor_facts.h"
#include "art/value_tiles.h"
#include "godot/write_instances.h"
#include "godot/write_tiles.h"

#include <dungeon/orientation.h>

#include <QFileInfo>

namespace dungeon::godot {
namespace {

using plugins::ArtObject;
using plugins::FloorArt;
using plugins::Layer;

/// Art with cells up to this size is taken for pixel art, and is not smoothed.
constexpr int largestPixelArtCell = 64;

/// The solid cells of rooms from other editors, where no tile has collision.
Layer uncoveredWalls(const FloorArt& art, const Library& library, const Floor& floor) {
    Layer walls{
        .kind = Layer::Kind::Values, .name = "Collision", .valueKinds = {{1, {"wall", "#d9534f"}}}};
    const auto isForeign = [](const auto& room) { return room.source && !layoutOf(room); };
    if (std::ranges::none_of(art.rooms, isForeign)) {
        return walls;
    }
    std::vector<std::string> cells = floorCells(library, floor);
    for (const Layer& layer : art.layers) {
        for (const plugins::CellTile& placed : layer.tiles) {
            const auto* facts = art.tilesets[placed.tile.tileset]->factsOf(placed.tile.id);
            if (facts != nullptr && !facts->collision.empty()) {
                cells[placed.cell.y][placed.cell.x] = outsideCell;
            }
        }
    }
    for (std::size_t index = 0; index < floor.rooms.size(); ++index) {
        const PlacedRoom& placed = floor.rooms[index];
        const Room& room = templateOf(library, placed);
        const Box box = isForeign(art.rooms[index]) ? footprintBox(room) : Box();
        const Transform transform(box, placed.orientation);
        box.forEachCell([&](Cell own) {
            const Cell cell = placed.at + transform(own);
            const char kind = room.cellAt(own) == outsideCell ? outsideCell : cells[cell.y][cell.x];
            if (kind != outsideCell && kind != doorCell && !library.isWalkable(kind)) {
                walls.values.push_back({cell, 1});
            }
        });
    }
    return walls;
}

void addHiddenLayers(FloorArt& art, const Library& library, const Floor& floor) {
    Layer walls = uncoveredWalls(art, library, floor);
    for (Layer& layer : art.layers) {
        if (layer.kind == Layer::Kind::Values) {
            turnValuesToTiles(art, layer);
        }
    }
    if (!walls.values.empty()) {
        turnValuesToTiles(art, walls);
        plugins::Tileset square = *art.tilesets.back();
        square.tiles[0] = {.kind = "wall",
                           .collision = {ArtObject{.size = art.cellSize}.outline()}};
        art.tilesets.back() = std::make_shared<const plugins::Tileset>(std::move(square));
        art.layers.push_back(std::move(walls));
    }
}

/// The designer's scenes keep their scale, as their scripts count on it, and all else takes it.
QTransform worldOf(const FloorArt& art) {
    for (const plugins::PlacedArt& room : art.rooms) {
        if (const SceneLayout* layout = layoutOf(room)) {
            return QTransform::fromScale(1 / layout->frame.m11(), 1 / layout->frame.m22());
        }
    }
    return {};
}

class SceneWriter {
public:
    SceneWriter(const Library& library, const Floor& floor, plugins::Destination& destination)
        : m_library(library), m_floor(floor), m_art(plugins::composeFloor(library, floor, "godot")),
          m_world(worldOf(m_art)), m_files(m_scene, destination), m_nodes(m_art, m_scene, m_files) {
        addHiddenLayers(m_art, library, floor);
        gatherFacts();
        reservePaths();
        addRoot(QFileInfo(destination.file()).completeBaseName());
        addLayers();
        addInstances();
        addFacts();
    }

    const SceneText& scene() const { return m_scene; }

private:
    /// The node that holds each kind of fact. The start is a child of the root.
    static constexpr std::array<std::pair<const char*, const char*>, 6> factHolders{
        {{"Room", "Rooms"},
         {"Door", "Doors"},
         {"Lock", "Locks"},
         {"Key", "Keys"},
         {"Marker", "Markers"},
         {"Start", "."}}};

    /// Godot has room for whole seeds and for lists, which the level editors lack.
    void gatherFacts() {
        for (Layer& layer : m_art.facts) {
            for (ArtObject& fact : layer.objects) {
                const QRectF box = m_world.mapRect(QRectF(fact.position, fact.size));
                const QString kind = fact.kind.mid(QStringView(u"Dungeon").size());
                fact.position = box.topLeft();
                fact.size = box.size();
                if (kind == u"Key" || kind == u"Marker" || kind == u"Start") {
                    fact.shape = ArtObject::Shape::Point;
                }
                m_facts[kind].push_back(std::move(fact));
            }
        }
        for (ArtObject& fact : m_facts["Room"]) {
            const PlacedRoom& placed = m_floor.rooms[fact.room];
            QStringList tags;
            for (const std::string& tag : templateOf(m_library, placed).tags) {
                tags << QString::fromStdString(tag);
            }
            setProperty(fact.properties, "tags", tags);
            setProperty(fact.properties, "seed", static_cast<qlonglong>(placed.seed));
            fact.name += '_' + QString::number(fact.room);
        }
        for (ArtObject& fact : m_facts["Door"]) {
            fact.name =
                m_facts["Room"][fact.room].name + '_' + (fact.name.isEmpty() ? "door" : fact.name);
        }
        m_facts["Start"].front().name = "Start";
        setProperty(m_art.properties, "seed", static_cast<qlonglong>(m_floor.seed));
    }

    void reservePaths() {
        for (const auto& [kind, holder] : factHolders) {
            for (const ArtObject& fact : m_facts[kind]) {
                m_nodes.reserve(fact, holder, fact.name);
            }
        }
        for (Layer& layer : m_art.layers) {
            layer.id = m_scene.reserve("Art", layer.name);
            for (const ArtObject& object : layer.objects) {
                const QString& name = object.name.isEmpty() ? object.kind : object.name;
                m_nodes.reserve(object, layer.id, name.isEmpty() ? "Object" : name);
            }
        }
        const std::vector<ArtObject>& doors = m_facts["Door"];
        for (auto door = doors.begin(); const ArtObject& fact : m_facts["Room"]) {
            const PlacedRoom& placed = m_floor.rooms[fact.room];
            const plugins::PlacedArt& art = m_art.rooms[fact.room];
            const std::span own(door, art.doors.size());
            door += std::ssize(own);
            if (layoutOf(art) != nullptr) {
                const QString holder = m_scene.reserve("Scenes", fact.name);
                const QString root = m_scene.reserve(holder, art.source->name);
                m_instances.push_back(
                    {templateOf(m_library, placed), placed, art, holder, root, fact, own});
                m_nodes.setInstance(fact.room, root);
            }
        }
    }

    void addRoot(const QString& name) {
        const QSizeF cell = m_world.mapRect(QRectF({}, m_art.cellSize)).size();
        Lines lines;
        lines.set("metadata/dungeon_floor", "true");
        m_nodes.setMetadata(lines, m_art.properties, ".");
        lines.set("metadata/size",
                  spelt::call("Vector2i", {1.0 * m_art.size.width, 1.0 * m_art.size.height}));
        lines.set("metadata/cell_size", spelt::vector({cell.width(), cell.height()}));
        m_scene.addRoot(name.isEmpty() ? "Floor" : name, lines);
    }

    void addLayers() {
        if (m_art.layers.empty()) {
            return;
        }
        Lines art;
        art.setTransform(m_world);
        if (m_art.cellSize.width() <= largestPixelArtCell) {
            art.set("texture_filter", "1");
        }
        m_scene.addNode("Art", "Node2D", art);
        const TileSetWriter tiles(m_art, m_scene, m_files);
        for (Layer& layer : m_art.layers) {
            Lines lines;
            if (!layer.visible) {
                lines.set("visible", "false");
            }
            if (!layer.tint.isEmpty() || layer.opacity < 1) {
                QColor colour(layer.tint.isEmpty() ? "white" : layer.tint);
                colour.setAlphaF(static_cast<float>(colour.alphaF() * layer.opacity));
                lines.set("modulate", spelt::colour(colour));
            }
            if (!layer.tiles.empty()) {
                lines.setTransform(QTransform::fromTranslate(layer.offset.x(), layer.offset.y()));
                lines.set("tile_map_data", tileMapData(tiles.cellsOf(layer)));
                lines.set("tile_set", tiles.reference());
            }
            m_nodes.setMetadata(lines, layer.properties, layer.id);
            m_scene.addNode(layer.id,
                            layer.kind == Layer::Kind::Objects ? "Node2D" : "TileMapLayer", lines);
            for (ArtObject& object : layer.objects) {
                QStringList groups = QStringList(object.kind) + object.aliases;
                groups.removeAll(QString());
                groups.removeDuplicates();
                object.properties.append({"dungeon_room", qlonglong{object.room}});
                object.properties.append({"dungeon_name", object.name});
                m_nodes.addObject(object, groups);
            }
        }
    }

    void addInstances() {
        if (!m_instances.empty()) {
            m_scene.addNode("Scenes", "Node2D");
        }
        InstanceWriter writer(m_library, m_world, m_scene, m_files, m_nodes);
        for (const Instance& instance : m_instances) {
            writer.add(instance);
        }
    }

    void addFacts() {
        for (const auto& [kind, holder] : factHolders) {
            if (QLatin1String(holder) != u".") {
                m_scene.addNode(holder, "Node2D");
            }
            const QStringList group{"dungeon_" + QString(kind).toLower()};
            for (const ArtObject& fact : m_facts[kind]) {
                m_nodes.addObject(fact, group);
            }
        }
    }

    const Library& m_library;
    const Floor& m_floor;
    FloorArt m_art;
    QTransform m_world;
    SceneText m_scene;
    SceneFiles m_files;
    NodeWriter m_nodes;
    std::map<QString, std::vector<ArtObject>> m_facts; ///< By kind.
    std::vector<Instance> m_instances;
};

} // namespace

void writeScene(std::ostream& out, const Library& library, const Floor& floor,
                plugins::Destination& destination) {
    // A tile layer has 16 bits for each coordinate.
    plugins::refusePast(1 << 15, std::max(floor.size.width, floor.size.height), "cells a side");
    plugins::SealedStream sealed(out);
    SceneWriter(library, floor, destination).scene().write(sealed);
    sealed << "\n; ";
    sealed.seal("\n");
}

} // namespace dungeon::godot
