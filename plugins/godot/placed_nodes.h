#pragma once

#include "godot/scene_tree.h"

#include <QColor>

namespace dungeon::godot {

/// A node, with all that it gets from those above it.
struct PlacedNode {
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

/// The nodes that are drawn in the room, each before its children.
std::vector<PlacedNode> placedNodes(const Node& root);

bool hasPlace(const Node& node);
bool isTileNode(const Node& node);
bool isCollider(const Node& node);

/// The colour, tinted by that property of the node.
QColor modulated(const QColor& colour, const Node& node, const std::string& key);

} // namespace dungeon::godot
