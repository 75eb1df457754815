#include "audit/proofs/graph_sockets.h"

#include <dungeon/maxima.h>

#include <numeric>

namespace dungeon {
namespace {

template <class Key, class Value, class Compute>
const Value& remembered(std::map<Key, Value>& answers, const Key& key, Compute compute) {
    const auto known = answers.find(key);
    return known != answers.end() ? known->second : answers.emplace(key, compute()).first->second;
}

/// Gives each of a node's edges a doorway of one room, by bipartite matching.
class DoorMatcher {
public:
    using DoorBits = std::uint64_t;

    DoorMatcher(const Survey& survey, std::vector<const GraphSockets::Sockets*> accepted)
        : m_survey(survey), m_accepted(std::move(accepted)), m_suitable(m_accepted.size()),
          m_doorOf(m_accepted.size()),
          m_offered(m_accepted.size(), GraphSockets::Sockets(survey.socketCount())) {}

    const std::vector<GraphSockets::Sockets>& offered() const { return m_offered; }

    /// Whether the room can serve in this pose, by the doors of one group or, with none, of all.
    /// If it can, its sockets are added to those on offer.
    bool offer(const SurveyedRoom& room, int pose, int group, bool servesRequired, bool isKnown) {
        m_room = &room;
        DoorBits wanted = 0;
        bool bringsMore = false;
        for (std::size_t end = 0; end < m_accepted.size(); ++end) {
            m_suitable[end] = 0;
            for (int door = 0; door < std::ssize(room.doors); ++door) {
                const int socket = m_survey.socket(room.doors[door], pose);
                if ((*m_accepted[end])[socket] != 0 && room.doors[door].canJoin() &&
                    (group == noIndex || room.facts->doors[door].group == group)) {
                    m_suitable[end] |= bit(door);
                    bringsMore = bringsMore || m_offered[end][socket] == 0;
                }
            }
            wanted |= m_suitable[end];
        }
        for (int door = 0; door < std::ssize(room.doors) && servesRequired; ++door) {
            if (room.doors[door].required && (wanted & bit(door)) == 0) {
                return false;
            }
        }
        if ((isKnown && !bringsMore) || !matchAll()) {
            return isKnown;
        }
        for (std::size_t end = 0; end < m_accepted.size() && bringsMore; ++end) {
            offerEach(end, pose);
        }
        return true;
    }

private:
    static DoorBits bit(int door) { return DoorBits{1} << static_cast<unsigned>(door); }

    void offerEach(std::size_t end, int pose) {
        const DoorBits suitable = m_suitable[end];
        for (DoorBits left = suitable; left != 0; left &= left - 1) {
            const int door = std::countr_zero(left);
            std::uint8_t& isOffered = m_offered[end][m_survey.socket(m_room->doors[door], pose)];
            m_suitable[end] = bit(door);
            isOffered = isOffered != 0 || matchAll() ? 1 : 0;
        }
        m_suitable[end] = suitable;
    }

    bool matchAll() {
        std::ranges::fill(m_doorOf, noIndex);
        for (std::size_t end = 0; end < m_doorOf.size(); ++end) {
            if (DoorBits seen = 0; !match(end, seen)) {
                return false;
            }
        }
        return true;
    }

    bool match(std::size_t end, DoorBits& seen) {
        while (const DoorBits left = m_suitable[end] & ~seen) {
            const int door = std::countr_zero(left);
            seen |= bit(door);
            bool isFree = std::ranges::count(m_doorOf, door) < m_room->facts->doors[door].doorways;
            for (std::size_t other = 0; other < m_doorOf.size() && !isFree; ++other) {
                isFree = m_doorOf[other] == door && match(other, seen);
            }
            if (isFree) {
                m_doorOf[end] = door;
                return true;
            }
        }
        return false;
    }

    const Survey& m_survey;
    std::vector<const GraphSockets::Sockets*> m_accepted;
    const SurveyedRoom* m_room = nullptr;
    std::vector<DoorBits> m_suitable;
    std::vector<int> m_doorOf;
    std::vector<GraphSockets::Sockets> m_offered;
};

/// The groups of the room's doors to try one by one; or just "none", for all doors together.
std::vector<int> groupsToTry(const SurveyedRoom& room, bool mustWalk) {
    std::vector<int> groups;
    for (const DoorFacts& door : room.facts->doors) {
        if (mustWalk && door.cutOffFrom != noIndex && !std::ranges::contains(groups, door.group)) {
            groups.push_back(door.group);
        }
    }
    return groups.empty() ? std::vector{noIndex} : groups;
}

} // namespace

GraphSockets::GraphSockets(const Survey& survey, const GraphOutline& outline)
    : m_survey(survey), m_outline(outline),
      m_noSocket(m_socketSets(Sockets(survey.socketCount(), 0))),
      m_everySocket(m_socketSets(Sockets(survey.socketCount(), 1))),
      m_edgeInLoop(outline.edgeCount()) {
    m_corridors = usable(survey.sets().corridors);
    m_nodeRooms = usable(survey.sets().nodes);
    m_chainRooms = usable(survey.sets().chains);
    std::vector<int> edges(outline.edgeCount());
    std::ranges::iota(edges, 0);
    for (const int edge : outline.withoutTrees(edges)) {
        m_edgeInLoop[edge] = true;
    }
}

int GraphSockets::usable(RoomSet rooms) {
    std::erase_if(rooms, [&](int room) { return m_survey.posesInBounds(room) == 0; });
    return m_roomSets(rooms);
}

std::vector<int> GraphSockets::usable(const SharedRoomSets& sets) {
    std::vector<int> distinct;
    distinct.reserve(sets.distinct.size());
    for (const RoomSet& rooms : sets.distinct) {
        distinct.push_back(usable(rooms));
    }
    std::vector<int> each = sets.numbers;
    for (int& number : each) {
        number = distinct[number];
    }
    return each;
}

int GraphSockets::socketsOf(int rooms) {
    return remembered(m_socketsOf, rooms, [&] {
        Sockets sockets(m_survey.socketCount());
        for (const int index : m_roomSets[rooms]) {
            for (const SurveyedDoor& door : m_survey.room(index).doors) {
                forEachBit(door.facings.any(), [&](int facing) {
                    sockets[Survey::socket(door.kind, static_cast<Facing>(facing))] = 1;
                });
            }
        }
        return m_socketSets(sockets);
    });
}

int GraphSockets::shared(int a, int b) {
    Sockets sockets = m_socketSets[a];
    std::ranges::transform(sockets, m_socketSets[b], sockets.begin(), std::ranges::min);
    return m_socketSets(sockets);
}

int GraphSockets::united(int a, int b) {
    Sockets sockets = m_socketSets[a];
    std::ranges::transform(sockets, m_socketSets[b], sockets.begin(), std::ranges::max);
    return m_socketSets(sockets);
}

GraphSockets::Reached GraphSockets::crossDoorway(Reached from, const Edge& edge, Flow onward) {
    Sockets twoWay(m_survey.socketCount());
    Sockets oneWay(m_survey.socketCount());
    for (int near = 0; near < m_survey.socketCount(); ++near) {
        const DoorKind& kind = m_survey.kindAt(near);
        if (kind.flow != Flow::Both && kind.flow != onward) {
            continue;
        }
        m_survey.forEachPartnerSocket(near, [&](int far) {
            if (edge.type.empty() || kind.type == edge.type ||
                m_survey.kindAt(far).type == edge.type) {
                (kind.flow == Flow::Both ? twoWay : oneWay)[far] |= m_socketSets[from.twoWay][near];
                oneWay[far] |= m_socketSets[from.oneWay][near];
            }
        });
    }
    return {m_socketSets(twoWay), m_socketSets(oneWay)};
}

int GraphSockets::passThrough(int rooms, int entries, bool mustWalk) {
    return remembered(m_passes, {rooms, entries, mustWalk ? 1 : 0}, [&] {
        Sockets exits(m_survey.socketCount());
        for (const int index : m_roomSets[rooms]) {
            const SurveyedRoom& room = m_survey.room(index);
            const auto& facts = room.facts->doors;
            const auto required = std::ranges::count_if(room.doors, &SurveyedDoor::required);
            const auto leads = [&](int in, int out) {
                const int served = (room.doors[in].required ? 1 : 0) +
                                   (in != out && room.doors[out].required ? 1 : 0);
                return (in != out || facts[in].doorways > 1) && served == required &&
                       (!mustWalk || facts[in].group == facts[out].group);
            };
            forEachBit(room.poses, [&](int pose) {
                for (int in = 0; in < std::ssize(room.doors); ++in) {
                    const bool entered =
                        m_socketSets[entries][m_survey.socket(room.doors[in], pose)] != 0;
                    for (int out = 0; entered && out < std::ssize(room.doors); ++out) {
                        exits[m_survey.socket(room.doors[out], pose)] |= leads(in, out) ? 1U : 0U;
                    }
                }
            });
        }
        return m_socketSets(exits);
    });
}

int GraphSockets::across(GraphOutline::End from, int sockets) {
    const Edge& edge = m_outline.graph().edges[from.edge];
    const Count chain = edge.chain.value_or(Count{0, 0});
    const bool mustWalk = !m_edgeInLoop[from.edge];
    const Flow onward = from.side == 0 ? Flow::Out : Flow::In;
    const std::array key{
        sockets,   static_cast<int>(onward), edge.oneWay ? 1 : 0, m_types(edge.type), chain.min,
        chain.max, m_chainRooms[from.edge],  mustWalk ? 1 : 0};
    return remembered(m_crossings, key, [&] {
        const auto through = [&](int rooms, Reached in) {
            return crossDoorway(
                {passThrough(rooms, in.twoWay, mustWalk), passThrough(rooms, in.oneWay, mustWalk)},
                edge, onward);
        };
        Reached reached = crossDoorway({sockets, m_noSocket}, edge, onward);
        int ends = m_noSocket;
        for (int chained = 0;; ++chained) {
            if (!m_outline.graph().corridors.empty()) {
                reached = through(m_corridors, reached);
            }
            if (chained >= chain.min) {
                ends = united(ends, edge.oneWay ? reached.oneWay : reached.twoWay);
            }
            if (chained >= std::min(chain.max, maxima::chainRooms)) {
                return ends;
            }
            reached = through(m_chainRooms[from.edge], reached);
        }
    });
}

const GraphSockets::Choices& GraphSockets::choicesOf(int node, const std::vector<int>& accepted) {
    const auto& ends = m_outline.endsAt(node);
    // Off every loop, each of its edges can only be got to through the room itself.
    const bool mustWalk =
        std::ranges::none_of(ends, [&](auto end) { return m_edgeInLoop[end.edge]; });
    std::vector key{m_nodeRooms[node], mustWalk ? 1 : 0, static_cast<int>(ends.size())};
    key.insert(key.end(), accepted.begin(), accepted.end());
    return remembered(m_choices, key, [&] {
        std::vector<const Sockets*> wanted;
        wanted.reserve(accepted.size());
        for (const int sockets : accepted) {
            wanted.push_back(&m_socketSets[sockets]);
        }
        DoorMatcher matcher(m_survey, std::move(wanted));
        RoomSet viable;
        for (const int index : m_roomSets[m_nodeRooms[node]]) {
            const SurveyedRoom& room = m_survey.room(index);
            if (std::ranges::count_if(room.doors, &SurveyedDoor::required) > std::ssize(ends)) {
                continue;
            }
            bool serves = false;
            for (const int group : groupsToTry(room, mustWalk)) {
                forEachBit(m_survey.posesInBounds(index), [&](int pose) {
                    serves =
                        matcher.offer(room, pose, group, ends.size() == accepted.size(), serves) ||
                        serves;
                });
            }
            if (serves) {
                viable.push_back(index);
            }
        }
        Choices choices{m_roomSets(viable)};
        for (const Sockets& sockets : matcher.offered()) {
            choices.offered.push_back(m_socketSets(sockets));
        }
        return choices;
    });
}

} // namespace dungeon
