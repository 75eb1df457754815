#include "import/footprint.h"

#include "import/filler.h"

#include <dungeon/maxima.h>

namespace dungeon::importing {
namespace {

/// How far outside its room a marker may stand.
constexpr int markerSlack = 2;

/// The cells that have wall in all four quarters around them. That follows the corners of an L or
/// a cross, and still spans every opening, however wide.
Footprint hullOf(const Mask& walls) {
    const Box box = walls.used();
    Footprint hull(box);
    box.forEachCell([&](Cell cell) { hull.set(cell, walls[cell] ? Ground::Wall : Ground::Floor); });
    for (const Cell inward : {Cell{1, 1}, Cell{-1, 1}, Cell{1, -1}, Cell{-1, -1}}) {
        const Cell corner{inward.x > 0 ? box.left : box.right, inward.y > 0 ? box.top : box.bottom};
        int clear = box.size().width;
        for (int row = 0; row < box.size().height; ++row) {
            for (int column = 0; column < clear; ++column) {
                const Cell cell = corner + Cell{column * inward.x, row * inward.y};
                if (walls[cell]) {
                    clear = column;
                } else {
                    hull.set(cell, Ground::Outside);
                }
            }
        }
    }
    return hull;
}

/// Where a room's floor is drawn, cells with nothing drawn are no part of it.
void dropBareCells(Footprint& footprint, const Looks& looks) {
    int drawn = 0;
    const auto isFloor = [&](Cell cell) { return footprint[cell] == Ground::Floor; };
    footprint.box().forEachCell([&](Cell cell) { drawn += isFloor(cell) && looks[cell] != 0; });
    if (drawn * 2 < footprint.count(Ground::Floor)) {
        return;
    }
    for (const Patch& bare :
         patchesOf(footprint.box(), [&](Cell cell) { return isFloor(cell) && looks[cell] == 0; })) {
        // A doorway is often left bare, and is no deeper than its wall.
        const Size size = boxOf(bare).size();
        if (std::min(size.width, size.height) > 2 && footprint.touchesOutside(bare)) {
            footprint.paint(bare, Ground::Outside);
        }
    }
}

/// What is drawn round the room, or 0.
unsigned fillerOf(const Footprint& footprint, const Looks& looks) {
    std::map<unsigned, int> counts{{0, 0}};
    looks.box().forEachCell([&](Cell cell) {
        if (!footprint.isInside(cell)) {
            ++counts[looks[cell]];
        }
    });
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

/// A bay between two wings looks like what is round the room, and unlike its floor.
void dropBays(Footprint& footprint, const Looks& looks, const DoorMarkers& markers) {
    const unsigned filler = fillerOf(footprint, looks);
    Mask marked(footprint.box());
    for (const DoorMarker& marker : markers) {
        marked.set(cellsUnder(marker.box).topLeft(), true);
    }
    std::vector<Patch> bays;
    std::size_t floor = 0;
    for (Patch& patch :
         patchesOf(footprint.box(), [&](Cell cell) { return footprint[cell] == Ground::Floor; })) {
        const auto plain = std::ranges::count_if(
            patch, [&](Cell cell) { return looks[cell] == 0 || looks[cell] == filler; });
        if (plain * 2 < std::ssize(patch)) {
            floor = std::max(floor, patch.size());
        } else if (footprint.touchesOutside(patch) &&
                   std::ranges::none_of(patch, [&](Cell cell) { return marked[cell]; })) {
            bays.push_back(std::move(patch));
        }
    }
    for (const Patch& bay : bays) {
        if (bay.size() < floor * 3) {
            footprint.paint(bay, Ground::Outside);
        }
    }
}

/// The side to which the patch is open, if it is open to just one and gets no wider within.
std::optional<Facing> notchSide(const Footprint& footprint, const Patch& patch) {
    std::optional<Facing> side;
    for (const Facing facing : allFacings) {
        const auto mouth = std::ranges::count_if(
            patch, [&](Cell cell) { return !footprint.isInside(cell + step(facing)); });
        if (mouth > 0 && (side || mouth < lengthAlong(boxOf(patch), facing))) {
            return std::nullopt;
        }
        side = mouth > 0 ? facing : side;
    }
    return side;
}

/// A notch in the outer wall leads nowhere, so it is no way in.
void closeNotches(Footprint& footprint, const Looks& looks) {
    const std::vector<Patch> patches =
        patchesOf(footprint.box(), [&](Cell cell) { return footprint[cell] == Ground::Floor; });
    std::vector<const Patch*> notches;
    for (const Patch& patch : patches) {
        if (notchSide(footprint, patch)) {
            notches.push_back(&patch);
        }
    }
    if (!notches.empty() && notches.size() == patches.size()) {
        notches.erase(std::ranges::max_element(notches, {}, &Patch::size));
    }
    for (const Patch* notch : notches) {
        const bool drawn = std::ranges::all_of(*notch, [&](Cell cell) { return looks[cell] != 0; });
        footprint.paint(*notch, drawn ? Ground::Wall : Ground::Outside);
    }
}

void keepLargestPiece(Footprint& footprint) {
    const std::vector<Patch> pieces =
        patchesOf(footprint.box(), [&](Cell cell) { return footprint.isInside(cell); });
    const auto largest = std::ranges::max_element(pieces, {}, &Patch::size);
    for (const Patch& piece : pieces) {
        if (&piece != &*largest) {
            footprint.paint(piece, Ground::Outside);
        }
    }
}

bool isEnclosure(const Footprint& footprint) {
    int edge = 0;
    int walledEdge = 0;
    int floor = 0;
    footprint.box().forEachCell([&](Cell cell) {
        if (footprint.isOnEdge(cell)) {
            ++edge;
            walledEdge += footprint[cell] == Ground::Wall;
        } else {
            floor += footprint[cell] == Ground::Floor;
        }
    });
    // A piece of corridor may be no longer than its two doors.
    const Size size = footprint.box().size();
    floor = std::min(size.width, size.height) == 2 ? footprint.count(Ground::Floor) : floor;
    return floor > 0 && floor * 40 >= footprint.count(Ground::Wall) && walledEdge * 5 >= edge * 2;
}

bool holdsMarkers(const Footprint& footprint, const DoorMarkers& markers) {
    const Box box = footprint.used().grown(markerSlack + 1);
    const auto astray = std::ranges::count_if(markers, [&](const DoorMarker& marker) {
        const Box cells = cellsUnder(marker.box);
        bool isNear = false;
        within(cells.grown(markerSlack + 1), box).forEachCell([&](Cell cell) {
            isNear = isNear || footprint.isInside(cell);
        });
        return !isNear || within(cells, box) != cells;
    });
    return astray * 3 < std::max<std::ptrdiff_t>(std::ssize(markers), 1);
}

/// What is drawn, and the holes in it. Nothing unless most of that is floor that is drawn.
Footprint drawnFootprint(const Mask& walls, const Looks& looks) {
    const auto isBare = [&](Cell cell) { return !walls[cell] && looks[cell] == 0; };
    Footprint footprint(walls.box());
    walls.box().forEachCell(
        [&](Cell cell) { footprint.set(cell, walls[cell] ? Ground::Wall : Ground::Floor); });
    for (const Patch& bare : patchesOf(walls.box(), isBare)) {
        if (footprint.touchesOutside(bare)) {
            footprint.paint(bare, Ground::Outside);
        }
    }
    keepLargestPiece(footprint);
    int floor = 0;
    walls.box().forEachCell([&](Cell cell) { floor += footprint.isInnerFloor(cell); });
    return floor * 2 > footprint.count(Ground::Wall) ? footprint : Footprint();
}

Footprint wholeFootprint(const Survey& survey, const Mask& walls, const DoorMarkers& markers) {
    Box box = survey.box();
    for (const DoorMarker& marker : markers) {
        // Only the sky above a scene's ground is missing: nothing is drawn there.
        const Box cells = cellsUnder(marker.box);
        const int top = marker.isPoint() ? cells.top - markerSlack : cells.top;
        if (survey.source().bounds.empty() && box.bottom - top < maxima::roomSide &&
            top < survey.box().top - (marker.isPoint() ? markerSlack + 1 : 1)) {
            box.top = std::min(box.top, top);
        }
    }
    Footprint footprint(box);
    box.forEachCell(
        [&](Cell cell) { footprint.set(cell, walls[cell] ? Ground::Wall : Ground::Floor); });
    return footprint;
}

} // namespace

bool enclosesFloor(const Mask& walls) {
    return isEnclosure(hullOf(walls));
}

Footprint findFootprint(const Survey& survey, const Mask& walls, const DoorMarkers& markers) {
    const Looks looks = survey.looks();
    Footprint enclosed = hullOf(walls);
    dropBays(enclosed, looks, markers);
    dropBareCells(enclosed, looks);
    closeNotches(enclosed, looks);
    keepLargestPiece(enclosed);
    if (isEnclosure(enclosed) && holdsMarkers(enclosed, markers)) {
        peelFiller(enclosed, looks, markers);
        return enclosed;
    }
    Footprint drawn = drawnFootprint(walls, looks);
    if (!drawn.box().empty() && holdsMarkers(drawn, markers)) {
        return drawn;
    }
    return wholeFootprint(survey, walls, markers);
}

} // namespace dungeon::importing
