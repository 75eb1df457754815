#include "godot/placed_nodes.h"

#include "godot/node_properties.h"
#include "reading/tilesets.h"

namespace dungeon::godot {
namespace {

/// Such a node and its children are drawn on the screen, or elsewhere, rather than in the room.
bool isOutsideRoom(const Node& node) {
    return node.type.ends_with("3D") || node.isOneOf({"CanvasLayer", "ParallaxBackground",
                                                      "Parallax2D", "SubViewport", "Window"});
}

/// `placed` comes with what the node's parent hands down.
void flatten(const Node& node, PlacedNode placed, std::vector<PlacedNode>& all) {
    if (isOutsideRoom(node)) {
        return;
    }
    placed.node = &node;
    placed.isDetached =
        hasPlace(node) &&
        ((placed.holder != nullptr && !hasPlace(*placed.holder)) || node.flag("top_level", false));
    if (hasPlace(node)) {
        placed.transform = node.transform() * (placed.isDetached ? QTransform() : placed.transform);
    }
    placed.modulate = modulated(placed.modulate, node, "modulate");
    placed.z = (node.flag("z_as_relative", true) ? placed.z : 0) +
               std::clamp(node.integer("z_index", 0), -4096, 4096);
    placed.visible = placed.visible && node.flag("visible", true);
    all.push_back(placed);
    placed.parent = placed.path;
    placed.holder = &node;
    for (const Node& child : node.children) {
        placed.path = Node::pathOf(placed.parent, child);
        flatten(child, placed, all);
    }
}

} // namespace

std::vector<PlacedNode> placedNodes(const Node& root) {
    std::vector<PlacedNode> all;
    flatten(root, {}, all);
    return all;
}

bool hasPlace(const Node& node) {
    return !node.isOneOf({"Node", "Timer", "AnimationPlayer", "AnimationTree", "AudioStreamPlayer",
                          "WorldEnvironment", "ResourcePreloader", "MultiplayerSpawner",
                          "MultiplayerSynchronizer", "NavigationAgent2D", "HTTPRequest"});
}

bool isTileNode(const Node& node) {
    return node.type.starts_with("TileMap") || node.setter("tile_map_data");
}

bool isCollider(const Node& node) {
    return node.isOneOf({"CollisionShape2D", "CollisionPolygon2D"});
}

QColor modulated(const QColor& colour, const Node& node, const std::string& key) {
    return plugins::multiplied(colour, colourOf(node.from(key)(key)));
}

} // namespace dungeon::godot
