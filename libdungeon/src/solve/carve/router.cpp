#include "solve/carve/router.h"

namespace dungeon::carve {
namespace {

/// Where the middle of a doorway may be.
constexpr Box middlesOf(const Opening& opening) {
    return opening.cells.moved(alongWall(opening.facing) * ((opening.width - 1) / 2));
}

constexpr Count extentAlong(const Box& box, Cell axis) {
    const int first = dot(box.topLeft(), axis);
    const int last = dot(box.bottomRight(), axis);
    return {std::min(first, last), std::max(first, last)};
}

/// Leaves the openings from which a corridor could reach the room without turning back.
void keepFacing(std::vector<Opening>& openings, const Box& room) {
    std::erase_if(openings, [&](const Opening& opening) {
        return extentAlong(stepsBetween(opening.cells, room.grown(1)), step(opening.facing)).max <
               0;
    });
}

/// The doorway whose middle lies that far along the wall's axis.
Mouth mouthAt(int room, const Opening& opening, int middle) {
    const Cell along = alongWall(opening.facing);
    return Mouth::of(room, opening,
                     opening.cells.topLeft() +
                         along * (middle - dot(middlesOf(opening).topLeft(), along)));
}

/// Without the two ends, where there is more than those.
Count awayFromCorners(Count places) {
    return places.max - places.min >= 2 ? Count{places.min + 1, places.max - 1} : places;
}

/// Enough to outweigh any difference in length between two doors of one room.
constexpr int requiredBonus = 4096;

} // namespace

/// Without the fixed doors that are taken, and with `required` only where that is not yet met.
void Router::listOpenings(int room, int door, std::vector<Opening>& openings) const {
    m_doors.list(m_site[room], openings);
    if (m_site[room].shape == nullptr) {
        return;
    }
    std::erase_if(openings, [&](const Opening& opening) {
        return (door != noIndex && opening.door != door) ||
               (opening.cells.size() == Size{1, 1} &&
                !m_tunnels.canOpen(Mouth::of(room, opening, opening.cells.topLeft()), noIndex));
    });
    for (Opening& opening : openings) {
        opening.required = opening.required && !m_tunnels.isJoined(room, opening.door);
    }
}

bool Router::suit(const Opening& ours, const Opening& theirs, Ways ways) const {
    return m_doors.match(ours.kind, theirs.kind) &&
           (ours.flow == Flow::Both || ways == Ways::Any ||
            (ways == Ways::Onward && ours.flow == Flow::Out));
}

bool Router::hasFreeDoor(int room) {
    listOpenings(room, noIndex, m_ours);
    return !m_ours.empty();
}

bool Router::haveDoorsFor(const Errand& errand) {
    listOpenings(errand.from, errand.door, m_ours);
    listOpenings(errand.to, noIndex, m_theirs);
    return std::ranges::any_of(m_ours, [&](const Opening& ours) {
        return std::ranges::any_of(
            m_theirs, [&](const Opening& theirs) { return suit(ours, theirs, errand.ways); });
    });
}

std::optional<int> Router::lengthOf(const Errand& errand) {
    listOpenings(errand.from, errand.door, m_ours);
    listOpenings(errand.to, noIndex, m_theirs);
    const auto wayRound = [&](const Opening& own, const Opening& other) {
        const Box steps = stepsBetween(own.cells, other.cells);
        return extentAlong(steps, step(own.facing)).max > 0 ? 0 : m_site.typicalSide;
    };
    int least = unlimited;
    for (const Opening& ours : m_ours) {
        for (const Opening& theirs : m_theirs) {
            if (suit(ours, theirs, errand.ways)) {
                least = std::min(least, distanceBetween(ours.cells, theirs.cells) +
                                            wayRound(ours, theirs) + wayRound(theirs, ours));
            }
        }
    }
    return least != unlimited ? std::optional(least) : std::nullopt;
}

/// Lower is better. None if the corridor would have to turn back on itself.
std::optional<int> Router::scoreOf(const Opening& ours, const Opening& theirs) const {
    const Box steps = stepsBetween(middlesOf(ours), middlesOf(theirs));
    if (ours.facing == theirs.facing || extentAlong(steps, step(ours.facing)).max < 0 ||
        extentAlong(steps, step(theirs.facing)).min > 0) {
        return std::nullopt;
    }
    const bool isBent = m_site.method.corridorStyle == CorridorStyle::Bent;
    int bends = isBent ? 0 : 4;
    if (ours.facing == opposite(theirs.facing)) {
        const bool isInLine = extentAlong(steps, alongWall(ours.facing)).contains(0);
        bends = isInLine ? 2 * static_cast<int>(isBent) : 8;
    }
    return distanceBetween(steps, {0, 0, 0, 0}) + bends -
           requiredBonus * (static_cast<int>(ours.required) + static_cast<int>(theirs.required));
}

/// A doorway in the corner of a room looks like a slip, so the ends are the last resort.
int Router::rollWithin(int least, int most, bool anywhere) {
    const int inset = anywhere ? 0 : (most - least + 2) / 4;
    return m_site.random.within(Count{least + inset, most - inset});
}

bool Router::planFacing(const Errand& errand, const Opening& ours, const Opening& theirs,
                        bool anywhere) {
    const Cell along = alongWall(ours.facing);
    const Cell out = step(ours.facing);
    const bool isChoosy = m_site.method.corridorStyle != CorridorStyle::Straight && !anywhere;
    const auto placesOf = [&](const Opening& opening) {
        const Count places = extentAlong(middlesOf(opening), along);
        return isChoosy ? awayFromCorners(places) : places;
    };
    const Count first = placesOf(ours);
    const Count second = placesOf(theirs);
    const Count shared = first.within(second);
    const int width = m_site.method.corridorWidth;
    const int leeway = dot(theirs.cells.topLeft() - ours.cells.topLeft(), out) - 1 - width;
    const bool wantsBend = isChoosy && leeway >= 0;
    int from = rollWithin(first.min, first.max, anywhere);
    int to = rollWithin(second.min, second.max, anywhere);
    if (wantsBend) {
        // A longer dogleg would only run along the two walls.
        const int jog = width + 1 + m_site.random.below(3);
        from =
            std::clamp(std::clamp(from, second.min - jog, second.max + jog), first.min, first.max);
        to = std::clamp(from + (second.max - from > from - second.min ? jog : -jog), second.min,
                        second.max);
    }
    if (shared.min <= shared.max && (!wantsBend || std::abs(from - to) <= width)) {
        from = to = rollWithin(shared.min, shared.max, anywhere);
    }
    m_course.from = mouthAt(errand.from, ours, from);
    m_course.to = mouthAt(errand.to, theirs, to);
    m_course.corners.clear();
    if (from == to || leeway < 0) {
        return from == to;
    }
    const Cell begin = m_tunnels.porch(m_course.from);
    const Cell bend = begin + out * rollWithin(0, leeway, anywhere);
    m_course.corners = {begin, bend, bend + along * (to - from), m_tunnels.porch(m_course.to)};
    return true;
}

bool Router::planCorner(const Errand& errand, const Opening& ours, const Opening& theirs,
                        bool anywhere) {
    // Each doorway must lie at or beyond the other's porch.
    const auto roll = [&](int room, const Opening& own, const Opening& other, Mouth& mouth) {
        const Cell along = alongWall(own.facing);
        const int porch =
            dot(m_tunnels.porch(Mouth::of(room, other, other.cells.topLeft())), along);
        const Count wall = extentAlong(middlesOf(own), along);
        Count places = anywhere ? wall : awayFromCorners(wall);
        if (dot(step(other.facing), along) > 0) {
            places.min = std::max(places.min, porch);
        } else {
            places.max = std::min(places.max, porch);
        }
        if (places.min <= places.max) {
            mouth = mouthAt(room, own, rollWithin(places.min, places.max, anywhere));
        }
        return places.min <= places.max;
    };
    if (!roll(errand.from, ours, theirs, m_course.from) ||
        !roll(errand.to, theirs, ours, m_course.to)) {
        return false;
    }
    const Cell begin = m_tunnels.porch(m_course.from);
    const Cell end = m_tunnels.porch(m_course.to);
    m_course.corners = {
        begin, step(ours.facing).x != 0 ? Cell{end.x, begin.y} : Cell{begin.x, end.y}, end};
    return true;
}

int Router::digDirect(const Errand& errand) {
    const CarvedMethod& method = m_site.method;
    if (method.corridorStyle == CorridorStyle::Winding &&
        distanceBetween(m_site[errand.from].box, m_site[errand.to].box) >
            method.corridorWidth + 4) {
        return digAround(errand, 1);
    }
    listOpenings(errand.from, errand.door, m_ours);
    listOpenings(errand.to, noIndex, m_theirs);
    keepFacing(m_ours, m_site[errand.to].box);
    keepFacing(m_theirs, m_site[errand.from].box);
    m_pairings.clear();
    for (int first = 0; first < std::ssize(m_ours); ++first) {
        for (int second = 0; second < std::ssize(m_theirs); ++second) {
            if (!suit(m_ours[first], m_theirs[second], errand.ways)) {
                continue;
            }
            if (const std::optional<int> score = scoreOf(m_ours[first], m_theirs[second])) {
                m_pairings.push_back({*score, first, second});
            }
        }
    }
    std::ranges::sort(m_pairings);
    m_pairings.resize(std::min<std::size_t>(m_pairings.size(), 4));
    m_course.junction = noIndex;
    // A straight corridor is worth a doorway in a corner. A bend can be had elsewhere.
    const bool isStraight = method.corridorStyle == CorridorStyle::Straight;
    for (const bool anywhere : {false, true}) {
        for (const Pairing& pairing : m_pairings) {
            int network = digPairing(errand, pairing, anywhere);
            if (network == noIndex && isStraight && !anywhere) {
                network = digPairing(errand, pairing, true);
            }
            if (network != noIndex) {
                return network;
            }
        }
        if (isStraight) {
            break;
        }
    }
    return noIndex;
}

int Router::digPairing(const Errand& errand, const Pairing& pairing, bool anywhere) {
    const Opening& ours = m_ours[pairing.first];
    const Opening& theirs = m_theirs[pairing.second];
    const bool isPlanned = ours.facing == opposite(theirs.facing)
                               ? planFacing(errand, ours, theirs, anywhere)
                               : planCorner(errand, ours, theirs, anywhere);
    return isPlanned ? digCourse(errand.longest) : noIndex;
}

int Router::digCourse(int longest) {
    int length = 0;
    Cell last = m_course.from.middle();
    const auto walkTo = [&](Cell cell) {
        length += std::abs(cell.x - last.x) + std::abs(cell.y - last.y);
        last = cell;
    };
    std::ranges::for_each(m_course.corners, walkTo);
    walkTo(m_course.junction == noIndex ? m_course.to.middle() : last);
    return length <= longest ? m_tunnels.dig(m_course) : noIndex;
}

/// Tells the pathfinder what lies round the box, for a corridor of this network or a new one.
void Router::survey(const Box& around, int network) {
    const int width = m_site.method.corridorWidth;
    const Box& area = m_tunnels.area();
    const Box middles{area.left + (width - 1) / 2, area.top + (width - 1) / 2,
                      area.right - width / 2, area.bottom - width / 2};
    const Box window = common(around.grown(width + 1), middles);
    m_pathfinder.begin(window.empty() ? Box::of(area.topLeft(), {1, 1}) : window);
    const Box felt = window.grown(width + 2);
    for (const int room : m_site.near(felt)) {
        m_tunnels.forEachSolid(m_site[room], [&](const Box& solid) {
            m_pathfinder.block(m_tunnels.shadow(solid));
            if (m_site[room].shape != nullptr) {
                // Along a wall, it would shut off the doors there.
                m_pathfinder.discourage(m_tunnels.shadow(solid.grown(1)), Pathfinder::stepCost);
            }
        });
    }
    for (const int id : m_tunnels.boxesNear(felt)) {
        const Box beside = m_tunnels.shadow(m_tunnels.boxes()[id].grown(1));
        if (m_tunnels.networkOfBox(id) == network) {
            m_pathfinder.discourage(beside, 4 * Pathfinder::stepCost);
        } else {
            m_pathfinder.block(beside);
        }
    }
    m_mouths.clear();
    m_sources.clear();
    m_targets.clear();
}

void Router::addEnds(int room, const Opening& opening, int network, bool isTarget) {
    const Cell middle = middleOf(opening.cells);
    opening.cells.forEachCell([&](Cell at) {
        const Mouth mouth = Mouth::of(room, opening, at);
        const Cell porch = m_tunnels.porch(mouth);
        if (!m_pathfinder.isOpen(porch) || !m_tunnels.canOpen(mouth, network)) {
            return;
        }
        // A little more than a step for each off the middle keeps doorways out of corners.
        const int cost = (Pathfinder::stepCost + 1) * roughLength(at - middle) +
                         (opening.required ? 0 : 16 * Pathfinder::stepCost);
        (isTarget ? m_targets : m_sources)
            .push_back({porch, isTarget ? opposite(mouth.facing) : mouth.facing, cost,
                        static_cast<int>(m_mouths.size())});
        m_mouths.push_back(mouth);
    });
}

int Router::digFound(int network, int longest) {
    Pathfinder::Costs costs{.turn = 3 * Pathfinder::stepCost, .guess = 2 * Pathfinder::stepCost};
    if (m_site.method.corridorStyle == CorridorStyle::Winding) {
        costs = {1, 2 * Pathfinder::stepCost, 1 + std::uint64_t{m_site.random.next()}};
    }
    const auto line = m_pathfinder.find(m_sources, m_targets, costs, m_course.corners);
    m_site.steps += 1 + m_pathfinder.takeWork() / 4;
    if (!line) {
        return noIndex;
    }
    m_course.from = m_mouths[line->source];
    m_course.to = network == noIndex ? m_mouths[line->target] : Mouth{};
    m_course.junction = network == noIndex ? noIndex : line->target;
    return digCourse(longest);
}

int Router::digAround(const Errand& errand, int margin) {
    if (distanceBetween(m_site[errand.from].box, m_site[errand.to].box) - 2 > errand.longest ||
        !haveDoorsFor(errand)) {
        return noIndex;
    }
    // Any source must suit any target, so each kind of door has a search of its own.
    std::ranges::stable_partition(m_ours, &Opening::required);
    for (auto leader = m_ours.begin(); leader != m_ours.end(); ++leader) {
        const auto suits = [&](const Opening& theirs) {
            return suit(*leader, theirs, errand.ways);
        };
        if (std::ranges::find(m_ours, leader->kind, &Opening::kind) != leader ||
            std::ranges::none_of(m_theirs, suits)) {
            continue;
        }
        survey(m_site[errand.from].box.united(m_site[errand.to].box).grown(margin), noIndex);
        for (const Opening& ours : m_ours) {
            if (ours.kind == leader->kind) {
                addEnds(errand.from, ours, noIndex, false);
            }
        }
        for (const Opening& theirs : m_theirs) {
            if (suits(theirs)) {
                addEnds(errand.to, theirs, noIndex, true);
            }
        }
        if (const int network = digFound(noIndex, errand.longest); network != noIndex) {
            return network;
        }
    }
    return noIndex;
}

int Router::digBranch(int room, int door, int network, int margin) {
    listOpenings(room, door, m_ours);
    m_tunnels.forEachMouthOf(network, [&](const Mouth& mouth) {
        std::erase_if(m_ours, [&](const Opening& ours) {
            return mouth.flow != Flow::Both || !m_doors.match(ours.kind, mouth.kind);
        });
    });
    const Box& extent = m_tunnels.network(network).extent;
    if (m_ours.empty() || extent.empty()) {
        return noIndex;
    }
    survey(m_site[room].box.united(extent).grown(margin), network);
    for (const Opening& ours : m_ours) {
        addEnds(room, ours, network, false);
    }
    m_tunnels.forEachNodeOf(network, [&](int node, Cell cell) {
        if (m_pathfinder.isOpen(cell)) {
            m_targets.push_back({.cell = cell, .tag = node});
        }
    });
    return digFound(network);
}

} // namespace dungeon::carve
