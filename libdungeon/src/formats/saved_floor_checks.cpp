#include "formats/reading.h"

#include <dungeon/solve.h>

#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace dungeon {
namespace {

using IdIndex = std::unordered_map<std::string_view, int>;

template <class Item>
IdIndex indexById(const std::vector<Item>& items) {
    IdIndex index;
    for (int at = 0; at < std::ssize(items); ++at) {
        index.emplace(items[at].id, at);
    }
    return index;
}

int readIndex(JsonValue json) {
    return read::whole(json, 0, unlimited);
}

Cell readPlace(JsonValue parent, std::string_view key) {
    return read::cell(read::required(parent, key), maxima::coordinate);
}

Route readRoute(JsonValue json) {
    const JsonValue end = read::required(json, "end");
    Route route{readPlace(end, "at"), read::facing(read::required(end, "facing"))};
    read::into(route.width, end, "width", read::whole, 1, maxima::roomSide);
    read::into(route.isOpen, json, "open", read::flag);
    route.path = read::list(
        json, "path", [](JsonValue cell) { return read::cell(cell, maxima::coordinate); },
        unlimited);
    return route;
}

Box readDugBox(JsonValue json) {
    return Box::of(readPlace(json, "at"), read::size(read::required(json, "size")));
}

/// What a file says of a door, but for its id and depth, which the connections and cells show.
struct ListedDoor {
    int room = noIndex;
    Cell at;
    Facing facing = Facing::North;
    int width = 1;
    std::string type;
    Flow flow = Flow::Both;
    bool isJoined = false;
    int connection = noIndex;

    auto key() const {
        return std::tie(room, at.x, at.y, facing, width, type, flow, isJoined, connection);
    }
    std::string name() const {
        return "the " + std::string(nameOf(facing)) + " door of room " + std::to_string(room) +
               " at " + std::to_string(at.x) + ", " + std::to_string(at.y);
    }
    friend bool operator<(const ListedDoor& a, const ListedDoor& b) { return a.key() < b.key(); }
};

ListedDoor readListedDoor(JsonValue json) {
    ListedDoor door{
        readIndex(read::required(json, "room")),      readPlace(json, "at"),
        read::facing(read::required(json, "facing")), readIndex(read::required(json, "width")),
        read::name(read::required(json, "type")),     read::flow(read::required(json, "flow")),
        read::flag(read::required(json, "joined"))};
    read::into(door.connection, json, "connection", readIndex);
    return door;
}

std::string_view withoutTrailingSpaces(std::string_view row) {
    return row.substr(0, row.find_last_not_of(outsideCell) + 1);
}

/// A value of the wrong shape is a FileError. A name or an index that leads nowhere is a fault of
/// the floor, which then cannot be looked at any further.
class SavedFloor {
public:
    SavedFloor(const Library& library, JsonValue json)
        : m_library(library), m_json(json), m_templates(indexById(library.rooms)) {}

    std::vector<std::string> faults() && {
        for (const auto stage :
             {&SavedFloor::readHeader, &SavedFloor::readRooms, &SavedFloor::readContents,
              &SavedFloor::checkRules, &SavedFloor::checkCells, &SavedFloor::checkDoors}) {
            if (m_faults.empty()) {
                (this->*stage)();
            }
        }
        return std::move(m_faults);
    }

private:
    void report(const std::string& fault) {
        if (m_reported.insert(fault).second) {
            m_faults.push_back(fault);
        }
    }

    int lookUp(const IdIndex& index, JsonValue json, std::string_view owner,
               std::string_view noun) {
        const std::string id = read::name(json);
        if (const auto found = index.find(id); found != index.end()) {
            return found->second;
        }
        report(std::string(owner) + " has no " + std::string(noun) + " '" + id + "'");
        return noIndex;
    }

    int indexBelow(JsonValue json, std::size_t count, std::string_view owner,
                   std::string_view noun) {
        const int index = readIndex(json);
        if (std::cmp_less(index, count)) {
            return index;
        }
        report(std::string(owner) + " has no " + std::string(noun) + " " + std::to_string(index));
        return noIndex;
    }

    int roomIndex(JsonValue json) {
        return indexBelow(json, m_floor.rooms.size(), "the floor", "room");
    }

    const Room& templateOf(int room) const {
        return dungeon::templateOf(m_library, m_floor.rooms[room]);
    }

    void readHeader() {
        m_floor.recipe = lookUp(indexById(m_library.recipes), read::required(m_json, "recipe"),
                                "the library", "recipe");
        read::into(m_floor.seed, m_json, "seed", read::seed);
        read::into(m_floor.solver, m_json, "solver", readIndex);
        read::into(m_floor.origin, m_json, "origin", read::cell, maxima::coordinate);
        m_floor.size = read::size(read::required(m_json, "size"));
        m_floor.start = readPlace(m_json, "start");
        if (m_floor.recipe == noIndex) {
            return;
        }
        const Recipe& recipe = m_library.recipes[m_floor.recipe];
        m_carved = recipe.carved();
        m_graph = recipe.graph();
        m_nodes = m_graph != nullptr ? indexById(m_graph->nodes) : IdIndex{};
    }

    void readRooms() {
        read::required(m_json, "rooms");
        m_floor.rooms =
            read::list(m_json, "rooms", [&](JsonValue json) { return room(json); }, unlimited);
        if (m_floor.rooms.empty()) {
            report("the floor has no rooms");
        }
    }

    PlacedRoom room(JsonValue json) {
        PlacedRoom placed;
        if (m_carved == nullptr || json.find("template")) {
            placed.room =
                lookUp(m_templates, read::required(json, "template"), "the library", "room");
        }
        placed.at = readPlace(json, "at");
        placed.size = read::size(read::required(json, "size"));
        read::into(placed.orientation.turn, json, "turn", read::turn);
        read::into(placed.orientation.mirror, json, "mirror", read::flag);
        if (const auto node = json.find("node")) {
            placed.node = lookUp(m_nodes, *node, "the recipe", "node");
        }
        if (const auto edge = json.find("edge")) {
            const std::size_t edges = m_graph != nullptr ? m_graph->edges.size() : 0;
            placed.edge = indexBelow(*edge, edges, "the recipe", "edge");
        } else {
            placed.isCorridor = m_graph != nullptr && placed.node == noIndex;
        }
        read::into(placed.isCorridor, json, "corridor", read::flag);
        read::into(placed.depth, json, "depth", readIndex);
        read::into(placed.onMainPath, json, "main_path", read::flag);
        read::into(placed.seed, json, "seed", read::seed);
        m_statesDepths = m_statesDepths && json.find("depth") && json.find("main_path");
        return placed;
    }

    void readContents() {
        m_floor.keys = read::list(
            m_json, "keys",
            [&](JsonValue json) {
                return Key{read::name(read::required(json, "name")),
                           roomIndex(read::required(json, "room")), readPlace(json, "at")};
            },
            unlimited);
        m_floor.connections = read::list(
            m_json, "connections", [&](JsonValue json) { return connection(json); }, unlimited);
        if (m_carved != nullptr) {
            m_floor.routes = read::list(m_json, "connections", readRoute, unlimited);
            m_floor.corridors = read::list(m_json, "corridors", readDugBox, unlimited);
        }
        m_floor.markers =
            read::list(m_json, "markers", [&](JsonValue json) { return marker(json); }, unlimited);
        if (const auto goal = m_json.find("goal")) {
            m_floor.goal = roomIndex(*goal);
        } else {
            m_statesDepths = false;
        }
    }

    Connection connection(JsonValue json) {
        Connection link{.at = readPlace(json, "at")};
        link.facing = read::facing(read::required(json, "facing"));
        read::into(link.width, json, "width", read::whole, 1, maxima::roomSide);
        if (const auto lock = json.find("lock")) {
            link.lock = indexBelow(*lock, m_floor.keys.size(), "the floor", "key");
        }
        const auto rooms = read::pair(read::required(json, "rooms"), "two rooms' indices");
        for (const int side : {0, 1}) {
            link.rooms[side] = roomIndex(rooms[side]);
            link.doors[side] = noIndex;
            if (link.rooms[side] == noIndex || m_floor.rooms[link.rooms[side]].isRolled()) {
                continue;
            }
            const auto doors = read::pair(read::required(json, "doors"), "two doors' ids");
            const Room& owner = templateOf(link.rooms[side]);
            const std::string id = read::name(doors[side]);
            link.doors[side] = indexOf(owner.doors, id);
            if (link.doors[side] == noIndex) {
                report("room '" + owner.id + "' has no door '" + id + "'");
            }
        }
        return link;
    }

    PlacedMarker marker(JsonValue json) {
        PlacedMarker placed{roomIndex(read::required(json, "room")),
                            readIndex(read::required(json, "index")), readPlace(json, "at")};
        read::into(placed.facing, json, "facing", read::facing);
        const std::string kind = read::name(read::required(json, "kind"));
        if (placed.room != noIndex && m_floor.rooms[placed.room].isRolled()) {
            const std::vector<MarkerCount>& counts = m_library.recipes[m_floor.recipe].markers;
            if (placed.marker >= std::ssize(counts) || counts[placed.marker].kind != kind) {
                report("the recipe has no marker " + std::to_string(placed.marker) + " of kind '" +
                       kind + "'");
            }
        } else if (placed.room != noIndex) {
            const Room& owner = templateOf(placed.room);
            if (placed.marker >= std::ssize(owner.markers) ||
                owner.markers[placed.marker].kind != kind) {
                report("room '" + owner.id + "' has no marker " + std::to_string(placed.marker) +
                       " of kind '" + kind + "'");
            }
        }
        return placed;
    }

    void checkRules() {
        if (!m_statesDepths) {
            deriveDepths(m_library, m_floor);
        }
        m_faults = verify(m_library, m_floor);
    }

    void checkCells() {
        if (!m_json.find("cells")) {
            return;
        }
        const auto saved = read::list(m_json, "cells", read::text, unlimited);
        if (std::ssize(saved) != m_floor.size.height) {
            report("the floor is " + std::to_string(m_floor.size.height) +
                   " cells high, but its cells have " + std::to_string(saved.size()) + " rows");
            return;
        }
        if (std::int64_t{m_floor.size.width} * m_floor.size.height > maxima::floorCells) {
            m_json.find("cells")->fail("a floor with cells can have " +
                                       std::to_string(maxima::floorCells) + " at most");
        }
        const auto drawn = floorCells(m_library, m_floor);
        for (std::size_t y = 0; y < drawn.size(); ++y) {
            const std::string_view has = withoutTrailingSpaces(saved[y]);
            const std::string_view wants = withoutTrailingSpaces(drawn[y]);
            if (has != wants) {
                const auto x = std::ranges::mismatch(has, wants).in1 - has.begin();
                report("the cell at " + std::to_string(x) + ", " + std::to_string(y) +
                       " is not what the library's rooms give");
                return;
            }
        }
    }

    /// In any order, as a room's doors may have been sorted since.
    void checkDoors() {
        if (!m_json.find("doors")) {
            return;
        }
        std::multiset<ListedDoor> unlisted;
        for (const PlacedDoor& placed : floorDoors(m_library, m_floor)) {
            const Door& door = doorOf(m_library, m_floor.rooms[placed.room], placed.door);
            unlisted.insert({placed.room, placed.at, placed.facing, placed.length, door.type,
                             door.flow, placed.connection != noIndex, placed.connection});
        }
        for (const ListedDoor& door : read::list(m_json, "doors", readListedDoor, unlimited)) {
            if (unlisted.extract(door).empty()) {
                report(door.name() + " is not what the library's rooms give");
                return;
            }
        }
        if (!unlisted.empty()) {
            report(unlisted.begin()->name() + " is missing from the floor's doors");
        }
    }

    const Library& m_library;
    JsonValue m_json;
    IdIndex m_templates;
    IdIndex m_nodes;
    const GraphMethod* m_graph = nullptr;
    const CarvedMethod* m_carved = nullptr;
    Floor m_floor;
    bool m_statesDepths = true;
    std::vector<std::string> m_faults;
    std::set<std::string> m_reported;
};

/// The library with the count of rooms that the floor was asked for, if that is not its recipe's.
std::optional<Library> withStatedCount(const Library& library, JsonValue floor) {
    const auto count = floor.find("room_count");
    const int recipe = indexOf(library.recipes, read::name(read::required(floor, "recipe")));
    if (!count || recipe == noIndex || library.recipes[recipe].course() == nullptr) {
        return std::nullopt;
    }
    Library changed = library;
    changed.recipes[recipe].course()->rooms = read::count(*count, 1, maxima::roomsInFloor);
    return changed;
}

} // namespace

std::vector<std::string> verifyFloorText(const Library& library, std::string_view text,
                                         std::string_view name) {
    const JsonDocument document(text, name, maxima::floorValues);
    read::header(document.root(), floorFormat);
    const std::optional<Library> changed = withStatedCount(library, document.root());
    return SavedFloor(changed ? *changed : library, document.root()).faults();
}

} // namespace dungeon
