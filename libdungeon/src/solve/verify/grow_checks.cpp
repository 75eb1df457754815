#include "solve/verify/grow_checks.h"

namespace dungeon {
namespace {

void checkCount(Inspection& inspection, const std::optional<Count>& wanted, std::int64_t count,
                const char* what) {
    if (wanted && !wanted->contains(count)) {
        inspection.fault(what + (" " + std::to_string(count)) + ", and the recipe asks for " +
                         describe(*wanted));
    }
}

bool isAmong(const RoomSet& rooms, const PlacedRoom& placed) {
    return std::ranges::binary_search(rooms, placed.room);
}

} // namespace

GrowChecks::GrowChecks(const Inspection& inspection, const GrowMethod& grow)
    : m_grow(grow), m_isInPool(inspection.library.rooms.size()) {
    for (const int room : inspection.usable.pool) {
        m_isInPool[room] = 1;
    }
    for (const Rule& rule : grow.rules) {
        m_selections.push_back(
            {select(inspection.library, rule.use), select(inspection.library, rule.notBeside)});
    }
}

bool GrowChecks::operator()(Inspection& inspection) const {
    const Floor& floor = *inspection.floor;
    checkCount(inspection, m_grow.rooms, inspection.roomCount(), "the number of rooms is");
    checkCount(inspection, m_grow.loops, inspection.loops, "the number of loops is");
    checkCount(inspection, m_grow.mainPath, floor.rooms[floor.goal].depth + 1,
               "the main path's length is");
    checkCount(inspection, m_grow.locks.value_or(Count{0, 0}), std::ssize(floor.keys),
               "the number of locks is");
    if (!floor.rooms.front().isRolled()) {
        checkRoles(inspection);
    }
    if (m_grow.branches || m_grow.branchLength) {
        checkBranches(inspection);
    }
    for (std::size_t rule = 0; rule < m_selections.size(); ++rule) {
        checkRule(inspection, m_grow.rules[rule], m_selections[rule]);
    }
    for (std::size_t index = 0; m_grow.noRepeat && index < floor.connections.size(); ++index) {
        const auto [first, second] = floor.connections[index].rooms;
        if (floor.rooms[first].room == floor.rooms[second].room) {
            inspection.fault(inspection.name(first) + " is joined to another of its template");
        }
    }
    for (std::size_t index = 0; !floor.keys.empty() && index < floor.connections.size(); ++index) {
        const auto [first, second] = floor.connections[index].rooms;
        if (floor.connections[index].lock != noIndex &&
            !(floor.rooms[first].onMainPath && floor.rooms[second].onMainPath)) {
            inspection.fault("a lock of " + inspection.name(first) + " is off the main path");
        }
    }
    return inspection.faults.empty();
}

void GrowChecks::checkRoles(Inspection& inspection) const {
    const Floor& floor = *inspection.floor;
    if (!isAmong(inspection.usable.start, floor.rooms.front())) {
        inspection.fault(inspection.name(0) + " is not a start room");
    }
    const int goal = m_grow.goal ? floor.goal : noIndex;
    if (goal != noIndex && !isAmong(inspection.usable.goal, floor.rooms[goal])) {
        inspection.fault(inspection.name(goal) + " is not a goal room");
    }
    for (int room = 1; room < inspection.roomCount(); ++room) {
        if (m_isInPool[floor.rooms[room].room] == 0 && room != goal) {
            inspection.fault(inspection.name(room) + " is not one that the recipe may use");
        }
    }
}

void GrowChecks::checkBranches(Inspection& inspection) const {
    const Floor& floor = *inspection.floor;
    std::vector<bool> isCounted(floor.rooms.size());
    std::vector<int>& branch = inspection.scratch;
    const auto count = [&](int room) {
        if (!floor.rooms[room].onMainPath && !isCounted[room]) {
            isCounted[room] = true;
            branch.push_back(room);
        }
    };
    int branches = 0;
    for (int first = 0; first < inspection.roomCount(); ++first) {
        branch.clear();
        count(first);
        std::size_t next = 0;
        while (next < branch.size()) {
            inspection.forEachEnd(branch[next++],
                                  [&](int end) { count(inspection.ends[end ^ 1].room); });
        }
        if (!branch.empty()) {
            ++branches;
            checkCount(inspection, m_grow.branchLength, std::ssize(branch), "a branch's length is");
        }
    }
    checkCount(inspection, m_grow.branches, branches, "the number of branches is");
}

void GrowChecks::checkRule(Inspection& inspection, const Rule& rule, const Selection& selection) {
    const std::vector<PlacedRoom>& rooms = inspection.floor->rooms;
    const int deepest = rule.farthest ? std::ranges::max(rooms, {}, &PlacedRoom::depth).depth : 0;
    for (int room = 0; room < inspection.roomCount(); ++room) {
        const PlacedRoom& placed = rooms[room];
        if (!isAmong(selection.use, placed)) {
            continue;
        }
        const auto require = [&](bool holds, const char* otherwise) {
            if (!holds) {
                inspection.fault(inspection.name(room) + otherwise);
            }
        };
        const int firstEnd = inspection.firstEnd[room];
        require(rule.depth.value_or(Count{}).contains(placed.depth),
                " is at a depth that its rule forbids");
        require(placed.depth >= deepest, " is not farthest from the start");
        require(rule.mainPath.value_or(placed.onMainPath) == placed.onMainPath,
                placed.onMainPath ? " is on the main path" : " is off the main path");
        require(!rule.deadEnd || firstEnd != noIndex, " is not a dead end");
        inspection.forEachEnd(room, [&](int end) {
            const int other = inspection.ends[end ^ 1].room;
            require(!rule.deadEnd || other == inspection.ends[firstEnd ^ 1].room,
                    " is not a dead end");
            require(!isAmong(selection.notBeside, rooms[other]),
                    " is beside a room that it may not be");
        });
    }
}

} // namespace dungeon
