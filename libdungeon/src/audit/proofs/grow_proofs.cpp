#include "audit/proofs/counting.h"
#include "audit/proofs/required_doors.h"
#include "audit/proofs/straight_line.h"
#include "model/room_rules.h"

#include <set>

namespace dungeon {
namespace {

/// A floor lies within one island, so the rooms that it must have need one in common.
Proof disproveCompany(const Survey& survey, const GrowRooms& rooms) {
    std::vector<RoomSet> wanted;
    if (survey.recipe().grow()->goal) {
        wanted.push_back(common(survey.sets().goal, rooms.all()));
    }
    for (const Quota& quota : survey.sets().quotas) {
        if (quota.count.min > 0 && !quota.rooms.empty()) {
            wanted.push_back(common(quota.rooms, rooms.all()));
        }
    }
    if (wanted.empty()) {
        return std::nullopt;
    }
    const std::vector<int> island = islands(survey);
    const auto namesOf = [&](const RoomSet& set) {
        return (set.size() == 1 ? "" : "one of ") + roomNames(survey.library(), set);
    };
    std::set<int> possible;
    for (const int room : rooms.starts()) {
        if (survey.recipe().grow()->rooms.min == 1 || survey.room(room).joinableDoorways() > 0) {
            possible.insert(island[room]);
        }
    }
    // An island of dead ends holds two rooms at most.
    std::set<int> large;
    for (const int room : rooms.all()) {
        if (possible.contains(island[room]) && survey.room(room).joinableDoorways() > 1) {
            large.insert(island[room]);
        }
    }
    std::string alone = "another room";
    if (survey.recipe().grow()->rooms.min > 2 && !large.empty()) {
        alone = "a room that leads on";
        possible = std::move(large);
    }
    std::vector<std::string> earlier;
    for (const RoomSet& set : wanted) {
        std::set<int> left;
        for (const int room : set) {
            if (possible.contains(island[room])) {
                left.insert(island[room]);
            }
        }
        if (left.empty()) {
            Finding proof = impossible(
                "", words(namesOf(set), " must appear, but no chain of doors links it to ",
                          earlier.empty() ? alone : listOf(earlier) + ", which must appear too",
                          ". Give it a door that the other rooms answer."));
            proof.room = set.front();
            return proof;
        }
        if (left != possible) {
            earlier.push_back(namesOf(set));
        }
        possible = std::move(left);
    }
    return std::nullopt;
}

/// Bounds the number of rooms by the tree of doorways through which each is first walked into.
class DoorBudget {
public:
    /// With `heedMaximums`, a room that has one counts as a dead end wherever it is, and what may
    /// hang from it is added once for each time that it may appear.
    DoorBudget(const Survey& survey, const GrowRooms& rooms, std::int64_t enough, bool heedMaximums,
               std::vector<RoomRules> rules = {})
        : m_survey(survey), m_rooms(rooms), m_enough(enough), m_heedMaximums(heedMaximums),
          m_rules(std::move(rules)), m_beyond(survey.socketCount()) {
        for (const int room : rooms.attached()) {
            m_deepest = std::max(m_deepest, m_rules.empty() ? unlimited : m_rules[room].depth.max);
        }
    }

    /// Up to `enough`.
    std::int64_t mostRooms() {
        // A count that still grows after a round for each socket is going round a cycle.
        constexpr int mostRounds = 64;
        for (int round = 0; round <= std::min(m_survey.socketCount(), mostRounds); ++round) {
            const bool grew = spread();
            const std::int64_t most = total();
            if (!grew || most >= m_enough || round + 1 >= m_deepest) {
                return most;
            }
        }
        return m_enough;
    }

private:
    bool isCapped(int room) const { return m_heedMaximums && m_survey.room(room).most < m_enough; }
    bool isDeadEnd(int room) const { return !m_rules.empty() && m_rules[room].deadEnd; }

    std::int64_t hangingFrom(const SurveyedRoom& room, int pose, int entry) const {
        std::int64_t rooms = 0;
        for (int exit = 0; exit < std::ssize(room.doors); ++exit) {
            if (m_heedMaximums || room.doors[exit].fromAttached == Reply::Fits) {
                rooms +=
                    waysOut(room, entry, exit) * m_beyond[m_survey.socket(room.doors[exit], pose)];
            }
        }
        return rooms;
    }

    /// Over every part of the room, less the doorway that one came in by.
    std::int64_t hangingFromCapped(int index) const {
        const SurveyedRoom& room = m_survey.room(index);
        std::int64_t most = 0;
        forEachBit(m_rooms.attachedPoses(index), [&](int pose) {
            const std::int64_t all = hangingFrom(room, pose, noIndex);
            for (const SurveyedDoor& entry : room.doors) {
                if (entry.canJoin() && entry.flow != Flow::Out) {
                    const bool isExitToo = entry.flow == Flow::Both;
                    most = std::max(most,
                                    all - (isExitToo ? m_beyond[m_survey.socket(entry, pose)] : 0));
                }
            }
        });
        return std::min(most, m_enough);
    }

    /// Lets at least one more level of rooms hang from each socket. Where levels need not be
    /// counted, each room builds on those before it, and one round mostly does.
    bool spread() {
        const std::vector<std::int64_t> before = m_beyond;
        std::vector<std::int64_t> next = m_beyond;
        std::vector<std::int64_t>& beyond = m_deepest == unlimited ? m_beyond : next;
        for (const int index : m_rooms.attached()) {
            const SurveyedRoom& room = m_survey.room(index);
            forEachBit(m_rooms.attachedPoses(index), [&](int pose) {
                for (int entry = 0; entry < std::ssize(room.doors); ++entry) {
                    const SurveyedDoor& door = room.doors[entry];
                    if (!door.canJoin() || door.flow == Flow::Out) {
                        continue;
                    }
                    const std::int64_t rooms = std::min(1 + (isCapped(index) || isDeadEnd(index)
                                                                 ? 0
                                                                 : hangingFrom(room, pose, entry)),
                                                        m_enough);
                    m_survey.forEachPartnerSocket(m_survey.socket(door, pose), [&](int socket) {
                        beyond[socket] = std::max(beyond[socket], rooms);
                    });
                }
            });
        }
        m_beyond = beyond;
        return m_beyond != before;
    }

    std::int64_t total() const {
        std::int64_t most = 0;
        for (const int index : m_rooms.starts()) {
            forEachBit(m_rooms.startPoses(index), [&](int pose) {
                most = std::max(most, 1 + hangingFrom(m_survey.room(index), pose, noIndex));
            });
        }
        RoomSet capped = m_rooms.attached();
        std::erase_if(capped, [&](int room) { return !isCapped(room); });
        most += mostWorth(m_survey, capped, m_enough,
                          [&](int room) { return hangingFromCapped(room); });
        return std::min(most, m_enough);
    }

    const Survey& m_survey;
    const GrowRooms& m_rooms;
    std::int64_t m_enough;
    bool m_heedMaximums;
    std::vector<RoomRules> m_rules; ///< Empty if they are not heeded.
    int m_deepest = 0;
    std::vector<std::int64_t> m_beyond; ///< For each socket, the most rooms that can hang from it.
};

Proof disproveCount(const Survey& survey, const GrowRooms& rooms) {
    const int wanted = survey.recipe().grow()->rooms.min;
    const std::string asked = words("it asks for ", counted(wanted, "room"), ", but ");
    if (wanted > 1 && rooms.attached().empty()) {
        return impossible("rooms", words(asked, "no room can be attached to ",
                                         roomNames(survey.library(), rooms.starts()),
                                         ". Draw one with a door that faces back at the start's."));
    }
    const std::int64_t allowed = std::min(mostAppearances(survey, rooms.all()),
                                          1 + mostAppearances(survey, rooms.attached()));
    if (allowed < wanted) {
        return impossible("rooms",
                          words(asked, "the maximums and limits of ",
                                roomNames(survey.library(), rooms.attached()), " allow only ",
                                allowed, ". Raise one of those, or ask for fewer rooms."));
    }
    if (const auto most = DoorBudget(survey, rooms, wanted, false).mostRooms(); most < wanted) {
        return impossible(
            "rooms", words(asked, "the doors run out after ", most,
                           ": every way ends in a dead end. Draw a room that leads "
                           "on, with two doors or more",
                           survey.recipe().grow()->noRepeat ? ", or drop \"no_repeat\"." : "."));
    }
    if (!survey.recipe().grow()->rules.empty()) {
        const auto most = DoorBudget(survey, rooms, wanted, false,
                                     gatherRules(survey.library(), *survey.recipe().grow()))
                              .mostRooms();
        if (most < wanted) {
            return impossible("rules",
                              words(asked,
                                    "its rules on \"depth\" and \"dead_end\" leave "
                                    "places for ",
                                    most, " at most. Leave some room that leads on free of them."));
        }
    }
    const auto isCapped = [&](int room) { return survey.room(room).most < wanted; };
    if (std::ranges::none_of(rooms.attached(), isCapped)) {
        return std::nullopt;
    }
    if (const auto most = DoorBudget(survey, rooms, wanted, true).mostRooms(); most < wanted) {
        return impossible("rooms",
                          words(asked, "the doors run out after ", most,
                                " at most, as each room that leads on has a maximum. "
                                "Raise one, or draw another room with two doors or more."));
    }
    return std::nullopt;
}

Proof disproveLoops(const Survey& survey, const GrowRooms& rooms) {
    const GrowMethod& grow = *survey.recipe().grow();
    if (!grow.loops || grow.loops->min == 0) {
        return std::nullopt;
    }
    const auto doorways = [&](int room) { return survey.room(room).joinableDoorways(); };
    // Loops are joined pairs less rooms plus one; rooms in a plane make 3n - 6 pairs at most.
    const std::int64_t through = mostWorth(survey, rooms.all(), grow.rooms.max,
                                           [&](int room) { return doorways(room) > 1 ? 1 : 0; });
    const std::int64_t spare = mostWorth(survey, rooms.all(), grow.rooms.max,
                                         [&](int room) { return std::max(doorways(room) - 2, 0); });
    const std::int64_t most = through < 3 ? 0 : std::min(1 + spare / 2, 2 * through - 5);
    if (grow.loops->min <= most) {
        return std::nullopt;
    }
    return impossible("loops",
                      words("it asks for ", counted(grow.loops->min, "loop"),
                            ", but its rooms have doors for ",
                            most == 0 ? "none" : words(most, " at most"),
                            ". Ask for fewer loops or more rooms, or draw rooms with more doors."));
}

} // namespace

Proof disproveGrow(const Survey& survey) {
    const GrowRooms rooms(survey);
    const Count count = survey.recipe().grow()->rooms;
    const std::array<Places, 2> floor{
        {{rooms.starts(), 1, 1}, {rooms.attached(), std::max(count.min - 1, 0), count.max - 1}}};
    const auto& loops = survey.recipe().grow()->loops;
    return firstProof(
        [&] {
            return disproveRoles(survey, rooms.starts(), rooms.all(),
                                 std::bind_front(&GrowRooms::whyNot, &rooms));
        },
        [&] { return disproveCount(survey, rooms); }, [&] { return disproveQuotas(survey, floor); },
        [&] { return disproveCompany(survey, rooms); },
        [&] { return disproveRequiredDoors(survey, rooms); },
        [&] { return disproveDeadEnds(survey, floor); },
        [&] { return disproveBounds(survey, floor); }, [&] { return disproveLoops(survey, rooms); },
        [&] { return disproveStraightLine(survey, floor, loops && loops->min > 0 ? "loops" : ""); },
        [&] { return disproveMarkers(survey, floor); });
}

} // namespace dungeon
