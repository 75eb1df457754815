#pragma once

#include "geometry/overlap.h"

#include <dungeon/library.h>

namespace dungeon {

/// A door's place in an oriented room. The rest of it stays with the template's door.
struct DoorShape {
    Cell at;
    Facing facing = Facing::North;
    int width = 1;
    int depth = 1;
    int span = 1;

    int positions() const { return span - width + 1; }
    Cell doorwayAt(int offset) const { return at + alongWall(facing) * offset; }
    Box doorway(int offset) const { return doorwayBox(doorwayAt(offset), facing, width, depth); }
    Box box() const { return doorwayBox(at, facing, span, depth); }
};

/// What cutting a doorway at one position of a door would give.
struct Doorway {
    enum class Fault : std::uint8_t {
        None,
        OffEdge, ///< It is not inside the room, or the cells before it are.
        Blocked, ///< No cell behind it is walkable or another door's.
        Leaks,   ///< It is open to the outside on another side too.
    };

    Fault fault = Fault::None;
    int region = noIndex;      ///< The first walkable region behind it.
    int backingDoor = noIndex; ///< With no such region: the door behind it, which must open too.
};

/// A template in one orientation, cropped to its footprint, with every door walled up.
/// Any room may be given, however faulty.
class RoomShape {
public:
    RoomShape(const Library& library, const Room& room, Orientation orientation);

    Orientation orientation() const { return m_orientation; }
    Size size() const { return m_size; }
    Footprint footprint() const { return m_boxes; }
    /// In the order of the template's doors.
    const std::vector<DoorShape>& doors() const { return m_doors; }

    bool covers(Cell cell) const { return labelAt(cell) != outside; }
    /// Walkable cells that touch, with every door shut, are one region. Negative if not walkable.
    int regionAt(Cell cell) const { return std::max(labelAt(cell), noIndex); }
    int regionCount() const { return static_cast<int>(m_regionCentres.size()); }
    /// The region's cell that is nearest to the middle of the room.
    Cell regionCentre(int region) const { return m_regionCentres[region]; }

    /// Whether the cell is outside the room, and yet touches its floor at a corner.
    bool isBareCorner(Cell cell) const {
        return !covers(cell) &&
               std::ranges::any_of(std::array<Cell, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}},
                                   [&](Cell corner) { return regionAt(cell + corner) != noIndex; });
    }

    Doorway doorway(int door, int offset) const;

private:
    static constexpr int solid = -1;
    static constexpr int outside = -2;
    static constexpr int unlabelled = -3;

    bool inBox(Cell cell) const { return Box::of({}, m_size).contains(cell); }
    int labelAt(Cell cell) const { return inBox(cell) ? m_labels[offsetOf(cell)] : outside; }
    std::ptrdiff_t offsetOf(Cell cell) const {
        return (cell.y + 1) * (m_size.width + 2) + cell.x + 1;
    }
    int otherDoorAt(Cell cell, int door) const;
    void labelRegions();
    void cutIntoBoxes();

    Orientation m_orientation;
    Size m_size;
    std::vector<int> m_labels; ///< With a margin of one cell, so that a walk needs no bounds.
    std::vector<Cell> m_regionCentres;
    std::vector<Box> m_boxes;
    std::vector<DoorShape> m_doors;
};

} // namespace dungeon
