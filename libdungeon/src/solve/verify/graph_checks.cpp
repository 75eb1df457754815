#include "solve/verify/graph_checks.h"

#include "solve/verify/edge_nodes.h"

#include <numeric>

namespace dungeon {

GraphChecks::GraphChecks(const GraphMethod& graph)
    : m_graph(graph), m_edgeNodes(edgeNodes(graph)), m_edgeOrder(graph.edges.size()),
      m_goal(indexOf(graph.nodes, graph.goal)) {
    std::iota(m_edgeOrder.begin(), m_edgeOrder.end(), 0);
    std::ranges::stable_partition(m_edgeOrder,
                                  [&](int edge) { return !graph.edges[edge].type.empty(); });
}

bool GraphChecks::operator()(Inspection& inspection) {
    if (!checkNodes(inspection)) {
        return false;
    }
    m_isClaimed.assign(inspection.floor->connections.size(), 0);
    for (const int edge : m_edgeOrder) {
        if (!checkEdge(inspection, edge)) {
            return false;
        }
    }
    if (const auto extra = std::ranges::find(m_isClaimed, 0); extra != m_isClaimed.end()) {
        const auto [first, second] =
            inspection.floor->connections[extra - m_isClaimed.begin()].rooms;
        return inspection.fault("no edge joins " + inspection.name(first) + " and " +
                                inspection.name(second));
    }
    if (m_goal != noIndex && inspection.floor->goal != m_roomOfNode[m_goal]) {
        inspection.fault("the goal is not the room of node " + m_graph.goal);
    }
    checkKeys(inspection);
    return inspection.faults.empty();
}

bool GraphChecks::checkNodes(Inspection& inspection) {
    m_roomOfNode.assign(m_graph.nodes.size(), noIndex);
    for (int room = 0; room < inspection.roomCount(); ++room) {
        const PlacedRoom& placed = inspection.floor->rooms[room];
        if (placed.node == noIndex && room > 0) {
            continue;
        }
        if (placed.node < 0 || placed.node >= std::ssize(m_graph.nodes) ||
            m_roomOfNode[placed.node] != noIndex || (room == 0) != (placed.node == 0)) {
            return inspection.fault(
                "the rooms are not the graph's nodes, once each, the first node first");
        }
        m_roomOfNode[placed.node] = room;
        if (!std::ranges::binary_search(inspection.usable.nodes[placed.node], placed.room)) {
            inspection.fault(inspection.name(room) + " is not allowed for node " +
                             m_graph.nodes[placed.node].id);
        }
    }
    for (int node = 0; node < std::ssize(m_graph.nodes); ++node) {
        const auto touches = [&](const std::array<int, 2>& ends) {
            return ends[0] == node || ends[1] == node;
        };
        if (m_roomOfNode[node] == noIndex && m_graph.nodes[node].chance >= 1 &&
            std::ranges::none_of(m_edgeNodes, touches)) {
            inspection.fault("node " + m_graph.nodes[node].id + " has no room");
        }
    }
    return inspection.faults.empty();
}

bool GraphChecks::checkEdge(Inspection& inspection, int index) {
    const Edge& edge = m_graph.edges[index];
    const auto [from, to] = m_edgeNodes[index];
    if (from == noIndex || to == noIndex) {
        return inspection.fault("the edge from " + edge.from + " to " + edge.to + " names no node");
    }
    if (m_roomOfNode[from] == noIndex || m_roomOfNode[to] == noIndex) {
        // A node may be missing by its own chance, or because nothing leads to it.
        const bool leadsThere =
            m_roomOfNode[from] != noIndex || (m_roomOfNode[to] != noIndex && !edge.oneWay);
        const Node& missing = m_graph.nodes[m_roomOfNode[to] == noIndex ? to : from];
        return !leadsThere || missing.chance < 1 ||
               inspection.fault("node " + missing.id + " has no room");
    }
    for (int end = inspection.firstEnd[m_roomOfNode[from]]; end != noIndex;
         end = inspection.ends[end].nextOfRoom) {
        if (m_isClaimed[end / 2] == 0 && follows(inspection, index, end)) {
            for (const int passed : m_route) {
                m_isClaimed[passed / 2] = 1;
            }
            return true;
        }
    }
    return inspection.fault("the rooms of " + edge.from + " and " + edge.to +
                            " are not joined as their edge says");
}

/// Whether the way out through this end, past any corridors and chain, is what the edge asks for.
bool GraphChecks::follows(const Inspection& inspection, int index, int end) {
    const Floor& floor = *inspection.floor;
    m_route.assign(1, end);
    while (floor.rooms[inspection.ends[m_route.back() ^ 1].room].node == noIndex) {
        const int entry = m_route.back() ^ 1;
        const std::size_t before = m_route.size();
        inspection.forEachEnd(inspection.ends[entry].room, [&](int other) {
            if (other != entry) {
                m_route.push_back(other);
            }
        });
        if (m_route.size() != before + 1) {
            return false;
        }
    }
    if (floor.rooms[inspection.ends[m_route.back() ^ 1].room].node != m_edgeNodes[index][1]) {
        return false;
    }

    const Edge& edge = m_graph.edges[index];
    const int doorways = static_cast<int>(m_route.size());
    const int perLink = m_graph.corridors.empty() ? 1 : 2;
    bool holds = doorways % perLink == 0 &&
                 edge.chain.value_or(Count{0, 0}).contains(doorways / perLink - 1);
    bool isOneWay = false;
    for (int position = 0; holds && position < doorways; ++position) {
        const End& near = inspection.ends[m_route[position]];
        const End& far = inspection.ends[m_route[position] ^ 1];
        const auto hasType = [&](const End& side) {
            return inspection.templateOf(side.room).doors[side.door].type == edge.type;
        };
        const int lock = floor.connections[m_route[position] / 2].lock;
        const PlacedRoom& room = floor.rooms[near.room];
        const bool isCorridor = position % perLink == 1;
        const RoomSet& allowed =
            isCorridor ? inspection.usable.corridors : inspection.usable.chains[index];
        isOneWay = isOneWay || near.flow == Flow::Out;
        holds = near.flow != Flow::In && (edge.type.empty() || hasType(near) || hasType(far)) &&
                (position == 0 && !edge.lock.empty()
                     ? lock != noIndex && floor.keys[lock].name == edge.lock
                     : lock == noIndex) &&
                (position == 0 ||
                 (room.isCorridor == isCorridor && std::ranges::binary_search(allowed, room.room)));
    }
    return holds && isOneWay == edge.oneWay;
}

void GraphChecks::checkKeys(Inspection& inspection) const {
    for (const Key& key : inspection.floor->keys) {
        for (std::size_t node = 0; node < m_graph.nodes.size(); ++node) {
            const std::vector<std::string>& held = m_graph.nodes[node].keys;
            if (m_roomOfNode[node] != noIndex && m_roomOfNode[node] != key.room &&
                std::ranges::find(held, key.name) != held.end()) {
                inspection.fault("the key " + key.name + " is not at node " +
                                 m_graph.nodes[node].id);
            }
        }
    }
}

} // namespace dungeon
