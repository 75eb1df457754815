#include "solve/grow/growing_floor.h"

#include "model/goals.h"

namespace dungeon {
namespace {

int openRequired(const Placed& room) {
    return std::popcount(room.shape->required & ~room.used);
}

/// Two rooms may share several doorways, and are one pair all the same.
int neighbourCount(const Placed& room) {
    int count = 0;
    for (auto link = room.links.begin(); link != room.links.end(); ++link) {
        count +=
            std::ranges::find(room.links.begin(), link, link->room, &Link::room) == link ? 1 : 0;
    }
    return count;
}

} // namespace

GrowingFloor::GrowingFloor(Search& search, const GrowMethod& method)
    : m_search(search), m_method(method), m_rules(gatherRules(search.library, m_method)),
      m_branchLength(m_method.branchLength.value_or(Count{})),
      m_hasRules(
          plansMainPath(m_method) || !m_method.rules.empty() || m_method.noRepeat ||
          std::ranges::any_of(search.catalogue.shapes(),
                              [](const Shape& shape) { return shape.outward != shape.twoWay; })),
      m_keepsDepths(
          plansMainPath(m_method) ||
          std::ranges::any_of(m_method.rules,
                              [](const Rule& rule) { return rule.depth || rule.farthest; })),
      m_mustReachGoal(mustReachGoal(search.recipe)),
      m_anyWay(search.catalogue, std::nullopt, "", nullptr),
      m_doors(search.layout, m_method.order) {
    m_branchLength.min = std::max(m_branchLength.min, 1);
}

void GrowingFloor::begin(const Aims& aims) {
    m_aims = aims;
    m_doors.clear();
    m_roomsAtDepth.clear();
    m_farthestRooms = m_drops = m_branches = m_branchShortfall = m_loops = m_openRequired = 0;
    m_countsBranches = false;
}

int GrowingFloor::tryPlace(const Role& role) {
    Layout& layout = m_search.layout;
    const Move& move = m_search.move;
    const Shape& shape = *move.shape;
    ++m_search.steps;
    const Standing standing = standingOfMove(role);
    if (const std::string_view rule = brokenRule(role, standing); !rule.empty()) {
        layout.reject(move, {.rule = rule});
        return noIndex;
    }
    const bool watchesPorches = m_openRequired > 0 || shape.required != 0 || !role.takesChanceDoors;
    if (!layout.fits(move, watchesPorches ? m_search.catalogue.deepestPorch() : 1)) {
        return noIndex;
    }
    joinChanceDoors(role, standing);
    return (m_openRequired == 0 && shape.required == 0) || leavesRequiredDoorsOpen()
               ? commit(standing)
               : noIndex;
}

Standing GrowingFloor::standingOfMove(const Role& role) const {
    const Move& move = m_search.move;
    if (move.joins.empty()) {
        return {.onMainPath = role.onMainPath, .isFixed = true};
    }
    const Standing& parent = m_standings[move.joins.front().room];
    const bool isDrop = move.joins.front().theirs->flow == Flow::Out;
    return {.parent = move.joins.front().room,
            .depth = parent.depth + 1,
            .branch = parent.branch,
            .zone = parent.zone,
            .drops = parent.drops + (isDrop ? 1 : 0),
            .followsDrop = isDrop,
            .onMainPath = role.onMainPath};
}

int GrowingFloor::placePin() {
    return commit({.depth = unlimited, .isFixed = true});
}

int GrowingFloor::commit(const Standing& standing) {
    Layout& layout = m_search.layout;
    const Move& move = m_search.move;
    if (m_openRequired > 0 || move.shape->required != 0) {
        m_openRequired = requiredDoorsAfterMove();
    }
    const int id = layout.add(move);
    if (id >= std::ssize(m_standings)) {
        m_standings.resize(2 * static_cast<std::size_t>(id + 1));
    }
    m_standings[id] = standing;
    m_loops += move.joins.size() > 1 ? neighbourCount(layout[id]) - 1 : 0;
    listDoors(id);
    for (const Join& join : move.joins) {
        if (join.theirs->isStrip && (layout[join.room].shape->required & join.theirs->bit) != 0) {
            m_doors.reopen(join.room);
        }
    }
    if (m_hasRules) {
        tally(id, 1);
    }
    return id;
}

/// In a dense floor most doors face a wall, and it is cheapest to see that as the wall goes up.
void GrowingFloor::listDoors(int id) {
    const Layout& layout = m_search.layout;
    const Placed& placed = layout[id];
    PortMask blocked = 0;
    for (const int other : layout.neighbours()) {
        const Placed& near = layout[other];
        blocked |=
            portsCovered(*placed.shape, placed.at, placed.spare() & ~blocked, *near.shape, near.at);
        m_doors.drop(other,
                     portsCovered(*near.shape, near.at, near.spare(), *placed.shape, placed.at));
    }
    m_doors.addRoom(id, blocked);
}

void GrowingFloor::tally(int room, int times) {
    Standing& standing = m_standings[room];
    if (standing.depth == unlimited) {
        return;
    }
    m_roomsAtDepth.resize(std::max(deepest(), standing.depth) + 1);
    m_roomsAtDepth[standing.depth] += times;
    while (!m_roomsAtDepth.empty() && m_roomsAtDepth.back() == 0) {
        m_roomsAtDepth.pop_back();
    }
    m_farthestRooms += m_rules[m_search.layout[room].shape->room].farthest ? times : 0;
    m_drops += standing.followsDrop ? times : 0;
    if (!m_countsBranches || standing.onMainPath) {
        return;
    }
    standing.branch = standing.branch == noIndex ? room : standing.branch;
    int& length = m_standings[standing.branch].branchLength;
    const auto shortfall = [&] {
        return length == 0 ? 0 : std::max(0, m_branchLength.min - length);
    };
    m_branchShortfall -= shortfall();
    m_branches -= length > 0 ? 1 : 0;
    length += times;
    m_branchShortfall += shortfall();
    m_branches += length > 0 ? 1 : 0;
}

int GrowingFloor::roomPastDrops() const {
    int found = noIndex;
    for (int id = 0; m_drops > 0 && id < m_search.layout.idBound(); ++id) {
        if (m_search.layout.isPlaced(id) && m_standings[id].drops == m_drops &&
            (found == noIndex || m_standings[id].depth > m_standings[found].depth)) {
            found = id;
        }
    }
    return found;
}

void GrowingFloor::removeWithOffspring(int room) {
    const Layout& layout = m_search.layout;
    m_scratch.assign(1, room);
    for (std::size_t next = 0; next < m_scratch.size(); ++next) {
        const int parent = m_scratch[next];
        for (const Link& link : layout[parent].links) {
            // Cleared as it is listed, in case a second doorway leads to it.
            if (m_standings[link.room].parent == parent) {
                m_standings[link.room].parent = noIndex;
                m_scratch.push_back(link.room);
            }
        }
    }
    for (std::size_t index = m_scratch.size(); index-- > 0;) {
        removeOne(m_scratch[index]);
    }
}

void GrowingFloor::removeOne(int room) {
    Layout& layout = m_search.layout;
    const Catalogue& catalogue = m_search.catalogue;
    const Box around = layout[room].box().grown(
        std::max(catalogue.typicalSide() / 2 + 1, catalogue.deepestPorch()));
    ++m_search.steps;
    if (m_hasRules) {
        tally(room, -1);
    }
    m_loops -= std::max(0, neighbourCount(layout[room]) - 1);
    // The rooms that it was joined to are among those near it.
    for (const int near : layout.roomsNear(around)) {
        m_openRequired -= openRequired(layout[near]);
    }
    layout.remove(room);
    for (const int near : layout.roomsNear(around)) {
        m_openRequired += openRequired(layout[near]);
        m_doors.reopen(near);
    }
}

void GrowingFloor::survey() {
    const Layout& layout = m_search.layout;
    m_roomsAtDepth.clear();
    m_farthestRooms = m_drops = m_branches = m_branchShortfall = 0;
    m_countsBranches =
        (m_method.branches || m_method.branchLength) && m_search.outline.goal != noIndex;
    for (int id = 0; id < layout.idBound(); ++id) {
        Standing& standing = m_standings[id];
        standing = {
            .depth = unlimited, .onMainPath = standing.onMainPath, .isFixed = standing.isFixed};
    }
    m_scratch.assign(1, m_search.outline.start);
    m_standings[m_scratch.front()].depth = 0;
    for (std::size_t next = 0; next < m_scratch.size(); ++next) {
        const int id = m_scratch[next];
        tally(id, 1);
        const Standing& parent = m_standings[id];
        for (const Link& link : layout[id].links) {
            Standing& child = m_standings[link.room];
            if (link.ours->flow != Flow::In && child.depth == unlimited) {
                child.parent = id;
                child.depth = parent.depth + 1;
                child.branch = parent.branch;
                child.zone = parent.zone + (link.lock == noIndex ? 0 : 1);
                child.followsDrop = link.ours->flow == Flow::Out;
                child.drops = parent.drops + (child.followsDrop ? 1 : 0);
                m_scratch.push_back(link.room);
            }
        }
    }
    int ends = 0;
    for (const int id : m_scratch) {
        ends += neighbourCount(layout[id]);
    }
    m_loops = ends / 2 - static_cast<int>(m_scratch.size()) + 1;
}

} // namespace dungeon
