#include "solve/graph/topology.h"

#include <dungeon/maxima.h>

namespace dungeon {

TopologyRoller::TopologyRoller(Search& search)
    : m_search(search), m_graph(*search.recipe.graph()), m_outline(m_graph),
      m_pins(m_graph.nodes.size(), noIndex) {
    for (int pin = 0; pin < std::ssize(search.recipe.pins); ++pin) {
        m_pins[indexOf(m_graph.nodes, search.recipe.pins[pin].node)] = pin;
    }
    const auto poolsOf = [&](const SharedRoomSets& sets) {
        std::vector<Pool*> pools;
        pools.reserve(sets.distinct.size());
        for (const RoomSet& rooms : sets.distinct) {
            pools.push_back(&search.pools.ofRooms(rooms));
        }
        return pools;
    };
    const std::vector<Pool*> nodePools = poolsOf(search.rooms.nodes);
    const std::vector<Pool*> chainPools = poolsOf(search.rooms.chains);
    for (std::size_t node = 0; node < m_graph.nodes.size(); ++node) {
        if (m_pins[node] != noIndex) {
            m_nodePools.push_back(
                &search.pools.ofShapes(search.catalogue.shapesOfPin(m_pins[node])));
        } else {
            m_nodePools.push_back(nodePools[search.rooms.nodes.numbers[node]]);
        }
        if (!m_graph.nodes[node].keys.empty()) {
            m_nodePools.back() = &search.pools.narrowed(
                *m_nodePools.back(), [](const Shape& shape) { return shape.hasFloor; });
        }
        m_isFixed = m_isFixed && m_graph.nodes[node].chance >= 1;
    }
    for (int edge = 0; edge < std::ssize(m_graph.edges); ++edge) {
        const std::optional<Count>& chain = m_graph.edges[edge].chain;
        m_chainPools.push_back(chain ? chainPools[search.rooms.chains.numbers[edge]] : nullptr);
        m_isFixed = m_isFixed && (!chain || chain->min == chain->max);
    }
    if (!m_graph.corridors.empty()) {
        m_corridors = &search.pools.ofRooms(search.rooms.corridors);
    }
}

std::vector<bool> TopologyRoller::reached(int from, const std::vector<bool>& among,
                                          bool isBackward) const {
    return m_outline.reach({from}, [&](GraphOutline::End end) {
        return among[m_outline.nodeBeyond(end)] &&
               m_outline.canWalk(isBackward ? end.other() : end);
    });
}

std::vector<bool> TopologyRoller::rollNodes() {
    constexpr int rolls = 64;
    const int goal = indexOf(m_graph.nodes, m_graph.goal);
    const std::size_t count = m_graph.nodes.size();
    for (int roll = 0; roll < rolls && !m_isFixed; ++roll) {
        std::vector<bool> isPresent(count);
        for (std::size_t node = 0; node < count; ++node) {
            isPresent[node] =
                m_pins[node] != noIndex || m_search.random.chance(m_graph.nodes[node].chance);
        }
        isPresent = reached(0, isPresent, false);
        // Chance may not take away a pin, the goal, or the only way on from some room.
        bool isSound =
            goal == noIndex || (isPresent[goal] && reached(goal, isPresent, true) == isPresent);
        for (std::size_t node = 0; node < count; ++node) {
            isSound = isSound && (isPresent[node] || m_pins[node] == noIndex);
        }
        if (isSound) {
            return isPresent;
        }
    }
    std::vector<bool> all(count, true);
    return all;
}

void TopologyRoller::roll(Topology& topology) {
    const std::vector<bool> isPresent = rollNodes();
    std::vector<int> vertices(isPresent.size(), noIndex);
    topology.vertices.clear();
    topology.arcs.clear();
    for (int node = 0; node < std::ssize(isPresent); ++node) {
        if (isPresent[node]) {
            vertices[node] = static_cast<int>(topology.vertices.size());
            topology.vertices.push_back({node, noIndex, m_pins[node], m_nodePools[node]});
        }
    }
    for (int edge = 0; edge < m_outline.edgeCount(); ++edge) {
        const int from = m_outline.nodeAt({edge, 0});
        const int to = m_outline.nodeAt({edge, 1});
        if (isPresent[from] && isPresent[to]) {
            addEdge(topology, edge, vertices[from], vertices[to]);
        }
    }
}

/// A chain's lock is on its first doorway, and its one-way door is the last, so that its rooms are
/// all behind the lock and none is a trap.
void TopologyRoller::addEdge(Topology& topology, int index, int from, int to) {
    const Edge& edge = m_graph.edges[index];
    const Count chain = edge.chain.value_or(Count{0, 0});
    const int rooms =
        chain.min == chain.max
            ? chain.min
            : m_search.random.within(Count{chain.min, std::min(chain.max, maxima::chainRooms)});
    for (int link = 0; link <= rooms; ++link) {
        int next = to;
        if (link < rooms) {
            next = static_cast<int>(topology.vertices.size());
            topology.vertices.push_back({noIndex, index, noIndex, m_chainPools[index]});
        }
        const Flow flow = edge.oneWay && link == rooms ? Flow::Out : Flow::Both;
        topology.vertices[from].arcs.push_back(static_cast<int>(topology.arcs.size()));
        topology.arcs.push_back({next, index, flow, link == 0 && !edge.lock.empty(), m_corridors});
        topology.vertices[next].arcs.push_back(static_cast<int>(topology.arcs.size()));
        topology.arcs.push_back({from, index, opposite(flow), false, m_corridors});
        from = next;
    }
}

} // namespace dungeon
