#pragma once

#include "import/footprint.h"

namespace dungeon::importing {

/// A place in the outer wall that a marker may mean.
struct Spot {
    Door door;       ///< In the source's cells.
    double cost = 0; ///< The lower, the likelier.
    bool isOpening = false;
};

/// One for each side that the marker is near, the likeliest first.
std::vector<Spot> spotsFor(const Footprint& footprint, const DoorMarker& marker);
/// The spot on that side, unless the marker is plainly at another.
const Spot* spotFacing(const std::vector<Spot>& spots, Facing facing);

/// The openings between two walls that are narrow enough to be doors.
std::vector<Door> findGaps(const Footprint& footprint);

struct FoundDoor {
    Door door;
    std::vector<int> markers;
    std::optional<Facing> wrongWay; ///< Where its marker points, if that is not out.
};

struct FoundDoors {
    std::vector<FoundDoor> doors; ///< Side by side, from the north and clockwise. Without ids.
    std::vector<int> strays;      ///< Markers that are near no outer wall.
};

FoundDoors findDoors(const Footprint& footprint, const DoorMarkers& markers, Habit habit,
                     bool withGaps);

} // namespace dungeon::importing
