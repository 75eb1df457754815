#pragma once

#include "model/room_rules.h"
#include "solve/grow/aims.h"
#include "solve/grow/open_doors.h"
#include "solve/search/search.h"

namespace dungeon {

/// Where a room stands in the floor. Its parent is a room that it can be walked to from; where
/// depths matter, no other doorway is let be a shortcut, so a depth never changes.
struct Standing {
    int parent = noIndex;
    int depth = 0;        ///< `unlimited` for a pin that nothing leads to yet.
    int branch = noIndex; ///< The branch's first room.
    int branchLength = 0; ///< Kept by that first room.
    int zone = 0;         ///< How many locks lie between it and the start.
    int drops = 0;        ///< The same for one-way doors.
    bool followsDrop = false;
    bool onMainPath = false;
    bool isFixed = false; ///< Repair leaves it alone.
};

/// What a new room is placed as.
struct Role {
    bool onMainPath = false;
    bool isGoal = false;
    bool takesChanceDoors = true; ///< Whether doors that happen to meet are joined.
    bool holdsBackDeadEnds = false;
};

/// The floor that `grow` is making. Every room comes and goes through here, so that no rule is ever
/// broken on the way; what can remain is debts, which the search pays off.
class GrowingFloor {
public:
    GrowingFloor(Search& search, const GrowMethod& method);

    void begin(const Aims& aims);

    Search& search() { return m_search; }
    const GrowMethod& method() const { return m_method; }
    Aims& aims() { return m_aims; }
    OpenDoors& doors() { return m_doors; }
    const Way& anyWay() const { return m_anyWay; }
    const RoomRules& rulesOf(int room) const { return m_rules[room]; }
    bool hasRules() const { return m_hasRules; }
    Standing& operator[](int id) { return m_standings[id]; }

    int roomsInHand() const { return m_aims.rooms - m_search.layout.count(); }
    int loops() const { return m_loops; }
    int openRequiredDoors() const { return m_openRequired; }
    /// The fewest rooms that would give enough branches, each long enough.
    int branchDebt() const {
        return m_countsBranches ? branchDebt(m_branches, m_branchShortfall) : 0;
    }
    int deepest() const { return static_cast<int>(m_roomsAtDepth.size()) - 1; }
    /// The deepest room that lies past every one-way door. None if there is no such door or room.
    int roomPastDrops() const;
    /// Whether it is late enough for the rooms that must be farthest, which stop the floor
    /// deepening.
    bool isNearlyDone() const;

    Exit exitOf(int room, const Port& port) const {
        return {room, m_search.layout[room].at, port, m_anyWay.passages(port.socket).all().front()};
    }
    /// The ports of a room through which the rules let a new one be attached.
    PortMask growingPorts(int room, bool onMainPath) const;
    /// Whether a dead end attached to this room would close its branch, or the floor, too early.
    bool mustLeadOn(int parent) const;
    /// Whether a room attached to `parent`, `depth` deep, may be joined to `other` as well.
    bool mayCloseLoop(int parent, int depth, int other, Flow flow) const;

    /// Makes the search's move, whose first doorway leads to its parent; or rejects it.
    int tryPlace(const Role& role);
    /// Makes the search's move whatever the rules say. `survey` must follow.
    int placePin();
    /// Removes a room, and all that can be reached only through it.
    void removeWithOffspring(int room);
    /// Works out every standing and tally afresh, but for `onMainPath` and `isFixed`.
    void survey();

private:
    std::string_view brokenRule(const Role& role, const Standing& standing) const;
    std::string_view brokenBranchRule(const Standing& standing) const;
    bool mayDropFrom(const Standing& standing) const;
    Standing standingOfMove(const Role& role) const;
    bool mayNeighbour(int room, int other) const;
    void joinChanceDoors(const Role& role, const Standing& standing);
    bool leavesRequiredDoorsOpen();
    int requiredDoorsAfterMove() const;
    int commit(const Standing& standing);
    void listDoors(int id);
    void tally(int room, int times);
    void removeOne(int room);
    int branchDebt(int branches, int shortfall) const {
        return shortfall + std::max(0, m_aims.branches.min - branches) * m_branchLength.min;
    }

    Search& m_search;
    const GrowMethod& m_method;
    std::vector<RoomRules> m_rules;
    Count m_branchLength;
    bool m_hasRules;
    bool m_keepsDepths;
    bool m_mustReachGoal;
    Way m_anyWay;
    OpenDoors m_doors;

    Aims m_aims;
    std::vector<Standing> m_standings;
    std::vector<int> m_roomsAtDepth; ///< Kept only where there are rules, as are those below.
    int m_farthestRooms = 0;
    int m_drops = 0;
    int m_branches = 0;
    int m_branchShortfall = 0;
    bool m_countsBranches = false; ///< Not until there is a main path.
    int m_loops = 0;
    int m_openRequired = 0;
    std::vector<int> m_scratch;
};

} // namespace dungeon
