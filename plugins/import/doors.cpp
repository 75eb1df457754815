#include "import/doors.h"

#include <dungeon/maxima.h>

#include <QtMath>

#include <numeric>

namespace dungeon::importing {
namespace {

constexpr int furthestMarker = 2; ///< Cells of floor, or of outside, between a marker and its wall.
constexpr int thickestWall = 8;
constexpr int widestBareGap = 6;
constexpr int widestMarkedGap = 12;
constexpr int widestGapOfLongWall = 16;
constexpr int widestPassage = 4;

/// Lanes side by side, both ends included.
struct Lanes {
    int first = 0;
    int last = -1;

    int count() const { return last - first + 1; }
};

/// The footprint as seen from one side. A lane runs along the wall, and `out` towards the outside.
class SideView {
public:
    SideView(const Footprint& footprint, Facing facing)
        : m_footprint(footprint), m_facing(facing) {}

    Cell cell(int lane, int out) const { return alongWall(m_facing) * lane + step(m_facing) * out; }
    Ground at(int lane, int out) const { return m_footprint[cell(lane, out)]; }
    bool isInside(int lane, int out) const { return at(lane, out) != Ground::Outside; }
    /// Whether it stays floor, or is the doorway at the far end of a very short corridor.
    bool leadsOn(int lane, int out) const {
        return m_footprint.isInnerFloor(cell(lane, out)) ||
               (at(lane, out) == Ground::Floor && isOpen(lane, out + 1) &&
                !isInside(lane, out - 1));
    }
    /// Whether the floor there is a narrow passage between walls.
    bool isPassage(int lane, int out) const {
        return runAround(lane, [&](int other) {
                   return at(other, out) == Ground::Floor;
               }).count() <= widestPassage;
    }
    bool isOpen(int lane, int out) const {
        return at(lane, out) == Ground::Floor && !isInside(lane, out + 1);
    }
    /// Whether a doorway could be cut here.
    bool canCut(int lane, int edge, int depth) const {
        for (int out = edge; out > edge - depth; --out) {
            if (!isInside(lane - 1, out) || !isInside(lane, out) || !isInside(lane + 1, out)) {
                return false;
            }
        }
        return !isInside(lane, edge + 1) && leadsOn(lane, edge - depth);
    }

    /// The opening around an open cell, if it has wall at both ends and floor behind it.
    std::optional<Lanes> gapAt(int lane, int edge, int widest) const {
        const Lanes gap = runAround(lane, [&](int other) { return isOpen(other, edge); });
        bool leadsIn = false;
        for (int other = gap.first; other <= gap.last; ++other) {
            leadsIn = leadsIn || leadsOn(other, edge - 1);
        }
        const bool isGap = leadsIn && at(gap.first - 1, edge) == Ground::Wall &&
                           at(gap.last + 1, edge) == Ground::Wall &&
                           gap.count() <= std::clamp(lengthAlong(m_footprint.box(), m_facing) / 2,
                                                     widest, widestGapOfLongWall);
        return isGap ? std::optional(gap) : std::nullopt;
    }

    Door door(Lanes lanes, int edge, int depth) const {
        return {.at = cell(lanes.first, edge),
                .facing = m_facing,
                .width = lanes.count(),
                .depth = depth,
                .span = lanes.count()};
    }

    template <class Test>
    static Lanes runAround(int lane, Test test) {
        Lanes run{lane, lane};
        while (test(run.first - 1)) {
            --run.first;
        }
        while (test(run.last + 1)) {
            ++run.last;
        }
        return run;
    }

private:
    const Footprint& m_footprint;
    Facing m_facing;
};

int along(Cell cell, Cell axis) {
    return cell.x * axis.x + cell.y * axis.y;
}

/// A marker's extent on one axis, where the middles of cells are whole numbers.
struct Extent {
    double middle;
    double length;

    Extent(const QRectF& box, Cell axis)
        : middle((box.center().x() - 0.5) * axis.x + (box.center().y() - 0.5) * axis.y),
          length(axis.x != 0 ? box.width() : box.height()) {}
    double low() const { return middle - length / 2; }
    double high() const { return middle + length / 2; }
};

/// A point between two cells marks both.
Lanes lanesOf(Extent extent) {
    const bool between = std::abs(extent.middle - std::floor(extent.middle) - 0.5) < 0.1;
    const int count = extent.length == 0 && between ? 2 : std::max(1, qRound(extent.length));
    const int first = qFloor(extent.middle - (count - 1) / 2.0 + 0.5);
    return {first, first + count - 1};
}

/// What lies between a marker and the outside, in one lane.
struct WayOut {
    int lane = 0;
    int edge = 0;
    int walls = 0; ///< From the edge to the floor.
    double cost = 0;
};

std::optional<WayOut> wayOutIn(const SideView& side, int lane, Extent across, Extent out) {
    int edge = qRound(out.middle);
    for (; !side.isInside(lane, edge); --edge) {
        if (edge < out.low() - furthestMarker - 1) {
            return std::nullopt;
        }
    }
    while (side.isInside(lane, edge + 1)) {
        ++edge;
    }
    int walls = 0;
    while (side.at(lane, edge - walls) == Ground::Wall) {
        ++walls;
    }
    if (walls > maxima::doorDepth || !side.canCut(lane, edge, std::max(walls, 1))) {
        return std::nullopt;
    }
    int floorEnd = edge - walls;
    while (side.at(lane, floorEnd - 1) == Ground::Floor) {
        --floorEnd;
    }
    const double wallFace = edge - std::max(walls, 1) + 0.5;
    const double floorBetween = std::max(0.0, wallFace - out.high());
    const double wallBeyond = std::clamp(edge + 0.5 - out.high(), 0.0, 1.0 * walls);
    const bool standsInside = out.high() < wallFace + 0.25;
    const bool isEndOn = out.length > 1.2 && out.length > across.length * 1.4;
    const bool isBulky = std::min(out.length, across.length) > widestPassage;
    // One that fills a passage from wall to wall leads along it.
    const bool barsPassage =
        walls > 0 && edge - walls - floorEnd + 1 < std::max(out.length, 1.0) + 0.5;
    if (floorBetween > furthestMarker + (out.length == 0 ? 0.6 : 0.25) ||
        (wallBeyond > thickestWall && !side.isPassage(lane, edge - walls)) ||
        floorEnd - 0.5 > out.high() ||
        (standsInside && (isEndOn || barsPassage || (isBulky && walls > 0)))) {
        return std::nullopt;
    }
    const double outside = std::max(0.0, out.low() - edge - 0.5);
    return WayOut{lane, edge, walls,
                  floorBetween + outside + 0.4 * wallBeyond + 0.2 * walls + (isEndOn ? 2 : 0) +
                      (walls > 0 ? 1 : 0) + 0.2 * std::abs(lane - across.middle)};
}

std::optional<Spot> spotOn(const Footprint& footprint, const DoorMarker& marker, Facing facing) {
    const SideView side(footprint, facing);
    const Extent across(marker.box, alongWall(facing));
    const Extent out(marker.box, step(facing));
    Lanes lanes = lanesOf(across);
    if (std::max(across.length, out.length) > maxima::roomSide) {
        return std::nullopt;
    }
    std::optional<WayOut> best;
    for (int lane = lanes.first; lane <= lanes.last; ++lane) {
        const auto way = wayOutIn(side, lane, across, out);
        best = way && (!best || way->cost < best->cost) ? way : best;
    }
    if (!best) {
        return std::nullopt;
    }
    const int depth = std::max(best->walls, 1);
    const auto gap =
        best->walls == 0 ? side.gapAt(best->lane, best->edge, widestMarkedGap) : std::nullopt;
    // A marker is seldom exactly as wide as its opening: it may cover the frame, or be a point.
    if (gap && lanes.first >= gap->first - 1 && lanes.last <= gap->last + 1) {
        return Spot{side.door(*gap, best->edge, 1), best->cost, true};
    }
    const Lanes room = SideView::runAround(
        best->lane, [&](int lane) { return side.canCut(lane, best->edge, depth); });
    const int count = std::min(lanes.count(), room.count());
    lanes.first = std::clamp(lanes.first, room.first, room.last - count + 1);
    lanes.last = lanes.first + count - 1;
    return Spot{side.door(lanes, best->edge, depth), best->cost, gap.has_value()};
}

Lanes lanesOf(const Door& door) {
    const int first = along(door.at, alongWall(door.facing));
    return {first, first + door.span - 1};
}

/// How many lanes two doors share: 0 if they only touch, and less if they are apart.
int sharedLanes(const Door& a, const Door& b) {
    if (a.facing != b.facing || along(a.at - b.at, step(a.facing)) != 0) {
        return -1;
    }
    return Lanes{std::max(lanesOf(a).first, lanesOf(b).first),
                 std::min(lanesOf(a).last, lanesOf(b).last)}
        .count();
}

/// One door is often marked twice, or a cell at a time.
bool absorb(FoundDoor& kept, const FoundDoor& other, const DoorMarkers& markers) {
    constexpr int widestJoined = 4;
    Door& door = kept.door;
    const int shared = sharedLanes(door, other.door);
    const bool isPoint = markers[other.markers.front()].isPoint();
    const bool continues = shared == 0 && other.door.width == 1 && door.span < widestJoined;
    if (shared <= 0 && !continues) {
        return false;
    }
    if (!isPoint || markers[kept.markers.front()].isPoint()) {
        const int first = std::min(lanesOf(door).first, lanesOf(other.door).first);
        const int span = std::max(lanesOf(door).last, lanesOf(other.door).last) - first + 1;
        door.at = door.at + alongWall(door.facing) * (first - lanesOf(door).first);
        // Markers of one width that overlap are the places that one doorway may take.
        door.width = continues ? span : std::max(door.width, other.door.width);
        door.span = span;
        door.depth = std::max(door.depth, other.door.depth);
    }
    kept.markers.insert(kept.markers.end(), other.markers.begin(), other.markers.end());
    kept.wrongWay = kept.wrongWay ? kept.wrongWay : other.wrongWay;
    return true;
}

/// A point in a corner is as near to two walls. If one has a marked door there, it is that door's.
const Spot& likeliestSpot(const std::vector<Spot>& spots, const std::vector<FoundDoor>& marked) {
    constexpr double doubt = 0.5;
    const auto found = std::ranges::find_if(spots, [&](const Spot& spot) {
        return spot.cost <= spots.front().cost + doubt &&
               std::ranges::any_of(marked, [&](const FoundDoor& other) {
                   return sharedLanes(other.door, spot.door) > 0;
               });
    });
    return found == spots.end() ? spots.front() : *found;
}

/// "TopDoor" may be the upper one of a side wall, and "NorthDoor" the northern one of two.
bool nameOnlyTellsApart(const FoundDoor& door, const DoorMarker& marker,
                        const std::vector<FoundDoor>& marked) {
    return door.wrongWay != opposite(door.door.facing) &&
           (!saysAny(wordsOf(marker.name), u"north east south west") ||
            std::ranges::any_of(marked, [&](const FoundDoor& other) {
                return &other != &door && other.door.facing == door.door.facing;
            }));
}

auto placeOf(const FoundDoor& found) {
    const Door& door = found.door;
    return std::tuple(door.facing, lanesOf(door).first, along(door.at, step(door.facing)));
}

} // namespace

std::vector<Spot> spotsFor(const Footprint& footprint, const DoorMarker& marker) {
    std::vector<Spot> spots;
    for (const Facing facing : allFacings) {
        if (const auto spot = spotOn(footprint, marker, facing)) {
            spots.push_back(*spot);
        }
    }
    std::ranges::stable_sort(spots, {}, &Spot::cost);
    return spots;
}

const Spot* spotFacing(const std::vector<Spot>& spots, Facing facing) {
    constexpr double doubt = 1.5;
    const auto found = std::ranges::find_if(spots, [&](const Spot& spot) {
        return spot.door.facing == facing && spot.cost <= spots.front().cost + doubt;
    });
    return found == spots.end() ? nullptr : &*found;
}

std::vector<Door> findGaps(const Footprint& footprint) {
    std::vector<Door> gaps;
    footprint.box().forEachCell([&](Cell cell) {
        if (footprint[cell] != Ground::Floor || !footprint.isOnEdge(cell)) {
            return;
        }
        for (const Facing facing : allFacings) {
            const SideView side(footprint, facing);
            const int lane = along(cell, alongWall(facing));
            const int edge = along(cell, step(facing));
            if (side.isOpen(lane, edge) && !side.isOpen(lane - 1, edge)) {
                if (const auto gap = side.gapAt(lane, edge, widestBareGap)) {
                    gaps.push_back(side.door(*gap, edge, 1));
                }
            }
        }
    });
    return gaps;
}

FoundDoors findDoors(const Footprint& footprint, const DoorMarkers& markers, Habit habit,
                     bool withGaps) {
    FoundDoors found;
    std::vector<FoundDoor> marked;
    std::vector<int> order(markers.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return markers[index].isPoint(); });
    for (const int index : order) {
        const std::vector<Spot> spots = spotsFor(footprint, markers[index]);
        if (spots.empty()) {
            found.strays.push_back(index);
            continue;
        }
        const std::optional<Facing> said = markers[index].wayOut(habit);
        const Spot* agreed = said ? spotFacing(spots, *said) : nullptr;
        const Spot& nearest =
            markers[index].isPoint() ? likeliestSpot(spots, marked) : spots.front();
        marked.push_back(
            {(agreed ? *agreed : nearest).door, {index}, agreed ? std::nullopt : said});
    }
    for (FoundDoor& door : marked) {
        if (habit.cue == Habit::Cue::Name &&
            nameOnlyTellsApart(door, markers[door.markers.front()], marked)) {
            door.wrongWay.reset();
        }
    }
    std::ranges::stable_sort(marked, {}, [&](const FoundDoor& door) {
        return std::pair(markers[door.markers.front()].isPoint(), placeOf(door));
    });
    for (const FoundDoor& door : marked) {
        if (std::ranges::none_of(found.doors,
                                 [&](FoundDoor& kept) { return absorb(kept, door, markers); })) {
            found.doors.push_back(door);
        }
    }
    for (const Door& gap : withGaps ? findGaps(footprint) : std::vector<Door>()) {
        // What is open right beside a marked door is its frame.
        if (std::ranges::none_of(found.doors, [&](const FoundDoor& other) {
                return sharedLanes(other.door, gap) >= 0;
            })) {
            found.doors.push_back({gap});
        }
    }
    std::ranges::stable_sort(found.doors, {}, placeOf);
    return found;
}

} // namespace dungeon::importing
