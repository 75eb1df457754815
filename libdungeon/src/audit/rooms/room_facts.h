#pragma once

#include "geometry/room_shape.h"

#include <dungeon/recipe_rooms.h>

namespace dungeon {

enum class DoorFault : std::uint8_t { None, OffEdge, FacesIn, Overlaps, Blocked, Leaks };

struct DoorFacts {
    DoorFault fault = DoorFault::None;
    int overlapped = noIndex; ///< The earlier door that it shares a cell with.
    int cutOffFrom = noIndex; ///< A door that one cannot walk to from this one.
    /// With every door open, one might walk between doors of one group, and never between groups.
    int group = 0;
    int doorways = 0;         ///< How many it can hold at once.
    bool exposed = false;     ///< No part of the room juts out further than its wall.
    std::vector<int> offsets; ///< For a strip: the positions where a doorway is sound.

    bool isSound() const { return fault == DoorFault::None; }
    /// Where a sound door can have a doorway.
    std::span<const int> positions() const;
    friend bool operator==(const DoorFacts&, const DoorFacts&) = default;
};

/// All that can be known of a room on its own, with no words yet. Cells are the room's as drawn;
/// only `shape` is cropped.
struct RoomFacts {
    RoomFacts(const Library& library, const Room& room);

    bool hasError() const;
    bool hasMisplacedDoor() const;

    RoomShape shape;
    Cell origin; ///< The shape's 0, 0 in the room's cells.
    std::int64_t area = 0;
    bool isEmpty = false; ///< It has no cells, or neither floor nor doors.
    std::vector<DoorFacts> doors;
    std::vector<Cell> detached; ///< Cells that are not part of the largest piece.
    std::vector<Cell> leaks;
    std::vector<Cell> strayDoorCells;
    std::vector<Cell> unknownCells;
    std::vector<int> markersOutside;
};

/// The facts of each room of the library. Those of rooms that a recipe cannot use may be missing.
using FactsByRoom = std::span<const std::shared_ptr<const RoomFacts>>;

std::vector<std::shared_ptr<const RoomFacts>> gatherFacts(const Library& library,
                                                          const RoomSet& rooms);

/// Whether the door's cells are on the room's edge and it points out: `OffEdge`, `FacesIn` or
/// `None`.
DoorFault placementFault(const Room& room, const Door& door);

/// Everything about one door but where one can walk. `shape` is that of the room as drawn.
DoorFacts examineDoor(const Room& room, const RoomShape& shape, int door);

} // namespace dungeon
