#pragma once

#include "godot/placed_nodes.h"
#include "godot/tile_sets.h"

namespace dungeon::godot {

/// Sets the object's place, size and rotation to where the transform takes the box.
void placeBox(plugins::ArtObject& object, const QRectF& box, const QTransform& transform);

/// Gives objects the shapes of their nodes: colliders, sprites, polygons, controls and areas.
class Outliner {
public:
    /// The tilesets of sprites are added to the room.
    Outliner(Project& project, TileSets& tileSets, plugins::Art& room)
        : m_project(project), m_tileSets(tileSets), m_room(room) {}

    void shape(plugins::ArtObject& object, const PlacedNode& placed);

private:
    struct Outline;

    Outline outlineOf(const Node& node, plugins::ArtObject& object);
    Outline colliderOutline(const Node& node);
    Outline spriteOutline(const Node& node, plugins::ArtObject& object);
    QPolygonF pointsOf(const Node& node, const Fields& fields, std::string_view key);

    Project& m_project;
    TileSets& m_tileSets;
    plugins::Art& m_room;
    qsizetype m_points = 0;
};

} // namespace dungeon::godot
