#pragma once

#include "godot/placed_nodes.h"
#include "godot/scene_layout.h"
#include "godot/tile_sets.h"

namespace dungeon::godot {

/// A TileMapLayer, or one layer of a TileMap.
struct FoundLayer {
    const PlacedNode* placed = nullptr;
    Part tileSet;
    std::string prefix; ///< Of its properties: "layer_2/" in a TileMap.
    SceneLayout::TileLayer stored;
};

/// Those that have a TileSet, in the order of the nodes.
std::vector<FoundLayer> findLayers(Project& project, const std::vector<PlacedNode>& nodes);

struct RoomGrid {
    QSize cellSize{16, 16};
    QTransform frame; ///< From the scene's pixels to the room's.
};

/// A room's cells and pixels are those of the layer with most tiles, of those that are scaled as
/// its walls are.
RoomGrid gridOf(const std::vector<FoundLayer>& layers, TileSets& tileSets);

struct ReadLayer {
    plugins::Layer layer;
    int z = 0;
    std::vector<plugins::ArtObject> scenes; ///< For the cells that hold a scene.
    QRectF extent;                          ///< Of its tiles, if they are on the grid.
    int lostTiles = 0;                      ///< Its TileSet no longer has these.
};

/// Its node must be placed in the room's pixels. If it is off the room's grid, its tiles become
/// objects. Its tilesets are added to the room.
ReadLayer readLayer(const FoundLayer& found, Project& project, TileSets& tileSets,
                    plugins::Art& room);

} // namespace dungeon::godot
