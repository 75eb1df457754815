#pragma once

#include "geometry/room_shape.h"

namespace dungeon {

/// Neighbouring positions of one door that are all sound and lead into one region.
struct DoorRun {
    int door = 0;
    int first = 0;
    int count = 0;
    int backing = 0; ///< How deep the room is behind each position, a cell to either side included.
    bool required = false;
};

/// What can be walked between without leaving the room.
struct DoorGroup {
    Cell centre;
    std::vector<DoorRun> runs;
    bool spansDivide =
        false; ///< It has all the room's doors, though they cannot be walked between.
};

/// The groups through which a floor can use the room: those that hold all its required doors.
std::vector<DoorGroup> usableDoorGroups(const Room& room, const RoomShape& shape,
                                        bool maySpanDivide);

} // namespace dungeon
