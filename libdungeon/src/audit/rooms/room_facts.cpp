#include "audit/rooms/room_facts.h"

#include "geometry/box_math.h"
#include "model/disjoint_sets.h"

#include <ranges>

namespace dungeon {
namespace {

bool isInRoom(const Room& room, Cell cell) {
    return room.cellAt(cell) != outsideCell;
}

bool isOnEdge(const Room& room, Cell cell) {
    return std::ranges::any_of(allFacings,
                               [&](Facing side) { return !isInRoom(room, cell + step(side)); });
}

/// The box with the cells beside it, but not those at its corners.
std::array<Box, 2> withSides(const Box& box) {
    return {Box{box.left - 1, box.top, box.right + 1, box.bottom},
            Box{box.left, box.top - 1, box.right, box.bottom + 1}};
}

int overlappedDoor(const Room& room, int door) {
    for (int other = 0; other < door && !room.doors[door].isStrip(); ++other) {
        const Door& earlier = room.doors[other];
        if (!earlier.isStrip() && haveCommon(doorBox(earlier), doorBox(room.doors[door])) &&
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
    regions.erase(std::ranges::unique(regions).begin(), regions.end());
    return regions;
}

void groupDoors(const RoomShape& shape, std::vector<DoorFacts>& doors) {
    std::vector<int> sound;
    std::vector<std::vector<int>> regions(doors.size());
    for (int door = 0; door < std::ssize(doors); ++door) {
        if (doors[door].isSound()) {
            sound.push_back(door);
            regions[door] = regionsBeside(shape, door);
        }
    }
    DisjointSets groups;
    groups.reset(static_cast<int>(doors.size()));
    for (const int door : sound) {
        const auto isBeside = [&](int region) {
            return std::ranges::binary_search(regions[door], region);
        };
        for (const int other : sound) {
            if (std::ranges::any_of(regions[other], isBeside) ||
                overlaps(withSides(shape.doors()[door].box()), shape.doors()[other].box())) {
                groups.unite(other, door);
            } else if (doors[door].cutOffFrom == noIndex) {
                doors[door].cutOffFrom = other;
            }
        }
    }
    for (int door = 0; door < std::ssize(doors); ++door) {
        doors[door].group = groups.of(door);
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

/// Boxes are whole runs of a row, so two touch only where one ends and the next row's begins.
DisjointSets piecesOf(Footprint boxes) {
    const auto sortedBy = [&](int Box::* side) {
        auto order =
            std::views::iota(0, static_cast<int>(boxes.size())) | std::ranges::to<std::vector>();
        std::ranges::sort(order, {},
                          [&](int box) { return std::pair(boxes[box].*side, boxes[box].left); });
        return order;
    };
    const std::vector<int> uppers = sortedBy(&Box::bottom);
    const std::vector<int> lowers = sortedBy(&Box::top);
    DisjointSets pieces;
    pieces.reset(static_cast<int>(boxes.size()));
    for (auto upper = uppers.begin(), lower = lowers.begin();
         upper != uppers.end() && lower != lowers.end();) {
        const Box& above = boxes[*upper];
        const Box& below = boxes[*lower];
        if (above.bottom + 1 == below.top && haveCommon(above.moved({0, 1}), below)) {
            pieces.unite(*upper, *lower);
        }
        ++(std::pair(above.bottom + 1, above.right) < std::pair(below.top, below.right) ? upper
                                                                                        : lower);
    }
    return pieces;
}

void measureFootprint(RoomFacts& facts) {
    const Footprint boxes = facts.shape.footprint();
    for (const Box& box : boxes) {
        facts.area += box.size().area();
    }
    if (boxes.size() < 2) {
        return;
    }
    DisjointSets pieces = piecesOf(boxes);
    std::vector<std::int64_t> areas(boxes.size());
    const auto indices = std::views::iota(0, static_cast<int>(boxes.size()));
    for (const int box : indices) {
        areas[pieces.of(box)] += boxes[box].size().area();
    }
    const int largest =
        pieces.of(std::ranges::max(indices, {}, [&](int box) { return areas[pieces.of(box)]; }));
    for (const int box : indices) {
        if (pieces.of(box) != largest) {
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

std::vector<std::shared_ptr<const RoomFacts>> gatherFacts(const Library& library,
                                                          const RoomSet& rooms) {
    std::vector<std::shared_ptr<const RoomFacts>> facts(library.rooms.size());
    for (const int room : rooms) {
        facts[room] = std::make_shared<const RoomFacts>(library, library.rooms[room]);
    }
    return facts;
}

} // namespace dungeon
