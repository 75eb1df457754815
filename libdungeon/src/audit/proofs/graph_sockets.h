#pragma once

#include "audit/survey/survey.h"
#include "model/graph_outline.h"

namespace dungeon {

/// Numbers each distinct value, so that values compare, and serve as keys, at no cost.
template <class Value>
class Numbering {
public:
    int operator()(const Value& value) {
        const auto [entry, isNew] = m_numbers.try_emplace(value, static_cast<int>(m_values.size()));
        if (isNew) {
            m_values.push_back(&entry->first);
        }
        return entry->second;
    }
    const Value& operator[](int number) const { return *m_values[number]; }

private:
    std::map<Value, int> m_numbers;
    std::vector<const Value*> m_values;
};

/// Works out which sockets can serve each end of each edge of a graph. Most nodes and edges are
/// alike, so every answer is remembered. Sets of rooms and of sockets go by their numbers.
class GraphSockets {
public:
    /// A flag for each socket.
    using Sockets = std::vector<std::uint8_t>;

    /// What is left of a node's choices.
    struct Choices {
        int rooms = 0;
        std::vector<int> offered; ///< For each end, the sockets that some viable room can give it.
    };

    GraphSockets(const Survey& survey, const GraphOutline& outline);

    const RoomSet& rooms(int number) const { return m_roomSets[number]; }
    const Sockets& sockets(int number) const { return m_socketSets[number]; }
    int everySocket() const { return m_everySocket; }
    int corridors() const { return m_corridors; }
    /// The node's rooms that the bounds allow.
    int roomsOf(int node) const { return m_nodeRooms[node]; }
    int chainRoomsOf(int edge) const { return m_chainRooms[edge]; }
    /// The sockets of all the doors of these rooms, answered or not.
    int socketsOf(int rooms);
    int shared(int a, int b);
    bool isEmpty(int sockets) const { return sockets == m_noSocket; }

    /// The sockets at the edge's other end that could be reached from these, through its corridors
    /// and its chain.
    int across(GraphOutline::End from, int sockets);
    /// Given the sockets that each of the node's certain edges accepts.
    const Choices& choicesOf(int node, const std::vector<int>& accepted);

private:
    /// Sockets reached through two-way doorways only, and through at least one that is one-way.
    struct Reached {
        int twoWay = 0;
        int oneWay = 0;
    };

    int usable(RoomSet rooms);
    std::vector<int> usable(const SharedRoomSets& sets);
    int united(int a, int b);
    Reached crossDoorway(Reached from, const Edge& edge, Flow onward);
    int passThrough(int rooms, int entries, bool mustWalk);

    const Survey& m_survey;
    const GraphOutline& m_outline;
    Numbering<RoomSet> m_roomSets;
    Numbering<Sockets> m_socketSets;
    Numbering<std::string> m_types;
    int m_noSocket;
    int m_everySocket;
    int m_corridors;
    std::vector<int> m_nodeRooms;
    std::vector<int> m_chainRooms;
    std::vector<bool> m_edgeInLoop;
    std::map<int, int> m_socketsOf;
    std::map<std::array<int, 3>, int> m_passes;
    std::map<std::array<int, 8>, int> m_crossings;
    std::map<std::vector<int>, Choices> m_choices;
};

} // namespace dungeon
