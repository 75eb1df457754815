#include "solve/graph/casting.h"
#include "solve/graph/narrowing.h"
#include "solve/graph/placer.h"
#include "solve/methods.h"

#include "tune.h"

namespace dungeon {
namespace {

/// Places a graph piece by piece. When a piece fails it repairs: it takes back a light piece that
/// was in the way, or else an ancestor, the farther up the more often the piece has failed.
class Graph final : public Method {
public:
    explicit Graph(Search& search)
        : m_search(search), m_method(*search.recipe.graph()), m_roller(search), m_narrowing(search),
          m_placer(search, m_topology, m_pieces) {}

    bool run(Trace* trace) override;

private:
    bool prepare();
    bool placeAll(std::int64_t deadline);
    int culpritFor(int piece);
    bool isAncestor(int candidate, int piece) const;
    void takeBack(int piece);
    void outline();
    std::string nameOf(int vertex) const;
    void noteImpasse(int piece);

    Search& m_search;
    const GraphMethod& m_method;
    TopologyRoller m_roller;
    Narrowing m_narrowing;
    Topology m_topology;
    Pieces m_pieces;
    Placer m_placer;
    bool m_isReusable = false; ///< Whether the topology and its pieces serve every attempt.
    std::vector<char> m_isPlaced;
    std::vector<unsigned> m_failures;
    int m_next = 0; ///< Every piece before this one is placed.
    std::vector<int> m_doomed;
};

bool Graph::run(Trace* trace) {
    constexpr std::int64_t baseSteps = 4'000'000;
    constexpr std::int64_t stepsPerNode = 20'000;
    const int nodes = static_cast<int>(m_method.nodes.size());
    int rooms = nodes;
    for (const Edge& edge : m_method.edges) {
        const int chain = edge.chain ? edge.chain->min : 0;
        rooms += chain + (m_method.corridors.empty() ? 0 : chain + 1);
    }
    m_search.layout.begin(rooms, trace);
    m_search.budget = baseSteps + stepsPerNode * nodes;
    for (unsigned attempt = 1; !m_search.isSpent(); ++attempt) {
        m_search.layout.clear();
        m_search.outline = {};
        const std::int64_t steps = attemptLength(attempt) * TUNE(GATT, 1000) * rooms;
        if (prepare() && placeAll(std::min(m_search.steps + steps, m_search.budget))) {
            outline();
            return m_search.finish();
        }
    }
    return false;
}

bool Graph::prepare() {
    if (m_isReusable) {
        return true;
    }
    const Ledger& ledger = m_search.layout.ledger();
    m_roller.roll(m_topology);
    int starved = m_narrowing.narrow(m_topology);
    int unpaid = noIndex;
    if (starved == noIndex && !ledger.demands().empty()) {
        unpaid = castDemands(m_search, m_topology);
        starved = unpaid == noIndex ? m_narrowing.narrow(m_topology) : noIndex;
    }
    if (starved != noIndex || unpaid != noIndex) {
        constexpr int stepsPerVertex = 200; // So that a roll that can never work is soon given up.
        m_search.steps += stepsPerVertex * std::ssize(m_topology.vertices);
        if (m_search.wantsImpasse()) {
            m_search.reportImpasse(
                starved != noIndex
                    ? Impasse{"no room has the doors for " + nameOf(starved), "its edges, its neighbours' doors and the limits rule them all out", {}, m_topology.vertices[starved].node}
                    : Impasse{"no place was found for " + ledger.accounts()[unpaid].label, "too few nodes may use it and have the doors for it"});
        }
        return false;
    }
    if (!m_roller.isFixed() || m_pieces.list.empty()) {
        m_pieces = cutIntoPieces(m_topology);
    }
    m_isReusable = m_roller.isFixed() && ledger.demands().empty();
    return true;
}

bool Graph::placeAll(std::int64_t deadline) {
    const int count = static_cast<int>(m_pieces.list.size());
    m_placer.begin();
    m_isPlaced.assign(count, 0);
    m_failures.assign(count, 0);
    for (m_next = 0; m_next < count;) {
        const int piece = m_next;
        if (m_placer.place(m_pieces.list[piece], static_cast<int>(std::bit_width(m_failures[piece])))) {
            m_isPlaced[piece] = 1;
            m_next = static_cast<int>(std::find(m_isPlaced.begin() + piece, m_isPlaced.end(), 0) - m_isPlaced.begin());
            continue;
        }
        noteImpasse(piece);
        if (m_search.steps >= deadline || m_search.isCancelled()) {
            return false;
        }
        ++m_failures[piece];
        if (const int culprit = culpritFor(piece); culprit != noIndex) {
            takeBack(culprit);
        }
    }
    return true;
}

bool Graph::isAncestor(int candidate, int piece) const {
    while (piece > candidate) {
        piece = m_pieces.list[piece].parent;
    }
    return piece == candidate;
}

int Graph::culpritFor(int piece) {
    const std::vector<Piece>& list = m_pieces.list;
    const int rung = std::countr_zero(m_failures[piece]);
    const std::vector<int>& obstacles = m_placer.obstacles();
    if (rung < TUNE(BLK, 1) && !obstacles.empty()) {
        int lightest = noIndex;
        for (int sample = 0; sample < TUNE(BSAMP, 4); ++sample) {
            const int other = m_pieces.ofVertex[m_search.random.pick(obstacles)];
            if (m_isPlaced[other] != 0 && (lightest == noIndex || list[other].weight < list[lightest].weight) &&
                !isAncestor(other, piece)) {
                lightest = other;
            }
        }
        if (lightest != noIndex && (list[piece].leadsToLoop || !list[lightest].leadsToLoop) &&
            list[lightest].weight <= TUNE(LIGHT, 2) * list[piece].weight + TUNE(LIGHT0, 4)) {
            return lightest;
        }
    }
    int culprit = list[piece].parent;
    for (int level = TUNE(BLK, 1); level < rung && culprit != noIndex && list[culprit].parent != noIndex; ++level) {
        culprit = list[culprit].parent;
    }
    return culprit;
}

void Graph::takeBack(int piece) {
    m_doomed.assign(1, piece);
    m_isPlaced[piece] = 0;
    for (std::size_t next = 0; next < m_doomed.size(); ++next) {
        for (const int dependent : m_pieces.list[m_doomed[next]].dependents) {
            if (m_isPlaced[dependent] != 0) {
                m_isPlaced[dependent] = 0;
                m_doomed.push_back(dependent);
            }
        }
    }
    std::ranges::sort(m_doomed, std::greater{});
    for (const int doomed : m_doomed) {
        m_placer.takeBack(m_pieces.list[doomed]);
    }
    m_next = std::min(m_next, piece);
}

void Graph::outline() {
    Outline& outline = m_search.outline;
    Layout& layout = m_search.layout;
    outline.start = m_placer.roomOf(0);
    for (int arc = 0; arc < std::ssize(m_topology.arcs); ++arc) {
        if (!m_topology.arcs[arc].isLocked) {
            continue;
        }
        const std::string& name = m_method.edges[m_topology.arcs[arc].edge].lock;
        const auto lock = static_cast<int>(std::ranges::find(outline.keys, name, &Outline::KeyPlace::name) - outline.keys.begin());
        if (lock == std::ssize(outline.keys)) {
            outline.keys.push_back({name});
        }
        const int room = m_placer.roomOf(m_topology.from(arc));
        layout.lock(room, std::ranges::find(layout[room].links, arc / 2, &Link::edge)->room, arc / 2, lock);
    }
    if (outline.keys.empty() && m_method.goal.empty()) {
        return;
    }
    for (int vertex = 0; vertex < std::ssize(m_topology.vertices); ++vertex) {
        if (const int index = m_topology.vertices[vertex].node; index != noIndex) {
            const Node& node = m_method.nodes[index];
            outline.goal = node.id == m_method.goal ? m_placer.roomOf(vertex) : outline.goal;
            for (Outline::KeyPlace& key : outline.keys) {
                key.room = std::ranges::count(node.keys, key.name) > 0 ? m_placer.roomOf(vertex) : key.room;
            }
        }
    }
}

std::string Graph::nameOf(int vertex) const {
    const Topology::Vertex& place = m_topology.vertices[vertex];
    if (place.node != noIndex) {
        return "node " + m_method.nodes[place.node].id;
    }
    const Edge& edge = m_method.edges[place.edge];
    return "the chain from " + edge.from + " to " + edge.to;
}

void Graph::noteImpasse(int index) {
    if (!m_search.wantsImpasse()) {
        return;
    }
    const Piece& piece = m_pieces.list[index];
    const int first = piece.vertices.front();
    Impasse impasse{"no room fits for " + nameOf(first), m_search.describeLastRejection(), {}, m_topology.vertices[first].node};
    if (!m_pieces.arrivals[first].empty()) {
        const int anchor = m_topology.from(m_pieces.arrivals[first].front());
        impasse.at = m_search.layout[m_placer.roomOf(anchor)].box();
        if (piece.isEar) {
            const int far = m_topology.from(m_pieces.arrivals[piece.vertices.back()][1]);
            impasse.cause = "the loop from " + nameOf(anchor) + " through " + nameOf(first) + " to " + nameOf(far) + " would not close";
        } else {
            impasse.cause += " beside " + nameOf(anchor);
        }
    }
    m_search.outline.start = m_placer.roomOf(0);
    m_search.reportImpasse(std::move(impasse));
}

} // namespace

std::unique_ptr<Method> makeGraphMethod(Search& search) {
    return std::make_unique<Graph>(search);
}

} // namespace dungeon
