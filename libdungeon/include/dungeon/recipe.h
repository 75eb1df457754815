#pragma once

#include <dungeon/cell.h>
#include <dungeon/values.h>

#include <optional>

namespace dungeon {

/// Binds the selected rooms taken together, in place of their own `min`, `max` and `weight`.
struct Limit {
    Selectors use;
    std::optional<Count> count;
    std::optional<double> weight;
    Extras extras;

    friend bool operator==(const Limit&, const Limit&) = default;
};

/// How many markers of a kind a floor has. Their chances then act as weights.
struct MarkerCount {
    std::string kind;
    Count count;
    Extras extras;

    friend bool operator==(const MarkerCount&, const MarkerCount&) = default;
};

/// A doorway from a pinned room to one pinned before it.
struct PinnedDoorway {
    int to = 0; ///< Index of the earlier pin.
    Cell at;    ///< The doorway's top or left cell in this room, in the pins' coordinates.
    Facing facing = Facing::North;
    Extras extras;

    friend bool operator==(const PinnedDoorway&, const PinnedDoorway&) = default;
};

/// A room that stays where it is, relative to the other pins. In `grow` the first is the start.
struct Pin {
    std::string room; ///< The file's `template`.
    Cell at;
    Orientation orientation;
    std::string node; ///< In a graph: the node that it stands for.
    std::vector<PinnedDoorway> doorways;
    Extras extras;

    friend bool operator==(const Pin&, const Pin&) = default;
};

/// Where the selected rooms may be. A rule does not make them appear: `min` or a limit does.
struct Rule {
    Selectors use;
    std::optional<Count> depth; ///< Doorways walked from the start.
    bool farthest = false;      ///< No room is deeper. The file says `"depth": "farthest"`.
    bool deadEnd = false;       ///< Joined to one room only.
    std::optional<bool> mainPath;
    Selectors notBeside; ///< Never joined to one of these.
    Extras extras;

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// Which open door gets the next room.
enum class GrowOrder : std::uint8_t { Random, Oldest, Newest };

struct GrowMethod {
    Count rooms{12, 12};
    std::optional<Selectors> start;
    GrowOrder order = GrowOrder::Random;
    std::optional<Count> loops;
    std::vector<Rule> rules;
    bool noRepeat = false;         ///< No template is joined to itself.
    std::optional<Selectors> goal; ///< The main path's last room. Left out of the default `use`.
    std::optional<Count> mainPath; ///< Rooms from start to goal, both counted.
    std::optional<Count> branches; ///< Connected groups of rooms off the main path.
    std::optional<Count> branchLength; ///< Rooms in each such group.
    std::optional<Count> locks;        ///< Locked doorways on the main path, each with its key.

    friend bool operator==(const GrowMethod&, const GrowMethod&) = default;
};

struct Node {
    std::string id;
    std::optional<Selectors> use;
    /// A node that is left out takes its edges with it, and whatever lies only beyond it.
    double chance = 1;
    std::vector<std::string> keys; ///< Names of the locks whose keys lie here.
    std::optional<Cell> position;  ///< Where the node editor draws it; no part of the layout.
    Extras extras;

    friend bool operator==(const Node&, const Node&) = default;
};

struct Edge {
    std::string from;
    std::string to;
    bool oneWay = false;
    std::string type; ///< If set, each doorway of the edge has a door of this type.
    /// If set, its first doorway is locked. A key that no node holds is hidden by the solver.
    std::string lock;
    std::optional<Count> chain;   ///< Rooms strung between the two nodes.
    std::optional<Selectors> use; ///< For the chain's rooms.
    Extras extras;

    friend bool operator==(const Edge&, const Edge&) = default;
};

struct GraphMethod {
    std::vector<Node> nodes; ///< The first is the start.
    std::vector<Edge> edges;
    Selectors corridors;
    std::string goal; ///< A node's id, if set.

    friend bool operator==(const GraphMethod&, const GraphMethod&) = default;
};

/// How a carved floor's rooms find their places.
enum class Carving : std::uint8_t { Scatter, Bsp, Separate, Slots };

/// As the file's `method`.
constexpr std::string_view nameOf(Carving carving) {
    constexpr std::array<std::string_view, 4> names{"scatter", "bsp", "separate", "slots"};
    return names[static_cast<std::size_t>(carving)];
}

enum class CorridorStyle : std::uint8_t { Straight, Bent, Winding };

/// Rooms set apart in rock, and joined by corridors. Such a recipe has no bounds, gap or pins.
struct CarvedMethod {
    Carving carving = Carving::Scatter;
    /// What is asked of the floor, as in `grow`, but for `order`, `branches` and `branchLength`.
    /// Without `loops`, none is dug on purpose.
    GrowMethod course;
    std::optional<Size> size; ///< Of the map. Only `Separate` can do without.
    /// The sides of rolled rectangles. Without it, the rooms are the library's.
    std::optional<Count> roomSize;
    int padding = 1;         ///< The fewest cells between two rooms, diagonally too.
    int tries = 6;           ///< Rolls for each room wanted.
    bool largeFirst = false; ///< `Scatter` only.
    Size grid{4, 4};         ///< `Slots` only: columns and rows.
    int corridorWidth = 1;
    CorridorStyle corridorStyle = CorridorStyle::Straight;
    bool junctions = false; ///< Corridors merge where that is shorter, not only where they must.

    friend bool operator==(const CarvedMethod&, const CarvedMethod&) = default;
};

struct Recipe {
    std::string id;
    std::variant<GrowMethod, GraphMethod, CarvedMethod> method;
    std::optional<Selectors> use;
    std::optional<Size> bounds;
    int gap = 0;
    std::vector<Limit> limits;
    std::vector<MarkerCount> markers;
    std::vector<Pin> pins;
    std::vector<Seed> favourites; ///< Seeds that the designer starred; no part of the layout.
    Extras extras;
    /// Its count of rooms is not the file's, so its floors state the count. Never saved.
    bool roomsOverridden = false;

    const GrowMethod* grow() const { return std::get_if<GrowMethod>(&method); }
    const GraphMethod* graph() const { return std::get_if<GraphMethod>(&method); }
    const CarvedMethod* carved() const { return std::get_if<CarvedMethod>(&method); }
    /// The keys that `grow` and the carved methods share. Null for a graph.
    const GrowMethod* course() const { return carved() != nullptr ? &carved()->course : grow(); }
    GrowMethod* course() {
        auto* const own = std::get_if<CarvedMethod>(&method);
        return own != nullptr ? &own->course : std::get_if<GrowMethod>(&method);
    }
    friend bool operator==(const Recipe&, const Recipe&) = default;
};

} // namespace dungeon
