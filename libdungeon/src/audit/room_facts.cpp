#include "audit/room_facts.h"

namespace dungeon {
namespace {

bool isInRoom(const Room& room, Cell cell) {
    return room.cellAt(cell) != outsideCell;
}

bool isOnEdge(const Room& room, Cell cell) {
    return std::ranges::any_of(allFacings,
                               [&](Facing side) { return !isInRoom(room, cell + step(side)); });
}

bool sharesCell(const Box& a, const Box& b) {
    return overlaps(Footprint(&a, 1), b);
}

/// The box with the cells beside it, but not those at its corners.
std::array<Box, 2> withSides(const Box& box) {
    return {Box{box.left - 1, box.top, box.right + 1, box.bottom},
            Box{box.left, box.top - 1, box.right, box.bottom + 1}};
}

int overlappedDoor(const Room& room, int door) {
    for (int other = 0; other < door && !room.doors[door].isStrip(); ++other) {
        const Door& earlier = room.doors[other];
        if (!earlier.isStrip() && sharesCell(doorBox(earlier), doorBox(room.doors[door])) &&
            placementFault(room, earlier) == DoorFault::None) {
            return other;
        }
    }
    return noIndex;
}

bool isExposed(const RoomShape& shape, int door) {
    const DoorShape& placed = shape.doors()[door];
    return !Box::of({}, shape.size()).contains(placed.at + step(placed.facing));
}

void examineDoorways(const RoomShape& shape, int door, DoorFacts& facts) {
    const DoorShape& placed = shape.doors()[door];
    bool leaks = false;
    int firstFree = 0;
    for (int offset = 0; offset < placed.positions(); ++offset) {
        const Doorway::Fault fault = shape.doorway(door, offset).fault;
        leaks = leaks || fault == Doorway::Fault::Leaks;
        if (fault != Doorway::Fault::None) {
            continue;
        }
        if (placed.positions() > 1) {
            facts.offsets.push_back(offset);
        }
        if (offset >= firstFree) {
            ++facts.doorways;
            firstFree = offset + placed.width;
        }
    }
    if (facts.doorways == 0) {
        facts.fault = leaks ? DoorFault::Leaks : DoorFault::Blocked;
    }
}

/// The regions that touch the door's cells, ascending.
std::vector<int> regionsBeside(const RoomShape& shape, int door) {
    std::vector<int> regions;
    for (const Box& box : withSides(shape.doors()[door].box())) {
        box.forEachCell([&](Cell cell) { regions.push_back(shape.regionAt(cell)); });
    }
    std::erase(regions, noIndex);
    std::ranges::sort(regions);
    regions.erase(std::unique(regions.begin(), regions.end()), regions.end());
    return regions;
}

void mergeGroups(std::vector<DoorFacts>& doors, int kept, int merged) {
    for (DoorFacts& door : doors) {
        door.group = door.group == merged ? kept : door.group;
    }
}

void groupDoors(const RoomShape& shape, std::vector<DoorFacts>& doors) {
    std::vector<int> sound;
    std::vector<std::vector<int>> regions(doors.size());
    for (int door = 0; door < std::ssize(doors); ++door) {
        doors[door].group = door;
        if (doors[door].isSound()) {
            sound.push_back(door);
            regions[door] = regionsBeside(shape, door);
        }
    }
    for (const int door : sound) {
        for (const int other : sound) {
            if (std::ranges::find_first_of(regions[door], regions[other]) != regions[door].end() ||
                overlaps(withSides(shape.doors()[door].box()), shape.doors()[other].box())) {
                mergeGroups(doors, doors[door].group, doors[other].group);
            } else if (doors[door].cutOffFrom == noIndex) {
                doors[door].cutOffFrom = other;
            }
        }
    }
}

bool opensOnOneRegion(const RoomShape& shape, std::span<const DoorFacts> doors) {
    for (int door = 0; door < std::ssize(doors); ++door) {
        if (doors[door].isSound() && shape.doorway(door, doors[door].positions()[0]).region != 0) {
            return false;
        }
    }
    return true;
}

/// For each box, a box that stands for its whole piece.
std::vector<int> piecesOf(Footprint boxes) {
    std::vector<int> piece(boxes.size(), noIndex);
    std::vector<int> pending;
    for (int first = 0; first < std::ssize(boxes); ++first) {
        if (piece[first] == noIndex) {
            piece[first] = first;
            pending.push_back(first);
        }
        while (!pending.empty()) {
            const auto reach = withSides(boxes[pending.back()]);
            pending.pop_back();
            for (int next = first + 1; next < std::ssize(boxes); ++next) {
                if (piece[next] == noIndex && overlaps(reach, boxes[next])) {
                    piece[next] = first;
                    pending.push_back(next);
                }
            }
        }
    }
    return piece;
}

void measureFootprint(RoomFacts& facts) {
    const Footprint boxes = facts.shape.footprint();
    const auto areaOf = [](const Box& box) { return box.size().width * box.size().height; };
    for (const Box& box : boxes) {
        facts.area += areaOf(box);
    }
    if (boxes.size() < 2) {
        return;
    }
    const std::vector<int> piece = piecesOf(boxes);
    std::vector<int> areas(boxes.size());
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        areas[piece[box]] += areaOf(boxes[box]);
    }
    const auto largest = std::ranges::max_element(areas) - areas.begin();
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        if (piece[box] != largest) {
            boxes[box].moved(facts.origin).forEachCell([&](Cell cell) {
                facts.detached.push_back(cell);
            });
        }
    }
}

void examineCells(const Library& library, const Room& room, RoomFacts& facts) {
    // Only the rim of a box can be on the room's edge.
    for (const Box& part : facts.shape.footprint()) {
        const Box box = part.moved(facts.origin);
        const Box inner = box.grown(-1);
        box.forEachCell([&](Cell cell) {
            const char kind = room.cells[cell.y][cell.x];
            if (kind == wallCell || (kind == floorCell && inner.contains(cell))) {
                return;
            }
            const bool walkable = facts.shape.regionAt(cell - facts.origin) != noIndex;
            if (walkable && isOnEdge(room, cell)) {
                facts.leaks.push_back(cell);
            } else if (walkable && kind == doorCell) {
                facts.strayDoorCells.push_back(cell);
            } else if (kind != floorCell && kind != doorCell && !library.legend.contains(kind)) {
                facts.unknownCells.push_back(cell);
            }
        });
    }
}

} // namespace

std::span<const int> DoorFacts::positions() const {
    static constexpr std::array onlyPosition{0};
    return offsets.empty() ? std::span<const int>(onlyPosition) : offsets;
}

DoorFault placementFault(const Room& room, const Door& door) {
    bool pointsOut = true;
    bool throughWall = true;
    for (int along = 0; along < door.span; ++along) {
        const Cell cell = door.at + alongWall(door.facing) * along;
        if (!isInRoom(room, cell)) {
            return DoorFault::OffEdge;
        }
        if (isInRoom(room, cell + step(door.facing))) {
            if (!isOnEdge(room, cell)) {
                return DoorFault::OffEdge;
            }
            pointsOut = false;
        }
        for (int inward = 1; inward < door.depth && throughWall; ++inward) {
            throughWall = isInRoom(room, cell - step(door.facing) * inward);
        }
    }
    if (!pointsOut) {
        return DoorFault::FacesIn;
    }
    return throughWall ? DoorFault::None : DoorFault::OffEdge;
}

DoorFacts examineDoor(const Room& room, const RoomShape& shape, int door) {
    DoorFacts facts;
    facts.fault = placementFault(room, room.doors[door]);
    if (!facts.isSound()) {
        return facts;
    }
    facts.overlapped = overlappedDoor(room, door);
    if (facts.overlapped != noIndex) {
        facts.fault = DoorFault::Overlaps;
        return facts;
    }
    facts.exposed = isExposed(shape, door);
    examineDoorways(shape, door, facts);
    return facts;
}

RoomFacts::RoomFacts(const Library& library, const Room& room)
    : shape(library, room, {}), origin(footprintBox(room).topLeft()) {
    measureFootprint(*this);
    isEmpty = area == 0 || (shape.regionCount() == 0 && room.doors.empty());
    examineCells(library, room, *this);
    doors.reserve(room.doors.size());
    for (int door = 0; door < std::ssize(room.doors); ++door) {
        doors.push_back(examineDoor(room, shape, door));
    }
    if (!opensOnOneRegion(shape, doors)) {
        groupDoors(shape, doors);
    }
    for (int marker = 0; marker < std::ssize(room.markers); ++marker) {
        if (!isInRoom(room, room.markers[marker].at)) {
            markersOutside.push_back(marker);
        }
    }
}

bool RoomFacts::hasError() const {
    return isEmpty || !detached.empty() || !leaks.empty() || !strayDoorCells.empty() ||
           !unknownCells.empty() || !markersOutside.empty() ||
           !std::ranges::all_of(doors, &DoorFacts::isSound);
}

bool RoomFacts::hasMisplacedDoor() const {
    return std::ranges::any_of(doors, [](const DoorFacts& door) {
        return door.fault == DoorFault::OffEdge || door.fault == DoorFault::FacesIn;
    });
}

} // namespace dungeon
