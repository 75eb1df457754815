#include "audit/rooms/door_checks.h"

#include <dungeon/audit.h>
#include <dungeon/wording.h>

#include <cstdlib>

namespace dungeon {
namespace {

/// Each full test of a place redraws the room, so only the nearest few get one.
constexpr std::size_t mostPlacesTested = 16;
constexpr int furthestNudge = 4;
constexpr int thickestWall = 8;

int cellsBetween(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// Finds the ways to mend one door.
class DoorMender {
public:
    DoorMender(const Library& library, const Room& room, int index, int door)
        : m_library(library), m_room(room), m_door(room.doors[door]), m_roomIndex(index),
          m_doorIndex(door) {}

    /// Turns in place come first, then moves, the shortest first.
    std::vector<Fix> placements() const;
    std::vector<Fix> depths() const;
    Fix removal(bool certain) const {
        return {"Remove the door", certain, {edits::RemoveDoor{m_roomIndex, m_doorIndex}}};
    }

private:
    bool isSound(const Door& door) const {
        return faultWithDoor(m_library, m_room, door, m_doorIndex) == DoorFault::None;
    }
    Fix change(std::string label, const Door& door) const {
        return {std::move(label), false, {edits::SetDoor{m_roomIndex, m_doorIndex, door}}};
    }
    std::pair<int, bool> rank(const Door& door) const {
        return {cellsBetween(door.at, m_door.at), door.facing != m_door.facing};
    }
    std::vector<Door> placesOnEdge() const;
    std::string labelFor(const Door& door) const;

    const Library& m_library;
    const Room& m_room;
    const Door& m_door;
    int m_roomIndex;
    int m_doorIndex;
};

std::vector<Door> DoorMender::placesOnEdge() const {
    std::vector<Door> places;
    Door tried = m_door;
    const auto consider = [&](Cell at, Facing facing) {
        tried.at = at;
        tried.facing = facing;
        if (placementFault(m_room, tried) == DoorFault::None) {
            places.push_back(tried);
        }
    };
    const Box near = Box::between(m_door.at, m_door.at).grown(furthestNudge);
    near.forEachCell([&](Cell at) {
        for (const Facing facing : allFacings) {
            consider(at, facing);
        }
    });
    // Straight ahead or straight back, it may go any distance.
    const Box box = footprintBox(m_room);
    const Box line = alongWall(m_door.facing).x != 0
                         ? Box{m_door.at.x, box.top, m_door.at.x, box.bottom}
                         : Box{box.left, m_door.at.y, box.right, m_door.at.y};
    line.forEachCell([&](Cell at) {
        if (!near.contains(at)) {
            consider(at, m_door.facing);
        }
    });
    std::ranges::stable_sort(places, {}, [&](const Door& door) { return rank(door); });
    return places;
}

std::string DoorMender::labelFor(const Door& door) const {
    if (door.at == m_door.at) {
        return words("Turn the door to face ", door.facing);
    }
    return words("Move the door to the edge at ", door.at,
                 door.facing == m_door.facing ? "" : words(", facing ", door.facing));
}

std::vector<Fix> DoorMender::placements() const {
    std::vector<Door> places = placesOnEdge();
    // One that keeps its facing is worth offering, however many others are nearer.
    const auto kept = std::ranges::find(places, m_door.facing, &Door::facing);
    const std::optional<Door> ahead = kept == places.end() ? std::nullopt : std::optional(*kept);
    places.resize(std::min(places.size(), mostPlacesTested));
    std::vector<Door> best;
    for (const Door& place : places) {
        if ((best.empty() || rank(place) == rank(best.front())) && isSound(place)) {
            best.push_back(place);
        }
    }
    const bool certain =
        best.size() == 1 && (best[0].at == m_door.at || best[0].facing == m_door.facing);
    if (!certain && ahead && !std::ranges::contains(best, *ahead) && isSound(*ahead)) {
        best.push_back(*ahead);
    }
    std::vector<Fix> fixes;
    fixes.reserve(best.size());
    for (const Door& place : best) {
        fixes.push_back(change(labelFor(place), place));
        fixes.back().certain = certain;
    }
    return fixes;
}

std::vector<Fix> DoorMender::depths() const {
    Door door = m_door;
    for (door.depth = 1; door.depth <= thickestWall; ++door.depth) {
        // Water or a pit behind the wall is no part of it.
        if (const char cut = m_room.cellAt(door.at - step(door.facing) * (door.depth - 1));
            cut != m_room.cellAt(door.at) && m_library.legend.contains(cut)) {
            break;
        }
        if (door.depth != m_door.depth && isSound(door)) {
            return {change(words("Make the doorway ", door.depth, " deep"), door)};
        }
    }
    return {};
}

/// The label of a fix as the end of a sentence, if it is the one right answer.
std::string adviceFrom(const std::vector<Fix>& fixes, std::string_view otherwise) {
    return words(!fixes.empty() && fixes.front().certain ? std::string_view(fixes.front().label)
                                                         : otherwise,
                 ".");
}

void explainMisplaced(const Room& room, const DoorMender& mender, DoorFault fault,
                      Finding& finding) {
    Door shallow = room.doors[finding.door];
    shallow.depth = 1;
    if (placementFault(room, shallow) == DoorFault::None) {
        finding.code = codes::doorOffEdge;
        finding.fixes = mender.depths();
        finding.message += " is deeper than the room. Give it the depth of the wall.";
        return;
    }
    finding.fixes = mender.placements();
    if (fault == DoorFault::FacesIn) {
        finding.code = codes::doorFacesIn;
        finding.message += " does not point out of the room. " +
                           adviceFrom(finding.fixes, "Turn it so that its arrow leads outside");
    } else {
        finding.code = codes::doorOffEdge;
        finding.message +=
            words(shallow.span > 1 ? " is not wholly" : " is not", " on the room's edge. ",
                  adviceFrom(finding.fixes, "Move it onto the outer wall"));
    }
}

bool isSameDoor(const Door& a, Door b) {
    b.id = a.id;
    return a == b;
}

} // namespace

std::vector<Cell> doorCells(const Door& door) {
    std::vector<Cell> cells;
    doorwayBox(door.at, door.facing, door.span, 1).forEachCell([&](Cell cell) {
        cells.push_back(cell);
    });
    return cells;
}

DoorFault faultWithDoor(const Library& library, const Room& room, const Door& door, int replacing) {
    if (const DoorFault fault = placementFault(room, door); fault != DoorFault::None) {
        return fault;
    }
    Room changed{.cells = room.cells, .doors = room.doors};
    if (replacing != noIndex) {
        changed.doors.erase(changed.doors.begin() + replacing);
    }
    changed.doors.push_back(door);
    const int last = static_cast<int>(changed.doors.size()) - 1;
    return examineDoor(changed, RoomShape(library, changed, {}), last).fault;
}

std::string doorRefusal(const Library& library, const Room& room, const Door& door, int replacing) {
    switch (faultWithDoor(library, room, door, replacing)) {
    case DoorFault::None:
        break;
    case DoorFault::OffEdge:
        return "it is not on the room's edge";
    case DoorFault::FacesIn:
        return "it does not point out of the room";
    case DoorFault::Overlaps:
        return "another door is there";
    case DoorFault::Blocked:
        return "there is no floor behind it";
    case DoorFault::Leaks:
        return "it would be open to the outside at its side";
    }
    return {};
}

Finding doorError(const Library& library, const Room& room, int index, int door,
                  const DoorFacts& facts) {
    const DoorMender mender(library, room, index, door);
    const Door& faulty = room.doors[door];
    Finding finding{.message = words(room.id, ": the door at ", faulty.at),
                    .room = index,
                    .door = door,
                    .cells = doorCells(faulty)};
    bool isCopy = false;
    switch (facts.fault) {
    case DoorFault::None:
    case DoorFault::OffEdge:
    case DoorFault::FacesIn:
        explainMisplaced(room, mender, facts.fault, finding);
        break;
    case DoorFault::Overlaps:
        isCopy = isSameDoor(room.doors[facts.overlapped], faulty);
        finding.code = codes::doorsOverlap;
        finding.message +=
            isCopy ? " is there twice. Remove one of the two."
                   : words(" shares a cell with the door at ", room.doors[facts.overlapped].at,
                           ". Move or remove one of them.");
        break;
    case DoorFault::Blocked:
        finding.code = codes::doorBlocked;
        finding.fixes = mender.depths();
        finding.message += finding.fixes.empty()
                               ? " has no floor behind it. Draw floor there, or move the door."
                               : " has no floor behind it. Cut it deeper, or draw floor there.";
        break;
    case DoorFault::Leaks:
        finding.code = codes::openEdge;
        finding.message += " would be open to the outside at its side. Move it away from the "
                           "corner, or draw wall beside it.";
        break;
    }
    finding.fixes.push_back(mender.removal(isCopy));
    return finding;
}

} // namespace dungeon
