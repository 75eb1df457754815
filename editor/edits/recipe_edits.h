#pragma once

#include <dungeon/library.h>

#include <functional>
#include <set>

/// Edits to recipes that keep every id unique and every reference whole.
namespace dungeon::editor {

/// The recipe must be of that method. `growOf` takes a carved one too.
GrowMethod& growOf(Recipe& recipe);
CarvedMethod& carvedOf(Recipe& recipe);
GraphMethod& graphOf(Recipe& recipe);

/// A start, a middle and a goal, in a row.
GraphMethod starterGraph();

/// Grow, graph, and then each `Carving` in turn.
int methodOf(const Recipe& recipe);
inline constexpr int firstCarvedMethod = 2;
/// Keeps the keys that the two methods share, but for the pins. A carved recipe gets a map that
/// its rooms fit; one that has a map keeps it, unless slots need a larger one.
void changeMethod(const Library& library, Recipe& recipe, int method);
bool rollsRooms(const Recipe& recipe);
/// Between rolled rectangles and the library's rooms. What is only about the others goes.
void setRollsRooms(const Library& library, Recipe& recipe, bool rolls);
/// Held within what the method allows.
void setRoomCount(Recipe& recipe, Count rooms);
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
