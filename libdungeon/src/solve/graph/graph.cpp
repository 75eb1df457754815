#include "solve/graph/graph.h"

#include "solve/graph/agenda.h"
#include "solve/graph/casting.h"
#include "solve/graph/narrowing.h"
#include "solve/graph/placer.h"

#include <utility>

namespace dungeon {
namespace {

/// Places a graph piece by piece. When a piece fails it repairs: it takes back a light piece that
/// was in the way, or else an ancestor, the farther up the more often pieces have failed below it.
class Graph final : public Method {
public:
    explicit Graph(Search& search)
        : m_search(search), m_method(*search.recipe.graph()), m_roller(search), m_narrowing(search),
          m_placer(search, m_topology, m_pieces), m_agenda(m_pieces) {}

    bool run(Trace* trace) override;

private:
    bool prepare();
    void orderPieces(int hardest);
    bool placeAll(std::int64_t deadline);
    void repair(int piece);
    bool isAncestor(int candidate, int piece) const;
    int obstacleTo(int piece);
    void outline();
    std::string nameOf(int vertex) const;
    void noteImpasse(int index);

    Search& m_search;
    const GraphMethod& m_method;
    TopologyRoller m_roller;
    Narrowing m_narrowing;
    Topology m_topology;
    Pieces m_pieces;
    Placer m_placer;
    Agenda m_agenda;
    int m_firstVertex = noIndex; ///< What the pieces were cut from.
    bool m_isReusable = false;   ///< Whether the topology serves every attempt.
};

bool Graph::run(Trace* trace) {
    constexpr std::int64_t baseSteps = 4'000'000;
    constexpr std::int64_t stepsPerNode = 20'000;
    constexpr std::int64_t stepsPerRoomInAttempt = 300;
    const int nodes = static_cast<int>(m_method.nodes.size());
    int rooms = nodes;
    for (const Edge& edge : m_method.edges) {
        const int chain = edge.chain ? edge.chain->min : 0;
        rooms += chain + (m_method.corridors.empty() ? 0 : chain + 1);
    }
    m_search.layout.begin(rooms, trace);
    m_search.allow(baseSteps + stepsPerNode * nodes);
    int hardest = noIndex;
    for (unsigned attempt = 1; !m_search.isSpent(); ++attempt) {
        m_search.layout.clear();
        m_search.outline = {};
        const std::int64_t steps = attemptLength(attempt) * stepsPerRoomInAttempt * rooms;
        if (!prepare()) {
            continue;
        }
        orderPieces(std::exchange(hardest, noIndex));
        if (placeAll(std::min(m_search.steps + steps, m_search.budget))) {
            outline();
            if (m_search.finish()) {
                return true;
            }
        } else if (m_roller.isFixed()) {
            hardest = m_pieces.list[m_agenda.mostFailed()].vertices.front();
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
                    ? Impasse{"no room has the doors for " + nameOf(starved),
                              "its edges, its neighbours' doors and the limits rule them all out",
                              {},
                              m_topology.vertices[starved].node}
                    : Impasse{"no place was found for " + ledger.accounts()[unpaid].label,
                              "too few nodes may use it and have the doors for it"});
        }
        return false;
    }
    m_isReusable = m_roller.isFixed() && ledger.demands().empty();
    return true;
}

/// A fresh attempt begins where the last one failed most, so that the hardest part has open space.
void Graph::orderPieces(int hardest) {
    if (!m_roller.isFixed() || m_pieces.list.empty() || hardest != m_firstVertex) {
        m_pieces = cutIntoPieces(m_topology, hardest);
        m_firstVertex = hardest;
    }
}

bool Graph::placeAll(std::int64_t deadline) {
    m_placer.begin();
    m_agenda.begin();
    for (int piece = m_agenda.next(); piece != noIndex; piece = m_agenda.next()) {
        const int effort = std::bit_width(m_agenda.crowding(piece));
        if (m_placer.place(m_pieces.list[piece], effort)) {
            m_agenda.markPlaced(piece);
            continue;
        }
        noteImpasse(piece);
        if (m_search.steps >= deadline || m_search.isCancelled()) {
            return false;
        }
        m_agenda.markFailed(piece);
        repair(piece);
    }
    return true;
}

bool Graph::isAncestor(int candidate, int piece) const {
    while (piece > candidate) {
        piece = m_pieces.list[piece].parent;
    }
    return piece == candidate;
}

/// A piece that was in the way, and is light enough to take back: the heavier, the more often this
/// one has failed.
int Graph::obstacleTo(int piece) {
    constexpr int samples = 3;
    constexpr int loopFactor = 3;
    constexpr int alwaysLight = 4;
    const std::vector<Piece>& list = m_pieces.list;
    const std::vector<int>& obstacles = m_placer.obstacles();
    int lightest = noIndex;
    for (int sample = 0; sample < samples && !obstacles.empty(); ++sample) {
        const int other = m_pieces.ofVertex[m_search.random.pick(obstacles)];
        if (m_agenda.isPlaced(other) &&
            (lightest == noIndex || list[other].weight < list[lightest].weight) &&
            !isAncestor(other, piece)) {
            lightest = other;
        }
    }
    const auto cost = [&](int index) {
        return std::int64_t{list[index].weight} * (list[index].leadsToLoop ? loopFactor : 1);
    };
    const int rung = std::bit_width(m_agenda.failures(piece)) / 3;
    const std::int64_t heaviest = (cost(piece) + alwaysLight) << rung;
    return lightest != noIndex && cost(lightest) <= heaviest ? lightest : noIndex;
}

/// Every second failure below a piece goes on to its parent.
void Graph::repair(int piece) {
    const std::vector<Piece>& list = m_pieces.list;
    int culprit = piece;
    while (list[culprit].parent != noIndex && m_agenda.strain(list[culprit].parent) % 2 == 0) {
        culprit = list[culprit].parent;
    }
    if (const int obstacle = culprit == piece ? obstacleTo(piece) : noIndex; obstacle != noIndex) {
        culprit = obstacle;
    } else {
        culprit = culprit == piece ? list[piece].parent : culprit;
        if (culprit == noIndex) {
            return;
        }
        m_agenda.hurry(piece, culprit);
    }
    m_agenda.markCrowding(culprit);
    for (const int withdrawn : m_agenda.withdraw(culprit)) {
        m_placer.takeBack(list[withdrawn]);
    }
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
        const auto lock = static_cast<int>(
            std::ranges::find(outline.keys, name, &Outline::KeyPlace::name) - outline.keys.begin());
        if (lock == std::ssize(outline.keys)) {
            outline.keys.push_back({name});
        }
        const int room = m_placer.roomOf(m_topology.from(arc));
        layout.lock(room, std::ranges::find(layout[room].links, arc / 2, &Link::edge)->room,
                    arc / 2, lock);
    }
    if (outline.keys.empty() && m_method.goal.empty()) {
        return;
    }
    for (int vertex = 0; vertex < std::ssize(m_topology.vertices); ++vertex) {
        if (const int index = m_topology.vertices[vertex].node; index != noIndex) {
            const Node& node = m_method.nodes[index];
            outline.goal = node.id == m_method.goal ? m_placer.roomOf(vertex) : outline.goal;
            for (Outline::KeyPlace& key : outline.keys) {
                key.room = std::ranges::count(node.keys, key.name) > 0 ? m_placer.roomOf(vertex)
                                                                       : key.room;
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
    Impasse impasse{"no room fits for " + nameOf(first),
                    m_search.describeLastRejection(),
                    {},
                    m_topology.vertices[first].node};
    if (!m_pieces.arrivals[first].empty()) {
        const int anchor =
            m_topology.from(piece.ends ? piece.ends->front() : m_pieces.arrivals[first].front());
        impasse.at = m_search.layout[m_placer.roomOf(anchor)].box();
        if (piece.ends) {
            const int far = m_topology.from(piece.ends->back());
            impasse.cause = "the loop from " + nameOf(anchor) + " through " + nameOf(first) +
                            " to " + nameOf(far) + " would not close";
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
