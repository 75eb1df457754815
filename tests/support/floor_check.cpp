#include "support/floor_check.h"

#include "support/floor_judge.h"

namespace support {
namespace {

using namespace dungeon;

bool isNamed(const Selectors& selectors, const Room& room) {
    return std::ranges::any_of(selectors, [&](const std::string& selector) {
        return selector == room.id || std::ranges::any_of(room.tags, [&](const std::string& tag) {
                   return selector == "tag:" + tag;
               });
    });
}

bool isAllowed(const Recipe& recipe, const std::optional<Selectors>& role, const Room& room) {
    if (role || recipe.use) {
        return isNamed(role ? *role : *recipe.use, room);
    }
    return !isNamed(recipe.course() != nullptr ? recipe.course()->goal.value_or(Selectors{})
                                               : recipe.graph()->corridors,
                    room);
}

bool hasAnyRole(const Recipe& recipe, const Room& room) {
    std::vector<std::optional<Selectors>> roles;
    if (const GrowMethod* grow = recipe.course()) {
        roles = {std::nullopt, grow->start, grow->goal};
    } else {
        roles.emplace_back(recipe.graph()->corridors);
        for (const Node& node : recipe.graph()->nodes) {
            roles.push_back(node.use);
        }
        for (const Edge& edge : recipe.graph()->edges) {
            roles.push_back(edge.chain ? edge.use : Selectors{});
        }
    }
    return std::ranges::any_of(roles,
                               [&](const auto& role) { return isAllowed(recipe, role, room); });
}

void judgeRooms(FloorJudge& judge) {
    const Library& library = judge.plain.library();
    std::set<std::pair<int, int>> joined;
    for (const Connection& connection : judge.floor.connections) {
        joined.emplace(connection.rooms[0], connection.doors[0]);
        joined.emplace(connection.rooms[1], connection.doors[1]);
    }
    for (int index = 0; index < judge.plain.roomCount(); ++index) {
        const Room& room = judge.plain.templateOf(index);
        const PlacedRoom& placed = judge.floor.rooms[index];
        judge.require(
            std::ranges::count(room.turns.value_or(library.turns), placed.orientation.turn) > 0,
            "a room is turned in a forbidden way");
        judge.require(!placed.orientation.mirror || room.mirror.value_or(library.mirror),
                      "a room is mirrored that may not be");
        judge.require(room.max > 0, "a draft is used");
        judge.require(placed.depth == judge.depths[index], "a room states the wrong depth");
        for (int door = 0; door < std::ssize(room.doors); ++door) {
            judge.require(!room.doors[door].required || joined.contains({index, door}),
                          "a required door is walled up");
        }
    }
}

void judgeCounts(FloorJudge& judge) {
    if (judge.floor.rooms.front().isRolled()) {
        return;
    }
    const std::vector<Room>& rooms = judge.plain.library().rooms;
    std::vector<bool> limited(rooms.size());
    std::vector<int> uses(rooms.size());
    for (const PlacedRoom& placed : judge.floor.rooms) {
        ++uses[placed.room];
    }
    for (const Limit& limit : judge.recipe.limits) {
        int total = 0;
        for (std::size_t index = 0; index < rooms.size(); ++index) {
            if (limit.count && isNamed(limit.use, rooms[index])) {
                limited[index] = true;
                total += uses[index];
            }
        }
        judge.require(limit.count.value_or(Count{}).contains(total), "a limit is broken");
    }
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const Room& room = rooms[index];
        const bool tooFew =
            uses[index] < room.min && room.max > 0 && hasAnyRole(judge.recipe, room);
        judge.require(limited[index] || (!tooFew && uses[index] <= room.max),
                      "a room is used outside its min and max");
    }
}

void judgeSpace(FloorJudge& judge) {
    if (const CarvedMethod* carved = judge.recipe.carved()) {
        judgeCarvedSpace(judge, *carved);
        return;
    }
    const Floor& floor = judge.floor;
    Box whole;
    for (const PlacedRoom& placed : floor.rooms) {
        whole = whole.united(placed.box());
    }
    judge.require(whole == Box::of({}, floor.size), "the floor's size is not that of its rooms");
    const Size bounds = judge.recipe.bounds.value_or(floor.size);
    judge.require(floor.size.width <= bounds.width && floor.size.height <= bounds.height,
                  "the floor is larger than its bounds");

    const auto mayBeClose = [&](int a, int b) {
        return b == noIndex || a == b || floor.rooms[a].isCorridor || floor.rooms[b].isCorridor ||
               judge.plain.neighbours(a).contains(b);
    };
    bool apart = true;
    for (int index = 0; judge.recipe.gap > 0 && index < judge.plain.roomCount(); ++index) {
        for (const auto& tile : judge.plain.room(index).tiles()) {
            Box::between(tile.at, tile.at).grown(judge.recipe.gap).forEachCell([&](Cell near) {
                apart = apart && mayBeClose(index, judge.plain.ownerAt(near));
            });
        }
    }
    judge.require(apart, "rooms are closer than the gap");
}

/// The main path has one room at each depth up to the goal's, each joined to the one before.
void judgeMainPath(FloorJudge& judge) {
    std::vector<int> path;
    for (int index = 0; index < judge.plain.roomCount(); ++index) {
        if (judge.floor.rooms[index].onMainPath) {
            path.push_back(index);
        }
    }
    std::ranges::sort(path, {}, [&](int room) { return judge.depths[room]; });
    bool sound = !path.empty() && path.back() == judge.floor.goal;
    for (int depth = 0; sound && depth < std::ssize(path); ++depth) {
        sound = judge.depths[path[depth]] == depth &&
                (depth == 0 || judge.plain.neighbours(path[depth]).contains(path[depth - 1]));
    }
    judge.require(sound, "the main path is not a shortest way to the goal");
}

void judgeMarkers(FloorJudge& judge) {
    if (judge.floor.rooms.front().isRolled()) {
        judgeRolledMarkers(judge);
        return;
    }
    std::set<std::pair<int, int>> shown;
    std::map<std::string, int> totals;
    for (const PlacedMarker& placed : judge.floor.markers) {
        const std::vector<Marker>& markers = judge.plain.templateOf(placed.room).markers;
        if (placed.marker >= std::ssize(markers)) {
            judge.require(false, "a marker is not one of its room's");
            return;
        }
        const Marker& marker = markers[placed.marker];
        const PlainRoom& room = judge.plain.room(placed.room);
        const bool facesRight =
            marker.facing ? placed.facing == room.moved(*marker.facing) : !placed.facing;
        judge.require(placed.at == room.moved(marker.at) && facesRight,
                      "a marker did not follow its room");
        judge.require(shown.emplace(placed.room, placed.marker).second, "a marker appears twice");
        ++totals[marker.kind];
    }
    std::set<std::string> counted;
    for (const MarkerCount& wanted : judge.recipe.markers) {
        counted.insert(wanted.kind);
        judge.require(wanted.count.contains(totals[wanted.kind]), "a marker count is broken");
    }
    for (int index = 0; index < judge.plain.roomCount(); ++index) {
        const std::vector<Marker>& markers = judge.plain.templateOf(index).markers;
        for (int marker = 0; marker < std::ssize(markers); ++marker) {
            judge.require(markers[marker].chance < 1 || counted.contains(markers[marker].kind) ||
                              shown.contains({index, marker}),
                          "a certain marker is missing");
        }
    }
}

bool hasDoorway(const Floor& floor, int from, int to, Cell at, Facing facing) {
    return std::ranges::any_of(floor.connections, [&](const Connection& connection) {
        return connection.rooms == std::array{from, to}
                   ? connection.at == at && connection.facing == facing
                   : connection.rooms == std::array{to, from} &&
                         connection.at == at + step(facing) &&
                         connection.facing == opposite(facing);
    });
}

void judgePins(FloorJudge& judge) {
    const Floor& floor = judge.floor;
    std::vector<int> roomOfPin;
    for (const Pin& pin : judge.recipe.pins) {
        const auto found = std::ranges::find_if(floor.rooms, [&](const PlacedRoom& placed) {
            return placed.at == floor.origin + pin.at && placed.orientation == pin.orientation &&
                   judge.plain.library().rooms[placed.room].id == pin.room;
        });
        if (found == floor.rooms.end()) {
            judge.require(false, "a pinned room is not in its place");
            return;
        }
        roomOfPin.push_back(static_cast<int>(found - floor.rooms.begin()));
        const GraphMethod* graph = judge.recipe.graph();
        judge.require(graph == nullptr
                          ? roomOfPin.front() == 0
                          : found->node != noIndex && graph->nodes[found->node].id == pin.node,
                      "a pinned room has the wrong role");
        for (const PinnedDoorway& doorway : pin.doorways) {
            judge.require(hasDoorway(floor, roomOfPin.back(), roomOfPin[doorway.to],
                                     floor.origin + doorway.at, doorway.facing),
                          "a pinned doorway is missing");
        }
    }
}

} // namespace

bool FloorJudge::names(const Selectors& selectors, int room) const {
    return isNamed(selectors, plain.templateOf(room));
}

bool FloorJudge::allows(const std::optional<Selectors>& selectors, int room) const {
    return isAllowed(recipe, selectors, plain.templateOf(room));
}

Faults plainFaults(const Library& library, const Floor& floor) {
    const PlainFloor plain(library, floor);
    if (!plain.faults().empty()) {
        return plain.faults();
    }
    FloorJudge judge(plain);
    if (std::ranges::count(judge.depths, noIndex) > 0) {
        return {"a room cannot be reached from the start"};
    }
    for (const auto check : {judgeRooms, judgeCounts, judgeSpace, judgeMainPath, judgeMarkers,
                             judgePins, judgeLocks}) {
        check(judge);
    }
    if (const GrowMethod* grow = judge.recipe.course()) {
        judgeGrow(judge, *grow);
    } else {
        judgeGraph(judge, *judge.recipe.graph());
    }
    return judge.faults;
}

std::vector<int> branchSizes(const PlainFloor& plain) {
    std::vector<int> sizes;
    std::vector<bool> seen(plain.roomCount());
    for (int first = 0; first < plain.roomCount(); ++first) {
        int size = 0;
        for (std::vector<int> pending{first}; !pending.empty();) {
            const int room = pending.back();
            pending.pop_back();
            if (!seen[room] && !plain.floor().rooms[room].onMainPath) {
                seen[room] = true;
                ++size;
                pending.insert(pending.end(), plain.neighbours(room).begin(),
                               plain.neighbours(room).end());
            }
        }
        if (size > 0) {
            sizes.push_back(size);
        }
    }
    return sizes;
}

} // namespace support
