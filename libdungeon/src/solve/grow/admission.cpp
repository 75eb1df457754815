// The part of GrowingFloor that judges a move.
#include "solve/grow/growing_floor.h"

namespace dungeon {

bool GrowingFloor::isNearlyDone() const {
    return roomsInHand() <= std::max(1, m_search.layout.ledger().roomsOwed()) + m_openRequired;
}

PortMask GrowingFloor::growingPorts(int room, bool onMainPath) const {
    const Placed& placed = m_search.layout[room];
    const PortMask ports = placed.spare() & placed.shape->outward;
    if (!m_hasRules) {
        return ports;
    }
    const Standing& standing = m_standings[room];
    if (standing.depth == unlimited ||
        (m_rules[placed.shape->room].deadEnd && !placed.links.empty()) ||
        (m_farthestRooms > 0 && standing.depth >= deepest())) {
        return 0;
    }
    if (m_countsBranches &&
        (standing.onMainPath ? m_branches >= m_aims.branches.max
                             : m_standings[standing.branch].branchLength >= m_branchLength.max)) {
        return 0;
    }
    return onMainPath || mayDropFrom(standing) ? ports : ports & placed.shape->twoWay;
}

/// Beyond a one-way door off the main path, the player would be stranded. Where no path is laid
/// first, drops follow each other near the tip of the floor, and the goal lies past them all.
bool GrowingFloor::mayDropFrom(const Standing& standing) const {
    constexpr int nearTip = 2;
    return !m_mustReachGoal &&
           (m_aims.mayStrand || (m_aims.mainPath == 0 && standing.drops == m_drops &&
                                 standing.depth + nearTip >= deepest()));
}

bool GrowingFloor::mustLeadOn(int parent) const {
    // Two tips do for a small floor, but over thousands of rooms they would wall themselves in.
    const int fewDoors = std::clamp(roomsInHand() / 32, 2, 48);
    if (m_countsBranches) {
        const int branch = m_standings[parent].branch;
        if ((branch == noIndex ? 0 : m_standings[branch].branchLength) + 1 < m_branchLength.min) {
            return true;
        }
    }
    return m_doors.count() < fewDoors && roomsInHand() > 1;
}

bool GrowingFloor::mayNeighbour(int room, int other) const {
    const int otherRoom = m_search.layout[other].shape->room;
    return !m_rules[room].shuns(otherRoom) && !m_rules[otherRoom].shuns(room);
}

bool GrowingFloor::mayCloseLoop(int parent, int depth, int other, Flow flow) const {
    if (!m_hasRules) {
        return true;
    }
    const Standing& from = m_standings[parent];
    const Standing& to = m_standings[other];
    const bool isShortcut =
        (flow != Flow::In && to.depth > depth + 1) || (flow != Flow::Out && depth > to.depth + 1);
    return !m_rules[m_search.layout[other].shape->room].deadEnd && from.zone == to.zone &&
           !(m_keepsDepths && isShortcut) &&
           (!m_countsBranches || to.onMainPath || to.branch == from.branch);
}

std::string_view GrowingFloor::brokenRule(const Role& role, const Standing& standing) const {
    const Move& move = m_search.move;
    const RoomRules& rules = m_rules[move.shape->room];
    if (role.holdsBackDeadEnds && mustLeadOn(standing.parent) &&
        (rules.deadEnd || (move.shape->outward & ~(move.usedPorts() & ~move.shape->strips)) == 0)) {
        return "a dead end would close the floor too early";
    }
    if (!m_hasRules) {
        return {};
    }
    if (!rules.depth.contains(standing.depth)) {
        return "it may not be at this depth";
    }
    if (rules.farthest &&
        (standing.depth < deepest() || (role.onMainPath ? !role.isGoal : !isNearlyDone()))) {
        return "it must be farthest from the start";
    }
    if (role.onMainPath ? rules.offMainPath : rules.onMainPath) {
        return role.onMainPath ? "it must be off the main path" : "it must be on the main path";
    }
    if (rules.deadEnd && !move.joins.empty() &&
        (move.joins.size() > 1 || (role.onMainPath && !role.isGoal) ||
         std::popcount(move.shape->required | move.usedPorts()) > 1)) {
        return "it must be a dead end";
    }
    if (!std::ranges::all_of(move.joins, [&](const Join& join) {
            return mayNeighbour(move.shape->room, join.room);
        })) {
        return "these two rooms may not be joined";
    }
    return brokenBranchRule(standing);
}

std::string_view GrowingFloor::brokenBranchRule(const Standing& standing) const {
    if (standing.parent == noIndex) {
        return {};
    }
    if ((growingPorts(standing.parent, standing.onMainPath) & m_search.move.joins[0].theirs->bit) ==
        0) {
        return "nothing more may be attached there";
    }
    if (!m_countsBranches) {
        return {};
    }
    int debt = branchDebt(m_branches + 1, m_branchShortfall + m_branchLength.min - 1);
    if (standing.branch != noIndex) {
        const bool isShort = m_standings[standing.branch].branchLength < m_branchLength.min;
        debt = branchDebt(m_branches, m_branchShortfall - (isShort ? 1 : 0));
    }
    return debt >= roomsInHand() && debt >= branchDebt()
               ? "the rooms that are left are needed for other branches"
               : std::string_view{};
}

void GrowingFloor::joinChanceDoors(const Role& role, const Standing& standing) {
    const Layout& layout = m_search.layout;
    Move& move = m_search.move;
    const Shape& shape = *move.shape;
    if (standing.parent == noIndex) {
        return;
    }
    const Placed& parent = layout[standing.parent];
    const PortMask owed = (shape.required & ~move.usedPorts()) |
                          (parent.shape->required & ~parent.used & ~move.joins.front().theirs->bit);
    if (layout.neighbours().size() < 2 && owed == 0) {
        return;
    }
    int loops = m_loops + (move.joins.size() > 1 ? 1 : 0);
    const auto mayJoin = [&](int other, const Port& ours, const Port& theirs) {
        const Placed& placed = layout[other];
        const bool isRequired = (shape.required & ~move.usedPorts() & ours.bit) != 0 ||
                                (placed.shape->required & ~placed.used & theirs.bit) != 0;
        if (move.isJoinedTo(other)) {
            const bool isFree = (move.usedPorts() & ours.bit) == 0 ||
                                (ours.isStrip && (move.usedPortsOf(other) & theirs.bit) == 0);
            return isRequired && isFree &&
                   (other == standing.parent ||
                    mayCloseLoop(standing.parent, standing.depth, other, ours.flow));
        }
        // Strips meet wherever rooms touch, which is no sign that a doorway was meant.
        if (!isRequired && (!role.takesChanceDoors || ours.isStrip || theirs.isStrip)) {
            return false;
        }
        return (!m_method.loops || loops < (isRequired ? m_method.loops->max : m_aims.loops)) &&
               m_standings[other].depth != unlimited && !m_rules[shape.room].deadEnd &&
               mayNeighbour(shape.room, other) &&
               mayCloseLoop(standing.parent, standing.depth, other, ours.flow);
    };

    const PortMask free = ~move.usedPorts() | shape.strips;
    for (const int other : layout.neighbours()) {
        const Placed& placed = layout[other];
        const Cell apart = placed.at - move.at;
        const PortMask facing =
            shape.live & shape.fronts.meeting(Box::of(apart, placed.shape->size));
        shape.forEachPort(free & facing, [&](const Port& ours) {
            const PortMask met = placed.shape->fronts.meeting(ours.cells.moved(Cell{} - apart));
            placed.shape->forEachPort(placed.spare() & met, [&](const Port& theirs) {
                if (m_search.catalogue.sockets()[ours.socket].joins(theirs.socket) &&
                    mayJoin(other, ours, theirs)) {
                    loops += move.isJoinedTo(other) ? 0 : 1;
                    const Join join(exitOf(other, theirs), ours, move.at, m_search.random);
                    if (!move.clashesWith(join)) {
                        move.joins.push_back(join);
                    }
                }
            });
        });
    }
}

int GrowingFloor::requiredDoorsAfterMove() const {
    const Move& move = m_search.move;
    int open = m_openRequired + std::popcount(move.shape->required & ~move.usedPorts());
    for (auto join = move.joins.begin(); join != move.joins.end(); ++join) {
        const Placed& other = m_search.layout[join->room];
        const bool isRepeat = std::any_of(move.joins.begin(), join, [&](const Join& earlier) {
            return earlier.room == join->room && earlier.theirs == join->theirs;
        });
        open -= !isRepeat && (other.shape->required & ~other.used & join->theirs->bit) != 0 ? 1 : 0;
    }
    return open;
}

bool GrowingFloor::leavesRequiredDoorsOpen() {
    Layout& layout = m_search.layout;
    const Move& move = m_search.move;
    if (requiredDoorsAfterMove() > (roomsInHand() - 1) * m_aims.doorsPerRoom) {
        return layout.reject(move, {.rule = "too few rooms are left to answer the required doors"});
    }
    const PortMask own = move.shape->required & ~move.usedPorts();
    if (layout.clearPorts(*move.shape, move.at, own, layout.neighbours()) != own) {
        return layout.reject(move, {.rule = "one of its required doors would be blocked"});
    }
    for (const int other : layout.neighbours()) {
        const PortMask open = layout[other].shape->required & ~layout[other].used;
        if (open != 0 && layout.portsBlockedBy(move, other, open & ~move.usedPortsOf(other)) != 0) {
            return layout.reject(move, {Try::Outcome::BlocksDoor, other});
        }
    }
    return true;
}

} // namespace dungeon
