#include "solve/graph/narrowing.h"

namespace dungeon {
namespace {

int capacity(const Shape& shape, PortMask ports) {
    int rooms = std::popcount(ports);
    shape.forEachPort(ports & shape.strips, [&](const Port& port) { rooms += port.capacity - 1; });
    return rooms;
}

} // namespace

bool canServe(const Shape& shape, PortMask spare, PortMask required,
              std::span<const Support* const> edges) {
    PortMask usable = 0;
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        const PortMask ports = (**edge)[shape.index] & spare;
        usable |= ports;
        if ((edge == edges.begin() || *edge != edge[-1]) &&
            capacity(shape, ports) < std::count(edge, edges.end(), *edge)) {
            return false;
        }
    }
    return (required & ~usable) == 0 && std::popcount(required) <= std::ssize(edges) &&
           capacity(shape, usable) >= std::ssize(edges);
}

int Narrowing::narrow(Topology& topology) {
    for (Topology::Arc& arc : topology.arcs) {
        arc.way = &wayOf(arc);
    }
    std::vector<const Support*> edges;
    for (bool hasChanged = true; hasChanged;) {
        hasChanged = false;
        for (int index = 0; index < std::ssize(topology.vertices); ++index) {
            Topology::Vertex& vertex = topology.vertices[index];
            edges.clear();
            for (const int number : vertex.arcs) {
                Topology::Arc& arc = topology.arcs[number];
                arc.support = &supportOf(*arc.way, *topology.vertices[arc.to].pool);
                edges.push_back(arc.support);
            }
            Pool& pool = serving(*vertex.pool, edges);
            if (pool.empty()) {
                return index;
            }
            hasChanged = hasChanged || &pool != vertex.pool;
            vertex.pool = &pool;
        }
    }
    return noIndex;
}

const Way& Narrowing::wayOf(const Topology::Arc& arc) {
    const std::string_view type = m_search.recipe.graph()->edges[arc.edge].type;
    return m_ways
        .try_emplace({arc.flow, type, arc.corridors}, m_search.catalogue, arc.flow, type,
                     arc.corridors)
        .first->second;
}

const Support& Narrowing::supportOf(const Way& way, Pool& neighbour) {
    const Support*& known = m_supports[{&way, &neighbour}];
    if (known != nullptr) {
        return *known;
    }
    std::vector<bool> isAnswered;
    isAnswered.reserve(m_search.catalogue.sockets().size());
    for (int socket = 0; socket < std::ssize(m_search.catalogue.sockets()); ++socket) {
        isAnswered.push_back(
            std::ranges::any_of(way.passages(socket).all(), [&](const Passage& passage) {
                return std::ranges::any_of(
                    neighbour.answers(passage.socket).all(), [&](const Answer& answer) {
                        return way.allows(passage.socket, answer.port->socket);
                    });
            }));
    }
    Support support;
    support.reserve(m_search.catalogue.shapes().size());
    for (const Shape& shape : m_search.catalogue.shapes()) {
        PortMask ports = 0;
        for (const Port& port : shape.ports) {
            ports |= isAnswered[port.socket] ? port.bit : 0;
        }
        support.push_back(ports);
    }
    known = &*m_distinctSupports.insert(std::move(support)).first;
    return *known;
}

Pool& Narrowing::serving(Pool& pool, std::vector<const Support*>& edges) {
    // Addresses only put equal questions in one form: the answer does not depend on their order.
    std::ranges::sort(edges);
    Pool*& known = m_serving[&pool][edges];
    if (known == nullptr) {
        known = &m_search.pools.narrowed(pool, [&](const Shape& shape) {
            return canServe(shape, shape.live, shape.required, edges);
        });
    }
    return *known;
}

} // namespace dungeon
