#pragma once

#include "art/floor_art.h"
#include "godot/scene_layout.h"
#include "godot/write_nodes.h"

namespace dungeon::godot {

/// Null for a room that is not from a Godot scene.
const SceneLayout* layoutOf(const plugins::PlacedArt& room);

/// One copy of a designer's scene on the floor.
struct Instance {
    const Room& room;
    const PlacedRoom& placed;
    const plugins::PlacedArt& art;
    QString holder; ///< The path of the node that moves, turns and mirrors it.
    QString root;
    const plugins::ArtObject& facts;
    std::span<const plugins::ArtObject> doorFacts; ///< One for each of `art.doors`.
};

/// Instances scenes, with the overrides that wall up and open their doorways.
class InstanceWriter {
public:
    /// `world` leads from the floor's pixels to Godot's.
    InstanceWriter(const Library& library, const QTransform& world, SceneText& scene,
                   SceneFiles& files, const NodeWriter& nodes)
        : m_library(library), m_world(world), m_scene(scene), m_files(files), m_nodes(nodes) {}

    void add(const Instance& instance);

private:
    /// By the node's path in its own scene.
    using Overrides = std::map<QString, Lines>;

    /// Where a stored cell lies in the room.
    struct CellPlace {
        Cell cell; ///< The source's cell under its middle.
        bool touchesRoom = false;
        QString sceneId; ///< Its object, if it holds a scene rather than a tile.
    };

    const std::vector<CellPlace>& placesOf(const Instance& instance,
                                           const SceneLayout::TileLayer& layer);
    void patchLayer(const Instance& instance, const SceneLayout::TileLayer& layer,
                    const std::map<QString, int>& markers, Overrides& overrides);

    const QStringList& parkedNodesOf(const Room& room);

    const Library& m_library;
    QTransform m_world;
    SceneText& m_scene;
    SceneFiles& m_files;
    const NodeWriter& m_nodes;
    std::map<std::pair<const Room*, const SceneLayout::TileLayer*>, std::vector<CellPlace>>
        m_places;
    std::map<const Room*, QStringList> m_parkedNodes;
    std::map<const SceneLayout*, QString> m_scenePaths;
};

} // namespace dungeon::godot
