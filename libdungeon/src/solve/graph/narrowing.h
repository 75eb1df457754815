#pragma once

#include "solve/graph/topology.h"

#include <set>

namespace dungeon {

/// Whether the spare ports of a shape are enough for edges with these supports, and those edges
/// enough for its required doors.
bool canServe(const Shape& shape, PortMask spare, PortMask required,
              std::span<const Support* const> edges);

/// Leaves each vertex only the rooms that have doors for all its edges, given the rooms that its
/// neighbours are left. Answers are remembered, as most vertices ask the same.
class Narrowing {
public:
    explicit Narrowing(Search& search) : m_search(search) {}

    /// Also sets each arc's way and support. Gives a vertex that is left no room, or none.
    int narrow(Topology& topology);

private:
    const Way& wayOf(const Topology::Arc& arc);
    const Support& supportOf(const Way& way, Pool& neighbour);
    Pool& serving(Pool& pool, std::vector<const Support*>& edges);

    Search& m_search;
    std::map<std::tuple<Flow, std::string_view, Pool*>, Way> m_ways;
    std::set<Support> m_distinctSupports;
    std::map<std::pair<const Way*, Pool*>, const Support*> m_supports;
    std::map<Pool*, std::map<std::vector<const Support*>, Pool*>> m_serving;
};

} // namespace dungeon
