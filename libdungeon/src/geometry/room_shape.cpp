#include "geometry/room_shape.h"

#include <dungeon/orientation.h>

#include <cstdlib>

namespace dungeon {

RoomShape::RoomShape(const Library& library, const Room& room, Orientation orientation)
    : m_orientation(orientation) {
    const Box source = footprintBox(room);
    const Transform transform(source, orientation);
    m_size = transform.size();
    m_labels.assign(static_cast<std::size_t>(m_size.width) * m_size.height, outside);
    source.forEachCell([&](Cell cell) {
        if (const char kind = room.cellAt(cell); kind != outsideCell) {
            const bool walkable =
                kind == floorCell || (kind != wallCell && library.isWalkable(kind));
            m_labels[offsetOf(transform(cell))] = walkable ? unlabelled : solid;
        }
    });
    m_doors.reserve(room.doors.size());
    for (const Door& door : room.doors) {
        const Cell at = transform(doorwayBox(door.at, door.facing, door.span, 1)).topLeft();
        m_doors.push_back({at, transform(door.facing), door.width, door.depth, door.span});
        m_doors.back().box().forEachCell([&](Cell cell) {
            if (covers(cell)) {
                m_labels[offsetOf(cell)] = solid;
            }
        });
    }
    labelRegions();
    cutIntoBoxes();
}

void RoomShape::labelRegions() {
    const auto distanceToMiddle = [&](Cell cell) {
        return std::abs(2 * cell.x + 1 - m_size.width) + std::abs(2 * cell.y + 1 - m_size.height);
    };
    std::vector<Cell> pending;
    Box::of({}, m_size).forEachCell([&](Cell first) {
        if (m_labels[offsetOf(first)] != unlabelled) {
            return;
        }
        const int region = regionCount();
        Cell centre = first;
        m_labels[offsetOf(first)] = region;
        pending.reserve(m_labels.size());
        pending.push_back(first);
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            centre = distanceToMiddle(cell) < distanceToMiddle(centre) ? cell : centre;
            for (const Facing facing : allFacings) {
                if (const Cell next = cell + step(facing); labelAt(next) == unlabelled) {
                    m_labels[offsetOf(next)] = region;
                    pending.push_back(next);
                }
            }
        }
        m_regionCentres.push_back(centre);
    });
}

void RoomShape::cutIntoBoxes() {
    std::size_t firstOpen = 0; // Boxes before this one ended above the last row.
    for (int y = 0; y < m_size.height; ++y) {
        while (firstOpen < m_boxes.size() && m_boxes[firstOpen].bottom < y - 1) {
            ++firstOpen;
        }
        for (int x = 0; x < m_size.width; ++x) {
            const int left = x;
            while (covers({x, y})) {
                ++x;
            }
            if (x == left) {
                continue;
            }
            const auto open = std::span(m_boxes).subspan(firstOpen);
            const auto above = std::ranges::find_if(open, [&](const Box& box) {
                return box.bottom == y - 1 && box.left == left && box.right == x - 1;
            });
            if (above != open.end()) {
                above->bottom = y;
            } else {
                m_boxes.push_back({left, y, x - 1, y});
            }
        }
    }
    std::ranges::stable_sort(m_boxes, std::greater{},
                             [](const Box& box) { return box.size().width * box.size().height; });
}

int RoomShape::otherDoorAt(Cell cell, int door) const {
    for (int other = 0; other < std::ssize(m_doors); ++other) {
        if (other != door && covers(cell) && m_doors[other].box().contains(cell)) {
            return other;
        }
    }
    return noIndex;
}

Doorway RoomShape::doorway(int door, int offset) const {
    const DoorShape& shape = m_doors[door];
    const Cell out = step(shape.facing);
    Doorway result;
    bool leaks = false;
    for (int along = 0; along < shape.width; ++along) {
        const Cell edge = shape.doorwayAt(offset + along);
        if (covers(edge + out)) {
            return {Doorway::Fault::OffEdge};
        }
        for (int inward = 0; inward < shape.depth; ++inward) {
            const Cell cell = edge - out * inward;
            if (!covers(cell)) {
                return {Doorway::Fault::OffEdge};
            }
            const Cell side = alongWall(shape.facing);
            leaks = leaks || !covers(cell + side) || !covers(cell - side) || !covers(cell - out);
        }
        const Cell behind = edge - out * shape.depth;
        if (result.region == noIndex) {
            result.region = regionAt(behind);
        }
        if (result.region != noIndex) {
            result.backingDoor = noIndex;
        } else if (result.backingDoor == noIndex) {
            result.backingDoor = otherDoorAt(behind, door);
        }
    }
    if (result.region == noIndex && result.backingDoor == noIndex) {
        result.fault = Doorway::Fault::Blocked;
    } else if (leaks) {
        result.fault = Doorway::Fault::Leaks;
    }
    return result;
}

} // namespace dungeon
