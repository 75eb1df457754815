#include "import/filler.h"

#include <cmath>

namespace dungeon::importing {
namespace {

/// Whether other tiles part the floor from the filler, so that floor which touches it is a doorway.
bool isLined(const Footprint& footprint, const Looks& looks, unsigned filler) {
    int faces = 0;
    int bareFaces = 0;
    footprint.box().forEachCell([&](Cell cell) {
        for (const Facing facing : allFacings) {
            if (const Cell next = cell + step(facing);
                footprint[cell] == Ground::Floor && footprint[next] == Ground::Wall) {
                ++faces;
                bareFaces += looks[next] == filler;
            }
        }
    });
    return bareFaces > 0 && bareFaces * 4 < faces;
}

/// The cells along that side of the box.
Box rowAt(const Box& box, Facing side) {
    return within(box.moved(step(side) * (lengthAlong(box, turned(side, 1)) - 1)), box);
}

/// The cells of a marked door, with floor behind them and wall beyond.
struct BuriedDoor {
    Box cells;
    Facing facing;
    bool isOpen = false; ///< It is drawn as floor.

    Box beyond() const { return rowAt(cells, facing).moved(step(facing)); }
    Box withJambs(const Box& box) const {
        return Box::between(box.topLeft() - alongWall(facing),
                            box.bottomRight() + alongWall(facing));
    }
};

/// The end of the floor at that cell, if the marker bars it or it is a notch in a wall.
std::optional<BuriedDoor> openDoorAt(const Footprint& footprint, Cell cell, Facing facing,
                                     const Box& marker) {
    constexpr int widestNotch = 6;
    const Cell along = alongWall(facing);
    const Cell out = step(facing);
    const auto isEnd = [&](Cell each) {
        return footprint[each] == Ground::Floor && footprint[each + out] == Ground::Wall &&
               footprint[each - out] == Ground::Floor;
    };
    if (!isEnd(cell)) {
        return std::nullopt;
    }
    Cell before = cell - along;
    Cell after = cell + along;
    while (isEnd(before)) {
        before = before - along;
    }
    while (isEnd(after)) {
        after = after + along;
    }
    const Box cells = Box::between(before + along, after - along);
    const bool isNotch =
        footprint[before - out] == Ground::Floor || footprint[after - out] == Ground::Floor;
    const int widest = std::max(lengthAlong(marker, facing), isNotch ? widestNotch : 0);
    const bool isDoor = footprint[before] == Ground::Wall && footprint[after] == Ground::Wall &&
                        lengthAlong(cells, facing) <= widest;
    return isDoor ? std::optional(BuriedDoor{cells, facing, true}) : std::nullopt;
}

std::optional<BuriedDoor> buriedDoorAt(const Footprint& footprint, const Box& marker) {
    for (const Facing facing : allFacings) {
        const Cell outer = rowAt(marker, facing).topLeft();
        const Cell inner = rowAt(marker, opposite(facing)).topLeft();
        if (const auto open = openDoorAt(footprint, outer, facing, marker)) {
            return open;
        }
        if (footprint[outer] == Ground::Wall && footprint[outer + step(facing)] == Ground::Wall &&
            footprint[inner - step(facing)] == Ground::Floor) {
            return BuriedDoor{marker, facing};
        }
    }
    return std::nullopt;
}

/// One on the line between two cells is in the inner one.
Box cellsOfMarker(const DoorMarker& marker, const Box& room) {
    const QPointF inward =
        QPointF(room.left + room.right + 1, room.top + room.bottom + 1) / 2 - marker.box.center();
    return cellsUnder(
        marker.box.translated(std::copysign(0.1, inward.x()), std::copysign(0.1, inward.y())));
}

/// The floor, the wall that it needs round it, and all that does not look like filler.
Mask roomProper(const Footprint& footprint, const Looks& looks, unsigned filler, int wall,
                const std::vector<BuriedDoor>& doors) {
    Mask open(footprint.box());
    Mask caps(footprint.box()); // Rules may give the wall behind an opening tiles of its own.
    for (const BuriedDoor& door : doors) {
        if (door.isOpen) {
            open.fill(door.cells, true);
            caps.fill(door.withJambs(door.beyond()), true);
        }
    }
    Mask proper(footprint.box());
    footprint.used().forEachCell([&](Cell cell) {
        if (footprint[cell] == Ground::Floor) {
            proper.fill(Box::between(cell, cell).grown(open[cell] ? 0 : wall), true);
        } else if (footprint[cell] != Ground::Wall || (looks[cell] != filler && !caps[cell])) {
            proper.set(cell, true);
        }
    });
    for (const BuriedDoor& door : doors) {
        proper.fill(door.withJambs(door.cells), true);
    }
    return proper;
}

} // namespace

Looks withoutFiller(const Looks& looks) {
    const Box box = looks.used();
    const unsigned filler = looks[box.topLeft()];
    Looks rest = looks;
    for (const Patch& patch : patchesOf(box, [&](Cell cell) { return looks[cell] == filler; })) {
        for (const Cell cell : boxOf(patch) == box ? patch : Patch()) {
            rest.set(cell, 0);
        }
    }
    const Box kept = rest.used().grown(1);
    return kept != box && within(kept, box) == kept ? rest : Looks();
}

void peelFiller(Footprint& footprint, const Looks& looks, const DoorMarkers& markers) {
    const Box box = footprint.used();
    const unsigned filler = looks[box.topLeft()];
    std::vector<Box> marked;
    std::vector<BuriedDoor> doors;
    for (const DoorMarker& marker : markers) {
        if (const auto door =
                buriedDoorAt(footprint, marked.emplace_back(cellsOfMarker(marker, box)))) {
            doors.push_back(*door);
        }
    }
    bool isWalledRound = true;
    for (const Facing facing : allFacings) {
        rowAt(box, facing).forEachCell([&](Cell cell) {
            isWalledRound =
                isWalledRound && footprint[cell] == Ground::Wall && looks[cell] == filler;
        });
    }
    if (doors.empty() && !isWalledRound) {
        return;
    }
    const bool hasDoorways = isWalledRound && isLined(footprint, looks, filler);
    Mask proper = roomProper(footprint, looks, filler, hasDoorways ? 0 : 1, doors);
    for (const Box& cells : marked) {
        proper.fill(cells, true);
    }
    const Box kept = proper.used();
    const bool isPadded =
        (!markers.empty() || hasDoorways) && within(kept.grown(1), box) == kept.grown(1);
    // Otherwise what lies beyond a door may be the top of its wall, unless the wall is filler too.
    std::erase_if(doors, [&](const BuriedDoor& door) {
        return proper[door.beyond().topLeft()] ||
               (!isPadded && looks[door.withJambs(door.cells).topLeft()] != filler);
    });
    if (!isPadded && doors.empty()) {
        return;
    }
    box.forEachCell([&](Cell cell) {
        if (!kept.contains(cell)) {
            footprint.set(cell, Ground::Outside);
        }
    });
    // Such as what fills the bend of an L.
    for (const Patch& spare : patchesOf(kept, [&](Cell cell) { return !proper[cell]; })) {
        const auto opensOntoIt = [&](const BuriedDoor& door) {
            return std::ranges::contains(spare, door.beyond().topLeft());
        };
        if (footprint.touchesOutside(spare) && std::ranges::any_of(doors, opensOntoIt)) {
            footprint.paint(spare, Ground::Outside);
        }
    }
}

} // namespace dungeon::importing
