#pragma once

#include <dungeon/recipe.h>

namespace dungeon::editor {

/// The size of a node in the node editor, in the grid steps of `Node::position`.
inline constexpr Size nodeSize{6, 4};

/// The nodes that each edge joins. An end that names no node is `noIndex`.
std::vector<std::array<int, 2>> edgeEnds(const GraphMethod& graph);

/// A place for each node, with the start at the left, few crossings and no two nodes overlapping.
std::vector<Cell> layOut(const GraphMethod& graph);

/// Where each node is drawn: its own position if it has one, or else a free laid-out place.
std::vector<Cell> nodePositions(const GraphMethod& graph);

/// `wanted`, moved into the row or column of a node that it nearly lines up with.
Cell linedUp(const std::vector<Cell>& taken, Cell wanted);

/// The nearest place at or below `wanted` where a node overlaps none of `taken`.
Cell freePlace(const std::vector<Cell>& taken, Cell wanted);

} // namespace dungeon::editor
