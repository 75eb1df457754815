#include "audit/rooms/room_checks.h"

#include "audit/rooms/door_checks.h"

#include <dungeon/audit.h>
#include <dungeon/wording.h>

namespace dungeon {
namespace {

std::string cellsAt(const std::vector<Cell>& cells) {
    return words(cells.front(),
                 cells.size() == 1 ? "" : " and " + counted(std::ssize(cells) - 1, "more cell"));
}

/// Whether walling these cells leaves the room, and each door, as usable as it was.
bool wallingIsHarmless(const Library& library, Room room, const RoomFacts& before) {
    for (const Cell cell : before.leaks) {
        room.cells[cell.y][cell.x] = wallCell;
    }
    const RoomFacts after(library, room);
    const auto isBuried = [&](const Marker& marker) {
        return std::ranges::contains(before.leaks, marker.at);
    };
    return !after.isEmpty && after.shape.regionCount() <= before.shape.regionCount() &&
           std::ranges::none_of(room.markers, isBuried) &&
           std::ranges::equal(before.doors, after.doors, {}, &DoorFacts::fault, &DoorFacts::fault);
}

/// A door that fills the leak exactly, if it is one straight gap.
std::optional<Door> doorInGap(const Library& library, const Room& room,
                              const std::vector<Cell>& gap) {
    Box box;
    for (const Cell cell : gap) {
        box = box.united(Box::between(cell, cell));
    }
    const int width = static_cast<int>(gap.size());
    for (const Facing facing : allFacings) {
        Door door{.at = box.topLeft(), .facing = facing, .width = width, .span = width};
        if (doorBox(door) == box &&
            faultWithDoor(library, room, door, noIndex) == DoorFault::None) {
            return door;
        }
    }
    return std::nullopt;
}

Finding leakFinding(const Library& library, const Room& room, int index, const RoomFacts& facts) {
    const auto isDrawnAsDoor = [&](Cell cell) { return room.cellAt(cell) == doorCell; };
    // A gap may be where a misplaced door belongs, and a "+" says that a door was meant.
    const bool certain = !facts.hasMisplacedDoor() &&
                         std::ranges::none_of(facts.leaks, isDrawnAsDoor) &&
                         wallingIsHarmless(library, room, facts);
    Finding finding{.code = codes::openEdge,
                    .message =
                        words(room.id, ": the floor is open to the outside at ",
                              cellsAt(facts.leaks), ". Draw wall there, or put a door on it."),
                    .room = index,
                    .cells = facts.leaks,
                    .key = "cells",
                    .fixes = {{"Wall up the leak at " + cellsAt(facts.leaks),
                               certain,
                               {edits::PaintCells{index, facts.leaks, wallCell}}}}};
    if (const auto door = doorInGap(library, room, facts.leaks)) {
        finding.fixes.push_back({"Put a door in the gap", false, {edits::AddDoor{index, *door}}});
    }
    return finding;
}

void addCellErrors(const Library& library, const Room& room, int index, const RoomFacts& facts,
                   std::vector<Finding>& findings) {
    const auto add = [&](std::string_view code, const std::vector<Cell>& cells,
                         const std::string& message, std::string label, char paint) {
        findings.push_back(
            {.code = code,
             .message = room.id + ": " + message,
             .room = index,
             .cells = cells,
             .key = "cells",
             .fixes = {{std::move(label), false, {edits::PaintCells{index, cells, paint}}}}});
    };
    if (!facts.detached.empty()) {
        add(codes::roomSplit, facts.detached,
            words("the part at ", facts.detached.front(),
                  " is not joined to the rest, and touching at a corner does not count. Join the "
                  "parts side to side, or make them two rooms."),
            "Erase all but the largest part", outsideCell);
    }
    if (!facts.leaks.empty()) {
        findings.push_back(leakFinding(library, room, index, facts));
    }
    if (!facts.strayDoorCells.empty()) {
        add(codes::strayDoorCell, facts.strayDoorCells,
            words("there is a \"+\" but no door at ", cellsAt(facts.strayDoorCells),
                  ". Draw floor or wall there."),
            "Make it floor", floorCell);
    }
    if (!facts.unknownCells.empty()) {
        add(codes::unknownCell, facts.unknownCells,
            words("the legend does not say what is at ", cellsAt(facts.unknownCells),
                  ". Add that kind of cell to the legend, or draw over it."),
            "Make it wall", wallCell);
    }
}

Finding markerFinding(const Room& room, int index, int marker, const RoomFacts& facts) {
    const Marker& lost = room.markers[marker];
    Finding finding{.code = codes::markerOutside,
                    .message = words(room.id, ": the ", lost.kind, " marker at ", lost.at,
                                     " is outside the room. Move it inside, or remove it."),
                    .room = index,
                    .marker = marker,
                    .cells = {lost.at}};
    if (facts.shape.regionCount() > 0) {
        const Cell middle = facts.shape.regionCentre(0) + facts.origin;
        finding.fixes.push_back({words("Move the marker to ", middle),
                                 false,
                                 {edits::MoveMarker{index, marker, middle}}});
    }
    finding.fixes.push_back({"Remove the marker", false, {edits::MoveMarker{index, marker}}});
    return finding;
}

/// One for each divide, told from the side that has fewer doors.
void addCutOffDoors(const Room& room, int index, const RoomFacts& facts,
                    std::vector<Finding>& findings) {
    std::vector<int> doors;
    for (int door = 0; door < std::ssize(room.doors); ++door) {
        if (facts.doors[door].cutOffFrom != noIndex) {
            doors.push_back(door);
        }
    }
    std::ranges::stable_sort(doors, {}, [&](int door) {
        return std::ranges::count(facts.doors, facts.doors[door].group, &DoorFacts::group);
    });
    std::vector<bool> isTold(room.doors.size());
    for (const int door : doors) {
        const int other = facts.doors[door].cutOffFrom;
        if (isTold[facts.doors[door].group]) {
            continue;
        }
        isTold[facts.doors[door].group] = isTold[facts.doors[other].group] = true;
        std::vector<Cell> cells = doorCells(room.doors[door]);
        cells.append_range(doorCells(room.doors[other]));
        findings.push_back(
            {.code = codes::doorCutOff,
             .severity = Severity::Warning,
             .message = words(room.id, ": one cannot walk from its ", doorName(room, door),
                              " to its ", doorName(room, other),
                              ", so no floor leads through that way. Draw a path between "
                              "them, or mark this as intended."),
             .room = index,
             .door = door,
             .cells = std::move(cells)});
    }
}

void addRoomWarnings(const Room& room, int index, const RoomFacts& facts,
                     std::vector<Finding>& findings) {
    if (room.doors.empty()) {
        findings.push_back({.code = codes::noDoors,
                            .severity = Severity::Warning,
                            .message = room.id + ": it has no doors, so nothing can join it. Put "
                                                 "a door on its outer wall.",
                            .room = index});
    }
    // A misplaced door counts as wall, and may itself be what divides the room.
    if (!facts.hasMisplacedDoor()) {
        addCutOffDoors(room, index, facts, findings);
    }
}

} // namespace

std::vector<Finding> roomFindings(const Library& library, const Room& room, int index,
                                  const RoomFacts& facts) {
    if (facts.isEmpty) {
        return {{.code = codes::roomEmpty,
                 .message = room.id + ": it has no floor to walk on. Draw some, or make the room "
                                      "a draft until it is ready.",
                 .room = index,
                 .key = "cells"}};
    }
    std::vector<Finding> findings;
    for (int door = 0; door < std::ssize(room.doors); ++door) {
        if (!facts.doors[door].isSound()) {
            findings.push_back(doorError(library, room, index, door, facts.doors[door]));
        }
    }
    addCellErrors(library, room, index, facts, findings);
    for (const int marker : facts.markersOutside) {
        findings.push_back(markerFinding(room, index, marker, facts));
    }
    addRoomWarnings(room, index, facts, findings);
    return findings;
}

std::vector<Finding> checkRoom(const Library& library, const Room& room, int index) {
    return roomFindings(library, room, index, RoomFacts(library, room));
}

void findLostSources(const Library& library, std::vector<Finding>& findings) {
    for (int index = 0; index < std::ssize(library.rooms); ++index) {
        if (const Room& room = library.rooms[index]; room.source && room.source->isLost) {
            findings.push_back(
                {.code = codes::sourceUnread,
                 .severity = Severity::Warning,
                 .message = room.id + ": its source no longer gives this room, so it is as it was "
                                      "last read. Mend the source, import it from its new place, "
                                      "or unlink the room.",
                 .room = index,
                 .key = "source"});
        }
    }
}

} // namespace dungeon
