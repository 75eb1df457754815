#include "godot/write_instances.h"

#include "art/linked_room.h"
#include "godot/write_tiles.h"

#include <QSet>

#include <ranges>

namespace dungeon::godot {
namespace {

using plugins::ArtObject;

QString idOf(const SceneLayout::TileLayer& layer) {
    return layer.index == noIndex ? layer.node : layer.node + ':' + QString::number(layer.index);
}

QRectF pixelsOf(const SceneLayout::TileLayer& layer, const StoredCell& cell) {
    return layer.transform.mapRect(
        QRectF(plugins::cornerOf(cell.cell(), layer.tileSize), layer.tileSize));
}

Cell cellAt(QPointF pixel, QSize cellSize) {
    return {static_cast<int>(std::floor(pixel.x() / cellSize.width())),
            static_cast<int>(std::floor(pixel.y() / cellSize.height()))};
}

bool isJoined(const Instance& instance, int door) {
    return instance.art.doors[door].door.connection != noIndex;
}

/// For the id of each object that marks a door: an index into the room's doors, of a joined one if
/// a strip has any.
std::map<QString, int> doorMarkersOf(const Instance& instance) {
    std::map<QString, int> markers;
    for (int door = 0; door < std::ssize(instance.art.doors); ++door) {
        for (const QString& id : instance.art.doors[door].objects) {
            const auto [known, isNew] = markers.try_emplace(id, door);
            known->second = isJoined(instance, known->second) ? known->second : door;
        }
    }
    return markers;
}

QByteArray legacyTileData(const std::vector<StoredCell>& cells) {
    const QByteArray bytes = bytesFromCells(cells);
    QByteArrayList words;
    for (qsizetype at = 0; at < bytes.size(); at += 4) {
        words << QByteArray::number(qFromLittleEndian<std::int32_t>(bytes.constData() + at));
    }
    return "PackedInt32Array(" + words.join(", ") + ')';
}

void setCells(Lines& node, const SceneLayout::TileLayer& layer,
              const std::vector<StoredCell>& cells) {
    if (layer.index == noIndex) {
        node.set("tile_map_data", tileMapData(cells));
    } else {
        node.set("layer_" + QByteArray::number(layer.index) + "/tile_data", legacyTileData(cells));
    }
}

/// A layer that is off the grid takes no part in doorways, but its tiles may mark doors.
void eraseUnusedDoors(const Instance& instance, const SceneLayout::TileLayer& layer,
                      const std::map<QString, int>& markers, std::map<QString, Lines>& overrides) {
    std::vector<StoredCell> cells = layer.cells;
    const auto isUnusedDoor = [&](const StoredCell& cell) {
        const auto marker = markers.find(idOf(layer) + QString(":%1,%2").arg(cell.x).arg(cell.y));
        return marker != markers.end() && !isJoined(instance, marker->second);
    };
    if (std::erase_if(cells, isUnusedDoor) > 0) {
        setCells(overrides[layer.node], layer, cells);
    }
}

/// Disables the shapes that a doorway cuts, and gives what is left of them, and the new walls.
std::vector<ArtObject> patchSolids(const Instance& instance, const std::map<QString, int>& markers,
                                   std::map<QString, Lines>& overrides) {
    // A door with a script opens and shuts its own body.
    const auto isLeftToDoor = [&](const ArtObject& solid) {
        return std::ranges::any_of(markers | std::views::keys, [&](const QString& door) {
            return solid.id.startsWith(door + '/') &&
                   layoutOf(instance.art)->scripted.contains(door);
        });
    };
    QHash<QString, const ArtObject*> changed;
    for (const ArtObject& solid : instance.art.solids) {
        if (!isLeftToDoor(solid)) {
            changed[solid.id] = &solid;
        }
    }
    for (const plugins::Layer& layer : instance.art.source->layers) {
        for (const ArtObject& own : layer.objects) {
            const ArtObject* now = changed.value(own.id);
            if (now != nullptr && now->shape == own.shape && now->points == own.points) {
                changed.remove(own.id);
            } else if (own.solid && !isLeftToDoor(own)) {
                overrides[own.id].set("disabled", "true");
            }
        }
    }
    std::vector<ArtObject> added;
    std::ranges::copy_if(instance.art.solids, std::back_inserter(added),
                         [&](const ArtObject& solid) { return changed.contains(solid.id); });
    return added;
}

} // namespace

const SceneLayout* layoutOf(const plugins::PlacedArt& room) {
    return room.source ? room.source->native[SceneLayout::key]
                             .value<std::shared_ptr<const SceneLayout>>()
                             .get()
                       : nullptr;
}

const std::vector<InstanceWriter::CellPlace>&
InstanceWriter::placesOf(const Instance& instance, const SceneLayout::TileLayer& layer) {
    const auto [known, isNew] = m_places.try_emplace({&instance.room, &layer});
    if (!isNew) {
        return known->second;
    }
    const plugins::SourceRoom& source = *instance.art.source;
    const QString prefix = idOf(layer) + ':';
    QSet<QString> scenes;
    for (const plugins::Layer& other : source.layers) {
        for (const ArtObject& object : other.objects) {
            if (object.id.startsWith(prefix)) {
                scenes.insert(object.id);
            }
        }
    }
    for (const StoredCell& stored : layer.cells) {
        const QRectF pixels = pixelsOf(layer, stored).adjusted(0.25, 0.25, -0.25, -0.25);
        CellPlace& place = known->second.emplace_back(cellAt(pixels.center(), source.cellSize));
        Box::between(cellAt(pixels.topLeft(), source.cellSize),
                     cellAt(pixels.bottomRight(), source.cellSize))
            .forEachCell([&](Cell cell) {
                place.touchesRoom |=
                    instance.room.cellAt(cell - instance.room.source->origin) != outsideCell;
            });
        if (!scenes.empty()) {
            const QString id = prefix + QString("%1,%2").arg(stored.x).arg(stored.y);
            place.sceneId = scenes.contains(id) ? id : QString();
        }
    }
    return known->second;
}

void InstanceWriter::patchLayer(const Instance& instance, const SceneLayout::TileLayer& layer,
                                const std::map<QString, int>& markers, Overrides& overrides) {
    const QSize cellSize = instance.art.source->cellSize;
    const bool marksDoors = instance.room.source->art->doorLayers.contains(idOf(layer));
    const plugins::Placement placement = plugins::placementOf(instance.room, instance.placed);
    const auto isNearDoor = [&](Cell cell, bool joined, int reach) {
        return std::ranges::any_of(instance.art.doors, [&](const plugins::DoorArt& art) {
            const PlacedDoor& door = art.door;
            const int depth = doorOf(m_library, instance.placed, door.door).depth;
            return (door.connection != noIndex) == joined &&
                   doorwayBox(door.at, door.facing, door.length, depth)
                       .grown(reach)
                       .contains(placement(cell));
        });
    };
    // What is drawn on a coarser grid is more than one cell's worth, and stays.
    const bool takesCopies = !marksDoors && pixelsOf(layer, {}).width() <= cellSize.width();
    const std::span copies(instance.art.copies.data(),
                           takesCopies ? instance.art.copies.size() : 0);
    const QTransform toLayer = layer.transform.inverted();
    const std::vector<CellPlace>& places = placesOf(instance, layer);

    std::vector<StoredCell> cells;
    std::vector<StoredCell> scenes; // They go last, as the later of two in a cell counts.
    bool isChanged = false;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const CellPlace& place = places[index];
        const StoredCell& stored = layer.cells[index];
        const auto marker = place.sceneId.isEmpty() ? markers.end() : markers.find(place.sceneId);
        bool stays = place.touchesRoom;
        for (const auto [to, from] : copies) {
            stays = stays && to != place.cell;
            if (from == place.cell && place.sceneId.isEmpty()) {
                const QPointF middle =
                    pixelsOf(layer, stored).center() + plugins::cornerOf(to - from, cellSize);
                const Cell at = cellAt(toLayer.map(middle), layer.tileSize);
                StoredCell& copy = cells.emplace_back(stored);
                copy.x = static_cast<std::int16_t>(at.x);
                copy.y = static_cast<std::int16_t>(at.y);
                isChanged = true;
            }
        }
        // A scene on the floor, such as a chest, does not give way to a wall's shadow.
        const bool isFurniture =
            !place.sceneId.isEmpty() && !isNearDoor(place.cell, false, 0) &&
            m_library.isWalkable(instance.room.cellAt(place.cell - instance.room.source->origin));
        stays = stays || isFurniture;
        if (marker != markers.end()) {
            stays = isJoined(instance, marker->second);
        } else if (marksDoors && stays) {
            stays = isNearDoor(place.cell, true, 0) ||
                    !isNearDoor(place.cell, false, plugins::doorTileReach);
        }
        if (stays) {
            (marker == markers.end() && !isFurniture ? cells : scenes).push_back(stored);
        }
        isChanged = isChanged || !stays;
    }
    cells.append_range(scenes);
    if (isChanged) {
        setCells(overrides[layer.node], layer, cells);
    }
}

/// Not those that may act from where they lie, such as a light, a camera or a bare script.
const QStringList& InstanceWriter::parkedNodesOf(const Room& room) {
    const auto [known, isNew] = m_parkedNodes.try_emplace(&room);
    if (!isNew) {
        return known->second;
    }
    const QSet<QString> parked = plugins::parkedObjects(room);
    for (const plugins::Layer& layer : room.source->art->source->layers) {
        for (const ArtObject& object : layer.objects) {
            const bool isThing = object.shape != ArtObject::Shape::Point ||
                                 object.kind.endsWith(u"Body2D") ||
                                 object.kind.endsWith(u"Sprite2D");
            if (isThing && parked.contains(object.id) && !object.id.contains(':')) {
                known->second << object.id;
            }
        }
    }
    return known->second;
}

void InstanceWriter::add(const Instance& instance) {
    const SceneLayout& layout = *layoutOf(instance.art);
    const QTransform toWorld =
        plugins::placementOf(instance.room, instance.placed).pixels() * m_world;
    const auto pathOf = [&](const QString& node) {
        return node == u"." ? instance.root : instance.root + '/' + node;
    };

    Overrides overrides;
    overrides["."].set("metadata/dungeon_facts",
                       m_nodes.dictionaryOf(instance.facts.properties, instance.root));
    const std::map<QString, int> markers = doorMarkersOf(instance);
    for (const auto& [node, door] : markers) {
        if (node.contains(':')) {
            continue; // A cell of a layer.
        }
        Lines& lines = overrides[node];
        const QByteArray joined = spelt::plain(isJoined(instance, door));
        // Tiles in a door's node may be the very wall that shuts it.
        const bool holdsTiles = std::ranges::any_of(
            layout.layers, [&](const auto& layer) { return layer.node.startsWith(node + '/'); });
        if (!isJoined(instance, door) && !holdsTiles) {
            lines.set("visible", "false");
        }
        lines.set("joined", joined); // Godot passes over this if the node has no such variable.
        lines.set("metadata/joined", joined);
        lines.set("metadata/dungeon_facts",
                  m_nodes.dictionaryOf(instance.doorFacts[door].properties, pathOf(node)));
    }
    for (const SceneLayout::TileLayer& layer : layout.layers) {
        if (layer.isOffGrid) {
            eraseUnusedDoors(instance, layer, markers, overrides);
        } else {
            patchLayer(instance, layer, markers, overrides);
        }
    }
    // An instance cannot lose a node.
    for (const QString& node : parkedNodesOf(instance.room)) {
        overrides[node].set("visible", "false");
        overrides[node].set("process_mode", "4");
    }
    for (const auto& [node, transform] : layout.detached) {
        overrides[node].setTransform(transform * toWorld, true);
    }
    const std::vector<ArtObject> walls = patchSolids(instance, markers, overrides);

    QString& file = m_scenePaths[&layout];
    if (file.isEmpty()) {
        file = m_files.scenePath(instance.art.source->file, layout.project);
    }
    Lines holder;
    holder.setTransform(layout.frame * toWorld);
    m_scene.addNode(instance.holder, "Node2D", holder);
    m_scene.addInstance(instance.root, file, overrides.extract(".").mapped());
    for (const auto& [node, lines] : overrides) {
        m_scene.addOverride(pathOf(node), lines);
    }
    if (!overrides.empty()) {
        m_scene.makeEditable(instance.root);
    }
    for (const QString& inner : layout.instances) {
        const auto below = overrides.lower_bound(inner + '/');
        if (below != overrides.end() && below->first.startsWith(inner + '/')) {
            m_scene.makeEditable(pathOf(inner));
        }
    }
    if (!walls.empty()) {
        const QString body = m_scene.reserve(instance.holder, "Doorway Walls");
        Lines lines;
        lines.set("collision_layer", QByteArray::number(layout.shapeWallLayers));
        m_scene.addNode(body, "StaticBody2D", lines);
        for (const ArtObject& wall : walls) {
            addCollider(m_scene, body, wall, layout.frame.inverted());
        }
    }
}

} // namespace dungeon::godot
