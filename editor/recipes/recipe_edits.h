#pragma once

#include <dungeon/library.h>

#include <functional>
#include <set>

/// Edits to recipes that keep every id unique and every reference whole.
namespace dungeon::editor {

/// The recipe must be of that method.
GrowMethod& growOf(Recipe& recipe);
GraphMethod& graphOf(Recipe& recipe);

/// A start, a middle and a goal, in a row.
GraphMethod starterGraph();

/// Keeps the keys that all methods share, but for the pins.
void changeMethod(Recipe& recipe, const decltype(Recipe::method)& method);
void renameRecipe(Library& library, int recipe, const std::string& id);
void removeRecipe(Library& library, int recipe);

/// Takes away the pins, and the doorways that lead to them.
void removePins(Recipe& recipe, const std::function<bool(int pin)>& unwanted);

/// Gives every node a position, so that none jumps when the graph changes.
void placeNodes(GraphMethod& graph);
void addNode(GraphMethod& graph, Cell position);
/// The edge between the two nodes, in either direction, or `noIndex`.
int edgeBetween(const GraphMethod& graph, std::string_view a, std::string_view b);
void renameNode(Recipe& recipe, int node, const std::string& id);
/// Moves the node to the front.
void makeStart(GraphMethod& graph, int node);
/// With the nodes go their edges, and with a lock's last edge goes its key.
void removeFromGraph(Recipe& recipe, const std::vector<int>& nodes, const std::vector<int>& edges);
/// An empty name unlocks the edge. The key follows a lock that is renamed.
void setLock(GraphMethod& graph, int edge, const std::string& name);
/// The names of the graph's locks, in order.
std::set<std::string> lockNames(const GraphMethod& graph);
/// The node where the lock's key lies, or `noIndex`.
int keyHolder(const GraphMethod& graph, const std::string& lock);
/// Moves the key to the node. With `noIndex`, the solver hides it.
void putKey(GraphMethod& graph, const std::string& lock, int node);

} // namespace dungeon::editor
