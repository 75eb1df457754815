#pragma once

#include "import/markers.h"

namespace dungeon::importing {

enum class Ground : std::uint8_t { Outside, Floor, Wall };

/// A room's cells as the source has them: floor may reach the edge.
struct Footprint : CellMap<Ground> {
    using CellMap::CellMap;

    bool isInside(Cell cell) const { return (*this)[cell] != Ground::Outside; }
    bool isOnEdge(Cell cell) const {
        return isInside(cell) && !(isInside(cell + Cell{1, 0}) && isInside(cell - Cell{1, 0}) &&
                                   isInside(cell + Cell{0, 1}) && isInside(cell - Cell{0, 1}));
    }
    /// Floor that stays floor once the edge is closed.
    bool isInnerFloor(Cell cell) const { return (*this)[cell] == Ground::Floor && !isOnEdge(cell); }
    bool touchesOutside(const Patch& patch) const {
        return std::ranges::any_of(patch, [&](Cell cell) { return isOnEdge(cell); });
    }
    void paint(const Patch& patch, Ground ground) {
        for (const Cell cell : patch) {
            set(cell, ground);
        }
    }
};

/// Whether these walls go round some floor, but for its doors.
bool enclosesFloor(const Mask& walls);

/// The room is what its walls enclose. If they enclose nothing, or leave its doors out, it is what
/// is drawn, or else the whole map. It is always in one piece.
Footprint findFootprint(const Survey& survey, const Mask& walls, const DoorMarkers& markers);

} // namespace dungeon::importing
