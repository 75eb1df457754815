#include "edits/recipe_edits.h"

#include "edits/graph_layout.h"

#include <dungeon/maxima.h>
#include <dungeon/recipe_rooms.h>

#include <cmath>

namespace dungeon::editor {
namespace {

/// Takes away pins of nodes that are gone, and pinned doorways whose edge is gone.
void dropLoosePins(Recipe& recipe) {
    const GraphMethod& graph = graphOf(recipe);
    removePins(recipe,
               [&](int pin) { return indexOf(graph.nodes, recipe.pins[pin].node) == noIndex; });
    for (Pin& pin : recipe.pins) {
        std::erase_if(pin.doorways, [&](const PinnedDoorway& doorway) {
            return edgeBetween(graph, pin.node, recipe.pins[doorway.to].node) == noIndex;
        });
    }
}

/// Renames the key of a lock that no edge has any more; with no new name, takes it away.
void followLock(GraphMethod& graph, const std::string& from, const std::string& to) {
    if (from.empty() || lockNames(graph).contains(from)) {
        return;
    }
    const bool wanted = !to.empty() && keyHolder(graph, to) == noIndex;
    for (Node& node : graph.nodes) {
        if (std::erase(node.keys, from) > 0 && wanted) {
            node.keys.push_back(to);
        }
    }
}

/// Enlarges the map and the grid of slots, if need be, so that the rooms are likely to fit.
void makeSpace(const Library& library, Recipe& recipe) {
    CarvedMethod& carved = carvedOf(recipe);
    const Count rolled = carved.roomSize.value_or(Count{1, 1});
    int longest = rolled.max;
    double side = (rolled.min + rolled.max) / 2.0;
    const RoomSet rooms = RecipeRooms(library, recipe).all;
    for (const int room : rooms) {
        const Size size = footprintBox(library.rooms[room]).size();
        longest = std::max({longest, size.width, size.height});
        side += (size.width + size.height) / 2.0 / static_cast<double>(rooms.size());
    }
    // Four wide by three high, and never past the most cells.
    const auto shaped = [](double area) {
        const double height =
            std::ceil(std::sqrt(std::min(area, 0.99 * maxima::carvedCells) * 3 / 4));
        return Size{static_cast<int>(std::ceil(height * 4 / 3)), static_cast<int>(height)};
    };
    const int count = carved.course.rooms.max;
    Size needed = shaped(2.6 * count * std::pow(side + carved.padding, 2));
    needed = {std::max(needed.width, longest + 2), std::max(needed.height, longest + 2)};
    if (carved.carving == Carving::Slots) {
        carved.grid = shaped(1.2 * count);
        const int slot = longest + carved.padding + 1;
        needed = {2 + carved.grid.width * slot, 2 + carved.grid.height * slot};
    }
    if (carved.size || carved.carving != Carving::Separate) {
        const Size old = carved.size.value_or(needed);
        const Size size{std::max(old.width, needed.width), std::max(old.height, needed.height)};
        const bool isTooLarge = std::int64_t{size.width} * size.height > maxima::carvedCells;
        carved.size = isTooLarge ? shaped(maxima::carvedCells) : size;
    }
}

bool slotsHoldRolledRooms(const CarvedMethod& carved, Size map) {
    const int slot =
        std::min((map.width - 2) / carved.grid.width, (map.height - 2) / carved.grid.height);
    return carved.roomSize && carved.roomSize->min <= slot - carved.padding;
}

/// A graph keeps its start and goal rooms in its nodes.
GrowMethod courseOf(const Recipe& recipe) {
    const GraphMethod* graph = recipe.graph();
    if (graph == nullptr) {
        return *recipe.course();
    }
    GrowMethod course;
    if (!graph->nodes.empty()) {
        course.start = graph->nodes.front().use;
    }
    if (const int goal = indexOf(graph->nodes, graph->goal); goal != noIndex) {
        course.goal = graph->nodes[goal].use;
    }
    return course;
}

GraphMethod graphAlong(const GrowMethod& course) {
    GraphMethod graph = starterGraph();
    graph.nodes.front().use = course.start;
    if (course.goal) {
        graph.nodes.back().use = course.goal;
        graph.goal = graph.nodes.back().id;
    }
    return graph;
}

} // namespace

GrowMethod& growOf(Recipe& recipe) {
    return *recipe.course();
}

CarvedMethod& carvedOf(Recipe& recipe) {
    return std::get<CarvedMethod>(recipe.method);
}

GraphMethod& graphOf(Recipe& recipe) {
    return std::get<GraphMethod>(recipe.method);
}

GraphMethod starterGraph() {
    GraphMethod graph{.nodes = {{"start"}, {"middle"}, {"end"}},
                      .edges = {{"start", "middle"}, {"middle", "end"}}};
    placeNodes(graph);
    return graph;
}

int methodOf(const Recipe& recipe) {
    return recipe.carved() != nullptr
               ? firstCarvedMethod + static_cast<int>(recipe.carved()->carving)
               : static_cast<int>(recipe.method.index());
}

void changeMethod(const Library& library, Recipe& recipe, int method) {
    GrowMethod course = courseOf(recipe);
    recipe.pins.clear();
    if (method < firstCarvedMethod) {
        recipe.method = method == 0 ? decltype(Recipe::method)(course) : graphAlong(course);
        return;
    }
    const std::optional<Size> chosen =
        recipe.carved() != nullptr ? recipe.carved()->size : std::nullopt;
    if (recipe.carved() == nullptr) {
        course.order = GrowOrder::Random;
        course.branches = course.branchLength = std::nullopt;
        recipe.bounds.reset();
        recipe.gap = 0;
        recipe.method = CarvedMethod{.course = course, .padding = 3};
        setRoomCount(recipe, course.rooms);
        if (std::ranges::all_of(library.rooms,
                                [](const Room& room) { return room.doors.empty(); })) {
            setRollsRooms(library, recipe, true);
        }
    }
    CarvedMethod& carved = carvedOf(recipe);
    carved.carving = static_cast<Carving>(method - firstCarvedMethod);
    carved.largeFirst = false;
    carved.grid = CarvedMethod{}.grid;
    makeSpace(library, recipe);
    if (chosen && (carved.carving != Carving::Slots || slotsHoldRolledRooms(carved, *chosen))) {
        carved.size = chosen;
    }
}

bool rollsRooms(const Recipe& recipe) {
    return recipe.carved() != nullptr && recipe.carved()->roomSize;
}

void setRollsRooms(const Library& library, Recipe& recipe, bool rolls) {
    CarvedMethod& carved = carvedOf(recipe);
    if (rolls == carved.roomSize.has_value()) {
        return;
    }
    if (rolls) {
        carved.roomSize = {4, 9};
        recipe.use = carved.course.start = carved.course.goal = std::nullopt;
        recipe.limits.clear();
        carved.course.rules.clear();
        carved.course.noRepeat = false;
    } else {
        carved.roomSize.reset();
    }
    makeSpace(library, recipe);
}

void setRoomCount(Recipe& recipe, Count rooms) {
    const int most = recipe.carved() != nullptr ? maxima::carvedRooms : maxima::roomsInFloor;
    growOf(recipe).rooms = {std::min(rooms.min, most), std::min(rooms.max, most)};
}

void renameRecipe(Library& library, int recipe, const std::string& id) {
    const std::string old = std::exchange(library.recipes[recipe].id, id);
    for (IntendedFinding& intended : library.intended) {
        if (intended.recipe == old) {
            intended.recipe = id;
        }
    }
}

void removeRecipe(Library& library, int recipe) {
    std::erase_if(library.intended, [&](const IntendedFinding& intended) {
        return intended.recipe == library.recipes[recipe].id;
    });
    library.recipes.erase(library.recipes.begin() + recipe);
}

void removePins(Recipe& recipe, const std::function<bool(int pin)>& unwanted) {
    std::vector<int> placeOf(recipe.pins.size(), noIndex);
    std::vector<Pin> kept;
    for (int index = 0; index < std::ssize(recipe.pins); ++index) {
        if (!unwanted(index)) {
            placeOf[index] = static_cast<int>(kept.size());
            Pin& pin = kept.emplace_back(recipe.pins[index]);
            for (PinnedDoorway& doorway : pin.doorways) {
                doorway.to = placeOf[doorway.to];
            }
            std::erase_if(pin.doorways,
                          [](const PinnedDoorway& doorway) { return doorway.to == noIndex; });
        }
    }
    recipe.pins = std::move(kept);
}

void placeNodes(GraphMethod& graph) {
    const std::vector<Cell> positions = nodePositions(graph);
    for (std::size_t node = 0; node < positions.size(); ++node) {
        graph.nodes[node].position = positions[node];
    }
}

void addNode(GraphMethod& graph, Cell position) {
    std::size_t number = graph.nodes.size() + 1;
    const auto name = [&] {
        return graph.nodes.empty() ? "start" : "node-" + std::to_string(number);
    };
    while (indexOf(graph.nodes, name()) != noIndex) {
        ++number;
    }
    graph.nodes.push_back({.id = name(), .position = position});
}

int edgeBetween(const GraphMethod& graph, std::string_view a, std::string_view b) {
    const auto found = std::ranges::find_if(graph.edges, [&](const Edge& edge) {
        return (edge.from == a && edge.to == b) || (edge.from == b && edge.to == a);
    });
    return found == graph.edges.end() ? noIndex : static_cast<int>(found - graph.edges.begin());
}

void renameNode(Recipe& recipe, int node, const std::string& id) {
    GraphMethod& graph = graphOf(recipe);
    const std::string old = std::exchange(graph.nodes[node].id, id);
    const auto follow = [&](std::string& name) { name = name == old ? id : name; };
    follow(graph.goal);
    for (Edge& edge : graph.edges) {
        follow(edge.from);
        follow(edge.to);
    }
    for (Pin& pin : recipe.pins) {
        follow(pin.node);
    }
}

void makeStart(GraphMethod& graph, int node) {
    placeNodes(graph);
    graph.nodes[node].chance = 1;
    std::rotate(graph.nodes.begin(), graph.nodes.begin() + node, graph.nodes.begin() + node + 1);
}

void removeFromGraph(Recipe& recipe, const std::vector<int>& nodes, const std::vector<int>& edges) {
    GraphMethod& graph = graphOf(recipe);
    const std::set<std::string> locks = lockNames(graph);
    std::set<std::string> gone;
    for (const int node : nodes) {
        gone.insert(graph.nodes[node].id);
    }
    for (const int edge : std::set<int, std::greater<>>(edges.begin(), edges.end())) {
        graph.edges.erase(graph.edges.begin() + edge);
    }
    std::erase_if(graph.nodes, [&](const Node& node) { return gone.contains(node.id); });
    std::erase_if(graph.edges, [&](const Edge& edge) {
        return gone.contains(edge.from) || gone.contains(edge.to);
    });
    if (gone.contains(graph.goal)) {
        graph.goal.clear();
    }
    for (const std::string& lock : locks) {
        followLock(graph, lock, {});
    }
    dropLoosePins(recipe);
}

void setLock(GraphMethod& graph, int edge, const std::string& name) {
    followLock(graph, std::exchange(graph.edges[edge].lock, name), name);
}

std::set<std::string> lockNames(const GraphMethod& graph) {
    std::set<std::string> names;
    for (const Edge& edge : graph.edges) {
        names.insert(edge.lock);
    }
    names.erase("");
    return names;
}

int keyHolder(const GraphMethod& graph, const std::string& lock) {
    const auto found = std::ranges::find_if(
        graph.nodes, [&](const Node& node) { return std::ranges::contains(node.keys, lock); });
    return found == graph.nodes.end() ? noIndex : static_cast<int>(found - graph.nodes.begin());
}

void putKey(GraphMethod& graph, const std::string& lock, int node) {
    for (Node& other : graph.nodes) {
        std::erase(other.keys, lock);
    }
    if (node != noIndex) {
        graph.nodes[node].keys.push_back(lock);
    }
}

} // namespace dungeon::editor
