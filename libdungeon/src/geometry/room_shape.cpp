#include "geometry/room_shape.h"

#include <dungeon/orientation.h>

#include <cstdlib>
#include <ranges>

namespace dungeon {

RoomShape::RoomShape(const Library& library, const Room& room, Orientation orientation)
    : m_orientation(orientation) {
    const Box source = footprintBox(room);
    const Transform transform(source, orientation);
    m_size = transform.size();
    m_labels.assign(Box::of({}, m_size).grown(1).size().area(), outside);
    const std::ptrdiff_t stride = offsetOf(transform(Cell{1, 0})) - offsetOf(transform(Cell{}));
    for (int y = source.top; y <= source.bottom; ++y) {
        std::ptrdiff_t offset = offsetOf(transform(Cell{source.left, y}));
        for (const char kind : room.cells[y] | std::views::drop(source.left)) {
            if (kind != outsideCell) {
                const bool walkable =
                    kind == floorCell || (kind != wallCell && library.isWalkable(kind));
                m_labels[offset] = walkable ? unlabelled : solid;
            }
            offset += stride;
        }
    }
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
        int nearest = distanceToMiddle(first);
        const auto enter = [&](Cell cell) {
            if (int& label = m_labels[offsetOf(cell)]; label == unlabelled) {
                label = region;
                pending.push_back(cell);
            }
        };
        pending.reserve(m_labels.size());
        for (enter(first); !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            if (const int distance = distanceToMiddle(cell); distance < nearest) {
                nearest = distance;
                centre = cell;
            }
            for (const Facing facing : allFacings) {
                enter(cell + step(facing));
            }
        }
        m_regionCentres.push_back(centre);
    });
}

void RoomShape::cutIntoBoxes() {
    std::vector<int> latest(m_size.width, noIndex); // For each column, the last box begun there.
    for (int y = 0; y < m_size.height; ++y) {
        for (int x = 0; x < m_size.width; ++x) {
            const int left = x;
            while (m_labels[offsetOf({x, y})] != outside) {
                ++x;
            }
            if (x == left) {
                continue;
            }
            int& above = latest[left];
            if (above != noIndex && m_boxes[above].bottomRight() == Cell{x - 1, y - 1}) {
                m_boxes[above].bottom = y;
            } else {
                above = static_cast<int>(m_boxes.size());
                m_boxes.push_back({left, y, x - 1, y});
            }
        }
    }
    std::ranges::sort(m_boxes, {}, [](const Box& box) {
        return std::tuple(-box.size().area(), box.top, box.left);
    });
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
