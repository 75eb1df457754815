#include "solve/verify/inspection.h"

#include <dungeon/wording.h>

namespace dungeon {
namespace {

template <class Items>
bool isIndexInto(int index, const Items& items) {
    return index >= 0 && index < std::ssize(items);
}

/// Whether the connection is the first between its rooms. A later one must not share its cells.
bool isNewPair(Inspection& inspection, int index) {
    const auto cellsOf = [&](int end) {
        const End& side = inspection.ends[end];
        const DoorShape& door = inspection.drawings[side.room]->shape.doors()[side.door];
        return std::pair(doorwayBox(door.doorwayAt(side.offset), door.facing, door.width, 1),
                         door.facing);
    };
    const int own = 2 * index + 1;
    bool isNew = true;
    inspection.forEachEnd(inspection.ends[own].room, [&](int end) {
        if (end != own && inspection.ends[end ^ 1].room == inspection.ends[own ^ 1].room) {
            isNew = false;
            if (cellsOf(end).second == cellsOf(own).second &&
                haveCommon(cellsOf(end).first, cellsOf(own).first)) {
                inspection.fault("the doorway at " +
                                 words(inspection.floor->connections[index].at) + " is used twice");
            }
        }
    });
    return isNew;
}

} // namespace

bool checkRooms(Inspection& inspection) {
    const Floor& floor = *inspection.floor;
    if (floor.rooms.empty()) {
        return inspection.fault("the floor has no rooms");
    }
    inspection.drawings.resize(floor.rooms.size());
    Box extent;
    for (int index = 0; index < inspection.roomCount(); ++index) {
        const PlacedRoom& placed = floor.rooms[index];
        const int turn = placed.orientation.turn;
        if (!isIndexInto(placed.room, inspection.library.rooms)) {
            return inspection.fault("room " + std::to_string(index) + " is not in the library");
        }
        if (turn < 0 || turn >= 360 || turn % 90 != 0) {
            return inspection.fault(inspection.name(index) + " is not turned by quarters");
        }
        const Drawing& drawing = inspection.drawingsSoFar.of(placed.room, placed.orientation);
        inspection.drawings[index] = &drawing;
        extent = extent.united(placed.box());
        if (!drawing.isAllowed) {
            inspection.fault(inspection.name(index) +
                             " is turned or mirrored in a way that it may not be");
        } else if (placed.size != drawing.shape.size()) {
            inspection.fault(inspection.name(index) + " is not the size of its template");
        } else if (drawing.leaks) {
            inspection.fault(inspection.name(index) + " has floor on its edge, so it leaks");
        } else if (drawing.hasStrayDoor) {
            inspection.fault(inspection.name(index) + " has a door that lies outside it");
        }
    }
    if (inspection.faults.empty() && common(extent, Box::of({}, floor.size)) != extent) {
        inspection.fault("some rooms lie outside the floor");
    }
    const Size bounds = inspection.recipe.bounds.value_or(floor.size);
    if (floor.size.width > bounds.width || floor.size.height > bounds.height) {
        inspection.fault("the floor is larger than its bounds");
    }
    return inspection.faults.empty();
}

bool checkNames(Inspection& inspection, const Connection& connection) {
    const Floor& floor = *inspection.floor;
    const auto [first, second] = connection.rooms;
    return (isIndexInto(first, floor.rooms) && isIndexInto(second, floor.rooms) &&
            first != second &&
            (connection.lock == noIndex || isIndexInto(connection.lock, floor.keys))) ||
           inspection.fault("the doorway at " + words(connection.at) +
                            " names a room or key that the floor does not have");
}

bool checkDoorEnd(Inspection& inspection, int end, const PlacedDoor& side) {
    const int room = side.room;
    const int door = side.door;
    const Drawing& drawing = *inspection.drawings[room];
    const auto fault = [&](const char* text) {
        return inspection.fault("the doorway at " +
                                words(inspection.floor->connections[end / 2].at) + text +
                                inspection.name(room));
    };
    if (!isIndexInto(door, drawing.doors)) {
        return fault(" is not at a door of ");
    }
    const DoorShape& shape = drawing.shape.doors()[door];
    const Cell at = side.at - inspection.floor->rooms[room].at;
    const int offset = at.x - shape.at.x + at.y - shape.at.y;
    const std::vector<Doorway>& doorways = drawing.doors[door].doorways;
    if (!isIndexInto(offset, doorways) || shape.doorwayAt(offset) != at ||
        shape.width != side.length || shape.facing != side.facing) {
        return fault(" is not at a door of ");
    }
    if (doorways[offset].fault != Doorway::Fault::None) {
        return fault(doorways[offset].fault == Doorway::Fault::Blocked ? " opens onto a wall of "
                                                                       : " leaks out of ");
    }
    inspection.ends[end] = {
        room, door, offset, room, inspection.firstEnd[room], drawing.doors[door].flow};
    inspection.firstEnd[room] = end;
    return true;
}

bool checkDoorways(Inspection& inspection) {
    const Floor& floor = *inspection.floor;
    inspection.ends.resize(2 * floor.connections.size());
    inspection.firstEnd.assign(floor.rooms.size(), noIndex);
    if (!floor.routes.empty() || !floor.corridors.empty()) {
        return inspection.fault("the floor has carved corridors, and its recipe carves none");
    }
    inspection.loops = 1 - inspection.roomCount();
    for (int index = 0; index < std::ssize(floor.connections); ++index) {
        const Connection& connection = floor.connections[index];
        const auto [first, second] = connection.rooms;
        const auto [firstDoor, secondDoor] = connection.doors;
        const Facing facing = connection.facing;
        if (!checkNames(inspection, connection) ||
            !checkDoorEnd(inspection, 2 * index,
                          {first, firstDoor, connection.at, facing, connection.width}) ||
            !checkDoorEnd(inspection, 2 * index + 1,
                          {second, secondDoor, connection.at + step(facing), opposite(facing),
                           connection.width})) {
            return false;
        }
        if (!inspection.drawingsSoFar.match(inspection.drawings[first]->doors[firstDoor].kind,
                                            inspection.drawings[second]->doors[secondDoor].kind)) {
            inspection.fault("the doors of " + inspection.name(first) + " and " +
                             inspection.name(second) + " do not match");
        }
        inspection.loops += isNewPair(inspection, index) ? 1 : 0;
    }
    return checkRequiredDoors(inspection);
}

bool checkRequiredDoors(Inspection& inspection) {
    for (int room = 0; room < inspection.roomCount(); ++room) {
        for (const int door : inspection.drawings[room]->requiredDoors) {
            bool isJoined = false;
            inspection.forEachEnd(
                room, [&](int end) { isJoined = isJoined || inspection.ends[end].door == door; });
            if (!isJoined) {
                inspection.fault(inspection.name(room) + " has a required door that is not joined");
            }
        }
    }
    return inspection.faults.empty();
}

bool checkSpacing(Inspection& inspection) {
    const std::vector<PlacedRoom>& rooms = inspection.floor->rooms;
    std::int64_t sides = 0;
    int longest = 0;
    for (const PlacedRoom& room : rooms) {
        sides += room.size.width + room.size.height;
        longest = std::max({longest, room.size.width, room.size.height});
    }
    inspection.index.reset(inspection.roomCount(),
                           static_cast<int>(sides / inspection.roomCount() / 2), longest);
    const auto keepsGap = [&](int room) {
        return inspection.recipe.graph() == nullptr || rooms[room].node != noIndex ||
               !rooms[room].isCorridor;
    };
    const int gap = inspection.recipe.gap;
    for (int room = 0; room < inspection.roomCount(); ++room) {
        const Footprint own = inspection.drawings[room]->shape.footprint();
        for (const int other : inspection.index.find(rooms[room].box().grown(gap))) {
            const Footprint theirs = inspection.drawings[other]->shape.footprint();
            const Cell offset = rooms[other].at - rooms[room].at;
            if (overlaps(own, theirs, offset)) {
                return inspection.fault(inspection.name(other) + " and " + inspection.name(room) +
                                        " overlap");
            }
            if (gap > 0 && keepsGap(room) && keepsGap(other) &&
                !inspection.areJoined(room, other) && overlaps(own, theirs, offset, gap)) {
                return inspection.fault(inspection.name(other) + " and " + inspection.name(room) +
                                        " are closer than the gap");
            }
        }
        inspection.index.insert(room, rooms[room].box());
    }
    return true;
}

} // namespace dungeon
