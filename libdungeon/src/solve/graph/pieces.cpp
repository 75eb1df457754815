#include "solve/graph/pieces.h"

#include <queue>
#include <ranges>

namespace dungeon {
namespace {

/// What lies beyond each arc, seen from a depth-first tree in which all the roots are one vertex,
/// for a way from one pin to another has to be closed like a loop.
class DepthTree {
public:
    DepthTree(const Topology& topology, const std::vector<int>& roots)
        : m_topology(topology), m_entries(topology.vertices.size()) {
        for (const int root : roots) {
            m_entries[root].depth = 0;
        }
        for (const int root : roots) {
            explore(root);
        }
    }

    /// Whether the arc is the only way to what lies beyond it.
    bool isBridge(int arc) const {
        const auto isCut = [&](int to, int by) {
            return m_entries[to].arrival == by && m_entries[to].lowest == m_entries[to].depth;
        };
        return isCut(m_topology.arcs[arc].to, arc) || isCut(m_topology.from(arc), arc ^ 1);
    }
    int verticesBelow(int vertex) const { return m_entries[vertex].vertices; }
    int loopsBelow(int vertex) const { return m_entries[vertex].loops; }
    int arrival(int vertex) const { return m_entries[vertex].arrival; }

private:
    struct Entry {
        int depth = noIndex;
        int lowest = 0; ///< The least depth that it and those below it are joined to.
        int arrival = noIndex;
        int vertices = 1;
        int loops = 0;
        std::size_t nextArc = 0;
    };

    void explore(int vertex) {
        while (true) {
            Entry& entry = m_entries[vertex];
            const std::vector<int>& arcs = m_topology.vertices[vertex].arcs;
            if (entry.nextArc < arcs.size()) {
                const int arc = arcs[entry.nextArc++];
                Entry& next = m_entries[m_topology.arcs[arc].to];
                if (next.depth == noIndex) {
                    next = {entry.depth + 1, entry.depth + 1, arc};
                    vertex = m_topology.arcs[arc].to;
                } else if ((arc ^ 1) != entry.arrival && next.depth < entry.depth) {
                    entry.lowest = std::min(entry.lowest, next.depth);
                    ++entry.loops;
                }
            } else if (entry.arrival == noIndex) {
                return;
            } else {
                vertex = m_topology.from(entry.arrival);
                Entry& parent = m_entries[vertex];
                parent.lowest = std::min(parent.lowest, entry.lowest);
                parent.vertices += entry.vertices;
                parent.loops += entry.loops;
            }
        }
    }

    const Topology& m_topology;
    std::vector<Entry> m_entries;
};

/// The middle of the graph, where loops count for much: from there, every side has space to spread.
int middleOf(const Topology& topology) {
    const DepthTree tree(topology, {0});
    constexpr std::int64_t loopWeight = 1000;
    const auto weight = [&](int vertex) {
        return tree.verticesBelow(vertex) + loopWeight * tree.loopsBelow(vertex);
    };
    int middle = 0;
    for (int vertex = 1; vertex < std::ssize(topology.vertices); ++vertex) {
        if (tree.arrival(vertex) != noIndex && 2 * weight(vertex) > weight(0) &&
            weight(vertex) < weight(middle)) {
            middle = vertex;
        }
    }
    return middle;
}

std::vector<int> rootsOf(const Topology& topology, int first) {
    std::vector<int> roots;
    for (int vertex = 0; vertex < std::ssize(topology.vertices); ++vertex) {
        if (topology.vertices[vertex].pin != noIndex) {
            roots.push_back(vertex);
        }
    }
    std::ranges::sort(roots, {}, [&](int vertex) { return topology.vertices[vertex].pin; });
    if (roots.empty()) {
        roots.push_back(first != noIndex ? first : middleOf(topology));
    }
    return roots;
}

class Cutter {
public:
    Cutter(const Topology& topology, int first)
        : m_topology(topology), m_roots(rootsOf(topology, first)), m_tree(topology, m_roots),
          m_trails(topology.vertices.size()), m_depths(topology.vertices.size()),
          m_ranks(topology.vertices.size()) {
        m_pieces.ofVertex.assign(topology.vertices.size(), noIndex);
        m_pieces.arrivals.resize(topology.vertices.size());
        m_pieces.earsToCome.resize(topology.vertices.size());
    }

    Pieces cut() {
        for (const int root : m_roots) {
            m_pieces.list.emplace_back();
            addVertex(root, {});
        }
        while (takeShortestEar() || takeBridge()) {
        }
        for (Piece& piece : m_pieces.list | std::views::reverse) {
            piece.weight += static_cast<int>(piece.vertices.size());
            piece.leadsToLoop = piece.leadsToLoop || piece.ends;
            if (piece.parent != noIndex) {
                m_pieces.list[piece.parent].weight += piece.weight;
                m_pieces.list[piece.parent].leadsToLoop |= piece.leadsToLoop;
            }
        }
        return std::move(m_pieces);
    }

private:
    /// How a search for an ear came to a vertex.
    struct Trail {
        int search = noIndex;
        int firstArc = 0;
        int lastArc = 0;
        int length = 0;
    };

    bool isTaken(int vertex) const { return m_pieces.ofVertex[vertex] != noIndex; }

    void addVertex(int vertex, std::vector<int> arrivals) {
        const int index = static_cast<int>(m_pieces.list.size()) - 1;
        Piece& piece = m_pieces.list.back();
        piece.vertices.push_back(vertex);
        m_depths[vertex] = arrivals.empty() ? 0 : m_depths[m_topology.from(arrivals.front())] + 1;
        for (const int arc : m_topology.vertices[vertex].arcs) {
            const int other = m_topology.arcs[arc].to;
            const int earlier = m_pieces.ofVertex[other];
            if (earlier == noIndex) {
                offer(arc);
                continue;
            }
            if (std::ranges::find(arrivals, arc ^ 1) == arrivals.end()) {
                arrivals.push_back(arc ^ 1);
            }
            if (earlier != index) {
                m_pieces.list[earlier].dependents.push_back(index);
                piece.parent = std::max(piece.parent, earlier);
            }
        }
        m_ranks[vertex] = m_taken++;
        m_pieces.ofVertex[vertex] = index;
        m_pieces.arrivals[vertex] = std::move(arrivals);
    }

    void offer(int arc) {
        const int to = m_topology.arcs[arc].to;
        if (!m_tree.isBridge(arc)) {
            m_earArcs.push_back(arc);
        } else {
            m_bridges.emplace(-m_depths[m_topology.from(arc)], m_tree.verticesBelow(to), -arc);
        }
    }

    bool takeBridge() {
        if (m_bridges.empty()) {
            return false;
        }
        const int arc = -std::get<2>(m_bridges.top());
        m_bridges.pop();
        m_pieces.list.emplace_back();
        addVertex(m_topology.arcs[arc].to, {arc});
        return true;
    }

    /// Searches outward from all that is taken at once. Where two trails meet, they make an ear.
    bool takeShortestEar() {
        std::erase_if(m_earArcs, [&](int arc) { return isTaken(m_topology.arcs[arc].to); });
        const int search = m_searches++;
        std::vector<int> queue = m_earArcs;
        int shortest = unlimited;
        int meeting = noIndex;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int arc = queue[next];
            const int from = m_topology.from(arc);
            const int to = m_topology.arcs[arc].to;
            const Trail trail = isTaken(from) ? Trail{search, arc, arc, 1}
                                              : Trail{search, m_trails[from].firstArc, arc,
                                                      m_trails[from].length + 1};
            if (2 * (trail.length - 1) > shortest) {
                break;
            }
            if (m_trails[to].search != search) {
                m_trails[to] = trail;
                for (const int onward : m_topology.vertices[to].arcs) {
                    if (!isTaken(m_topology.arcs[onward].to) && !m_tree.isBridge(onward)) {
                        queue.push_back(onward);
                    }
                }
            } else if (m_trails[to].firstArc != trail.firstArc &&
                       m_trails[to].length + trail.length - 1 < shortest) {
                shortest = m_trails[to].length + trail.length - 1;
                meeting = arc;
            }
        }
        if (meeting != noIndex) {
            addEar(meeting);
        }
        return meeting != noIndex;
    }

    void addEar(int meeting) {
        std::vector<int> arcs{meeting};
        while (!isTaken(m_topology.from(arcs.back()))) {
            arcs.push_back(m_trails[m_topology.from(arcs.back())].lastArc);
        }
        std::ranges::reverse(arcs);
        while (!isTaken(m_topology.arcs[arcs.back()].to)) {
            arcs.push_back(m_trails[m_topology.arcs[arcs.back()].to].lastArc ^ 1);
        }
        const int first = m_topology.from(arcs.front());
        const int last = m_topology.arcs[arcs.back()].to;
        if (first != last) {
            m_pieces.earsToCome[m_ranks[first] > m_ranks[last] ? first : last].push_back(
                static_cast<int>(m_pieces.list.size()));
        }
        m_pieces.list.emplace_back().ends = {arcs.front(), arcs.back() ^ 1};
        // Vertex i of the ear lies between arcs i and i + 1. It closes in its middle, where both
        // ends are out in the open.
        const int count = static_cast<int>(arcs.size()) - 1;
        const auto vertexAt = [&](int index) { return m_topology.arcs[arcs[index]].to; };
        const int closing = count / 2;
        for (int low = 0, high = count - 1; low < closing || high > closing;) {
            if (closing - low > high - closing) {
                m_pieces.list.back().extensions.emplace_back(0, arcs[low + 1]);
                addVertex(vertexAt(low), {arcs[low]});
                ++low;
            } else {
                m_pieces.list.back().extensions.emplace_back(1, arcs[high] ^ 1);
                addVertex(vertexAt(high), {arcs[high + 1] ^ 1});
                --high;
            }
        }
        addVertex(vertexAt(closing), {arcs[closing], arcs[closing + 1] ^ 1});
    }

    const Topology& m_topology;
    std::vector<int> m_roots;
    DepthTree m_tree;
    Pieces m_pieces;
    std::vector<Trail> m_trails;
    std::vector<int> m_depths;
    std::vector<int> m_ranks; ///< The order in which vertices were taken.
    int m_taken = 0;
    int m_searches = 0;
    std::vector<int> m_earArcs;
    std::priority_queue<std::tuple<int, int, int>> m_bridges;
};

} // namespace

Pieces cutIntoPieces(const Topology& topology, int first) {
    return Cutter(topology, first).cut();
}

} // namespace dungeon
