#include "audit/proofs/recipe_form.h"

#include "model/room_rules.h"

#include <dungeon/maxima.h>

namespace dungeon {
namespace {

/// The rooms that the main path can have, from start to goal.
Count mainPathOf(const GrowMethod& grow) {
    const int locks = grow.locks ? grow.locks->min : 0;
    return grow.mainPath.value_or(Count{}).within({locks + 1, grow.rooms.max});
}

Proof roomCountFault(const GrowMethod& grow) {
    if (grow.rooms.min < 1 || grow.rooms.empty() || grow.rooms.min > maxima::roomsInFloor) {
        return invalid("rooms", words("\"rooms\" must be from 1 to ", maxima::roomsInFloor,
                                      ", with the smaller number first."));
    }
    return std::nullopt;
}

Proof emptyRole(const Library& library, const GrowMethod& grow, const RecipeRooms& sets) {
    if (std::ranges::all_of(library.rooms, &Room::isDraft)) {
        return impossible("", "there is no room for it to use yet. Draw one that is not a draft.");
    }
    const auto advice = [](std::string_view key) {
        return words(inQuotes(key), " selects no room that is not a draft. Name one that exists.");
    };
    if (grow.start && sets.start.empty()) {
        return impossible("start", advice("start"));
    }
    if (grow.goal && sets.goal.empty()) {
        return impossible("goal", advice("goal"));
    }
    if (sets.pool.empty()) {
        const int withoutPool = grow.start ? 1 + (grow.goal ? 1 : 0) : 0;
        return (grow.rooms.min > withoutPool ? impossible : invalid)("use", advice("use"));
    }
    return std::nullopt;
}

Proof mainPathFault(const GrowMethod& grow) {
    if (grow.mainPath && (grow.mainPath->min > grow.rooms.max || grow.mainPath->max < 1)) {
        return invalid("main_path", words("a main path of ", *grow.mainPath,
                                          " rooms cannot be part of a floor of ", grow.rooms,
                                          ". Change \"main_path\" or \"rooms\"."));
    }
    if (grow.locks && grow.locks->min > maxima::locks) {
        return invalid("locks", words("a floor can have at most ", maxima::locks, " locks."));
    }
    if (const Count path = mainPathOf(grow); grow.locks && path.empty()) {
        return invalid("locks",
                       words("it asks for ", counted(grow.locks->min, "lock"),
                             ", but the main path has at most ", counted(path.max - 1, "doorway"),
                             ". Ask for fewer \"locks\", or a longer path."));
    }
    return std::nullopt;
}

Proof branchFault(const GrowMethod& grow) {
    if (!grow.branches && !grow.branchLength) {
        return std::nullopt;
    }
    const Count path = mainPathOf(grow);
    const Count branches = grow.branches.value_or(Count{});
    const Count length = grow.branchLength.value_or(Count{}).within({1, unlimited});
    const std::int64_t leastOff = std::max(grow.rooms.min - path.max, 0);
    const std::int64_t mostOff = grow.rooms.max - path.min;
    const std::int64_t fewest =
        length.empty() ? leastOff : (leastOff + length.max - 1) / length.max;
    const std::int64_t most = length.empty() ? 0 : mostOff / length.min;
    if (std::max<std::int64_t>(fewest, branches.min) <=
        std::min<std::int64_t>(most, branches.max)) {
        return std::nullopt;
    }
    return invalid(grow.branches ? "branches" : "branch_length",
                   words("a main path of ", path, " rooms and ", branches, " branches of ",
                         grow.branchLength.value_or(length), " rooms cannot add up to ", grow.rooms,
                         ". Change \"branches\", \"branch_length\", \"main_path\" or \"rooms\"."));
}

/// Each function says why the rules keep a room from a part, or nothing if they do not.
class RuleJudge {
public:
    RuleJudge(const Library& library, const GrowMethod& grow, const RecipeRooms& sets)
        : m_rules(gatherRules(library, grow)), m_grow(grow), m_sets(sets),
          m_path(mainPathOf(grow)) {}

    std::string asStart(int room) const {
        const RoomRules& rules = m_rules[room];
        if (std::string clash = clashIn(rules); !clash.empty()) {
            return clash;
        }
        if (rules.depth.min > 0) {
            return words("a rule gives it a \"depth\" of ", rules.depth, ", and the start's is 0");
        }
        if (rules.farthest && std::max(m_grow.rooms.min, m_path.min) > 1) {
            return "a rule makes it the \"farthest\" room from the start";
        }
        return rules.offMainPath ? "a rule keeps it off the \"main_path\"" : "";
    }

    std::string asGoal(int room) const {
        const RoomRules& rules = m_rules[room];
        if (std::string clash = clashIn(rules); !clash.empty()) {
            return clash;
        }
        if (const Count end{m_path.min - 1, m_path.max - 1}; rules.depth.within(end).empty()) {
            return words("a rule gives it a \"depth\" of ", rules.depth,
                         ", and the \"main_path\" ends at depth ", end);
        }
        return rules.offMainPath ? "a rule keeps it off the \"main_path\"" : "";
    }

    std::string anywhere(int room) const {
        const auto isIn = [&](const RoomSet& set) { return std::ranges::binary_search(set, room); };
        if ((isIn(m_sets.start) && asStart(room).empty()) ||
            (isIn(m_sets.goal) && asGoal(room).empty())) {
            return {};
        }
        if (!isIn(m_sets.pool)) {
            return isIn(m_sets.start) ? asStart(room) : asGoal(room);
        }
        return onTheWay(m_rules[room]);
    }

private:
    std::string clashIn(const RoomRules& rules) const {
        if (rules.onMainPath && rules.offMainPath) {
            return "one rule puts it on the \"main_path\" and another keeps it off";
        }
        if (rules.depth.empty()) {
            return "its rules ask for ranges of \"depth\" that have nothing in common";
        }
        if (rules.depth.min >= m_grow.rooms.max) {
            return words("a rule gives it a \"depth\" of ", rules.depth, ", and a floor of ",
                         m_grow.rooms, " rooms is never so deep");
        }
        if (rules.farthest && rules.depth.max < m_path.min - 1) {
            return words("it is to be the \"farthest\" room at a \"depth\" of ", rules.depth,
                         ", and the \"main_path\" goes deeper");
        }
        return {};
    }

    /// As neither start nor goal.
    std::string onTheWay(const RoomRules& rules) const {
        if (std::string clash = clashIn(rules); !clash.empty()) {
            return clash;
        }
        if (rules.depth.max == 0) {
            return "a rule gives it a \"depth\" of 0, which only the start has";
        }
        if (rules.onMainPath && (rules.deadEnd || rules.farthest)) {
            return words("it is to be ", rules.deadEnd ? "a \"dead_end\"" : "the \"farthest\" room",
                         " on the \"main_path\", and it cannot be the goal");
        }
        if (rules.onMainPath && std::max(rules.depth.min, 1) > m_path.max - 2) {
            return "it is to be on the \"main_path\", which is too short to have it before the "
                   "goal";
        }
        const bool noBranches =
            (m_grow.branches && m_grow.branches->max == 0) || m_path.min == m_grow.rooms.max;
        if (noBranches && (rules.offMainPath || rules.deadEnd)) {
            return words("a rule ",
                         rules.offMainPath ? "keeps it off the \"main_path\""
                                           : "makes it a \"dead_end\"",
                         ", and the floor has no \"branches\"");
        }
        return {};
    }

    std::vector<RoomRules> m_rules;
    const GrowMethod& m_grow;
    const RecipeRooms& m_sets;
    Count m_path;
};

Proof ruleFault(const Library& library, const GrowMethod& grow, const RecipeRooms& sets) {
    const RuleJudge judge(library, grow, sets);
    const auto noneCan = [&](const RoomSet& rooms, auto whyNot, std::string_view part) -> Proof {
        const auto isKeptOut = [&](int room) { return !(judge.*whyNot)(room).empty(); };
        if (rooms.empty() || !std::ranges::all_of(rooms, isKeptOut)) {
            return std::nullopt;
        }
        const std::string& first = library.rooms[rooms.front()].id;
        Finding finding = invalid(
            "rules",
            words(rooms.size() == 1 ? first : "one of " + roomNames(library, rooms), " must ", part,
                  rooms.size() == 1 ? ", but " : ", but none can. For " + first + ", ",
                  (judge.*whyNot)(rooms.front()), ". Change a rule."));
        finding.room = rooms.front();
        return finding;
    };
    Proof fault = noneCan(sets.start, &RuleJudge::asStart, "be the start");
    if (!fault && (grow.goal || mainPathOf(grow).min > 1)) {
        fault = noneCan(sets.goal, &RuleJudge::asGoal, "be the goal");
    }
    for (const Quota& quota : sets.quotas) {
        if (!fault && quota.count.min > 0) {
            fault = noneCan(quota.rooms, &RuleJudge::anywhere, "appear");
        }
    }
    return fault;
}

} // namespace

Proof courseFault(const GrowMethod& grow) {
    return firstProof([&] { return roomCountFault(grow); }, [&] { return mainPathFault(grow); },
                      [&] { return branchFault(grow); });
}

Proof growFormFault(const Library& library, const GrowMethod& grow, const RecipeRooms& sets) {
    return firstProof(
        [&] { return roomCountFault(grow); }, [&] { return emptyRole(library, grow, sets); },
        [&] { return courseFault(grow); },
        [&] { return grow.rules.empty() ? Proof() : ruleFault(library, grow, sets); });
}

} // namespace dungeon
