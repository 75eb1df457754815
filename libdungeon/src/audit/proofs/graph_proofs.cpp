#include "audit/proofs/counting.h"
#include "audit/proofs/graph_sockets.h"
#include "audit/proofs/straight_line.h"

#include <dungeon/maxima.h>

#include <set>
#include <utility>

namespace dungeon {
namespace {

/// Only the nodes and edges that are on every floor are asked to be served.
class GraphProver {
public:
    explicit GraphProver(const Survey& survey)
        : m_survey(survey), m_outline(*survey.recipe().graph()), m_sockets(survey, m_outline),
          m_ends(m_outline.nodeCount()) {
        for (int node = 0; node < m_outline.nodeCount(); ++node) {
            m_viable.push_back(m_sockets.roomsOf(node));
            if (m_outline.isCertain(node)) {
                m_nodes.push_back(node);
                m_ends[node] = m_outline.endsAt(node);
                std::erase_if(m_ends[node],
                              [&](End end) { return !m_outline.isCertainEdge(end.edge); });
            }
        }
    }

    Proof eachNodeAlone() {
        for (const int node : m_nodes) {
            const std::vector accepted(m_ends[node].size(), m_sockets.everySocket());
            if (m_sockets.rooms(m_sockets.choicesOf(node, accepted).rooms).empty()) {
                if (const std::string why = whyNoRoomServes(node); !why.empty()) {
                    return blame(node, why);
                }
            }
        }
        return std::nullopt;
    }

    Proof eachEdgeAlone() {
        for (int edge = 0; edge < m_outline.edgeCount(); ++edge) {
            const int from = m_outline.nodeAt({edge, 0});
            const int to = m_outline.nodeAt({edge, 1});
            const int reached =
                m_sockets.across({edge, 0}, m_sockets.socketsOf(m_sockets.roomsOf(from)));
            if (m_outline.isCertainEdge(edge) &&
                m_sockets.isEmpty(
                    m_sockets.shared(reached, m_sockets.socketsOf(m_sockets.roomsOf(to))))) {
                return naming(impossible("", whyNoDoorsServe(edge)), {from, to}, {edge});
            }
        }
        return std::nullopt;
    }

    /// Narrows each node's doors by its neighbours' until nothing changes.
    Proof allTogether() {
        std::vector<std::array<int, 2>> accepted(
            m_outline.edgeCount(), {m_sockets.everySocket(), m_sockets.everySocket()});
        std::set<int> pending(m_nodes.begin(), m_nodes.end());
        std::vector<int> asked;
        while (!pending.empty()) {
            const int node = pending.extract(pending.begin()).value();
            asked.clear();
            for (const End end : m_ends[node]) {
                asked.push_back(accepted[end.edge][end.side]);
            }
            const GraphSockets::Choices& choices = m_sockets.choicesOf(node, asked);
            if (m_sockets.rooms(choices.rooms).empty()) {
                return blame(node,
                             words("has ", counted(std::ssize(asked), "edge"), ", but ",
                                   itsRooms(node, "has no", "has a"),
                                   " set of doors that its neighbours can all join. Draw a room "
                                   "with doors that face them, or allow turning."));
            }
            m_viable[node] = choices.rooms;
            for (std::size_t index = 0; index < asked.size(); ++index) {
                const End end = m_ends[node][index];
                const int reached = m_sockets.across(end, choices.offered[index]);
                if (std::exchange(accepted[end.edge][1 - end.side], reached) != reached) {
                    pending.insert(m_outline.nodeBeyond(end));
                }
            }
        }
        return std::nullopt;
    }

    /// The edges of the loops that every floor has.
    std::vector<int> certainLoops() const {
        std::vector<int> edges;
        for (int edge = 0; edge < m_outline.edgeCount(); ++edge) {
            if (m_outline.isCertainEdge(edge)) {
                edges.push_back(edge);
            }
        }
        return m_outline.withoutTrees(edges);
    }

    std::vector<Places> places() const {
        std::map<int, Places> byRooms;
        const auto add = [&](int rooms, Count count, bool isCertain) {
            Places& places = byRooms[rooms];
            places.least += isCertain ? count.min : 0;
            places.most += std::min(count.max, maxima::chainRooms + 1);
        };
        for (int node = 0; node < m_outline.nodeCount(); ++node) {
            add(m_viable[node], {1, 1}, m_outline.isCertain(node));
        }
        for (int edge = 0; edge < m_outline.edgeCount(); ++edge) {
            const Count chain = m_outline.graph().edges[edge].chain.value_or(Count{0, 0});
            if (chain.max > 0) {
                add(m_sockets.chainRoomsOf(edge), chain, m_outline.isCertainEdge(edge));
            }
            if (!m_survey.sets().corridors.empty()) {
                add(m_sockets.corridors(),
                    {chain.min + 1, std::min(chain.max, maxima::chainRooms) + 1},
                    m_outline.isCertainEdge(edge));
            }
        }
        std::vector<Places> floor;
        floor.reserve(byRooms.size());
        for (const auto& [rooms, places] : byRooms) {
            floor.push_back({m_sockets.rooms(rooms), places.least, places.most});
        }
        return floor;
    }

private:
    using End = GraphOutline::End;

    Finding blame(int node, const std::string& what) const {
        std::vector<int> edges;
        for (const End end : m_ends[node]) {
            edges.push_back(end.edge);
        }
        return naming(impossible("", "node " + m_outline.nameOf(node) + " " + what), {node},
                      std::move(edges));
    }

    /// "hall has no", or "none of its rooms has a".
    std::string itsRooms(int node, std::string_view ofOne, std::string_view ofNone) const {
        const RoomSet& rooms = m_survey.sets().nodes[node];
        return rooms.size() == 1 ? words(m_survey.nameOf(rooms.front()), " ", ofOne)
                                 : words("none of its rooms ", ofNone);
    }

    /// Empty if the cause lies with its neighbours.
    std::string whyNoRoomServes(int node) const {
        const RoomSet& rooms = m_sockets.rooms(m_sockets.roomsOf(node));
        if (rooms.empty()) {
            return words("cannot be placed: ", itsRooms(node, "is not", "is"),
                         " within the recipe's bounds. Widen them, or give it another room.");
        }
        int most = 0;
        int mostWalkable = 0;
        auto fewestRequired = std::numeric_limits<std::ptrdiff_t>::max();
        for (const int index : rooms) {
            const SurveyedRoom& room = m_survey.room(index);
            std::map<int, int> byGroup;
            int all = 0;
            for (const DoorFacts& door : room.facts->doors) {
                all += door.doorways;
                mostWalkable = std::max(mostWalkable, byGroup[door.group] += door.doorways);
            }
            most = std::max(most, all);
            fewestRequired = std::min(fewestRequired,
                                      std::ranges::count_if(room.doors, &SurveyedDoor::required));
        }
        const auto edges = std::ssize(m_ends[node]);
        const std::string has = words("has ", counted(edges, "edge"), ", but ");
        if (most < edges || mostWalkable < edges) {
            const bool isCutOff = most >= edges;
            return words(has, itsRooms(node, "has only ", "has more than "),
                         counted(isCutOff ? mostWalkable : most, "door"),
                         isCutOff ? " that one can walk between" : "", ". Draw a room with ",
                         counted(edges, "door"), ", or remove an edge.");
        }
        if (fewestRequired > std::ssize(m_outline.endsAt(node))) {
            return words(has, itsRooms(node, "has ", "has fewer than "),
                         counted(fewestRequired, "required door"),
                         ". Add an edge, or let a door be walled up.");
        }
        return {};
    }

    /// A few of the doors that the node's rooms have.
    std::string doorsOf(int rooms) {
        const GraphSockets::Sockets& sockets = m_sockets.sockets(m_sockets.socketsOf(rooms));
        std::vector<std::string> kinds;
        for (int kind = 0; kind < std::ssize(m_survey.kinds()); ++kind) {
            std::vector<std::string> sides;
            for (const Facing facing : allFacings) {
                if (sockets[Survey::socket(kind, facing)] != 0) {
                    sides.emplace_back(nameOf(facing));
                }
            }
            if (!sides.empty()) {
                kinds.push_back(
                    words(sides.size() == allFacings.size() ? "every way" : listOf(sides), " (",
                          describe(m_survey.kinds()[kind]), ")"));
            }
        }
        return kinds.empty() ? "nowhere" : listOf(kinds);
    }

    std::string whyNoDoorsServe(int number) {
        const Edge& edge = m_outline.graph().edges[number];
        const bool corridors = !m_survey.sets().corridors.empty();
        std::string needed = corridors ? "corridor" : "pair of doors";
        if (edge.chain && edge.chain->max > 0) {
            needed = words("chain of ", *edge.chain, " rooms");
        }
        const auto opens = [&](int side) {
            const int node = m_outline.nodeAt({number, side});
            return words(m_outline.nameOf(node), " opens ", doorsOf(m_sockets.roomsOf(node)));
        };
        return words("no ", needed, " makes the ", edge.oneWay ? "one-way " : "", "edge from ",
                     m_outline.edgeName(number),
                     edge.type.empty() ? "" : " with the type " + edge.type, ": ", opens(0), "; ",
                     opens(1),
                     corridors ? "; corridors open " + doorsOf(m_sockets.corridors()) : "",
                     corridors ? ". Draw a corridor whose doors match both"
                               : ". Give them doors that match and face each other",
                     edge.oneWay ? ", with a one-way exit that meets a one-way entrance." : ".");
    }

    const Survey& m_survey;
    GraphOutline m_outline;
    GraphSockets m_sockets;
    std::vector<int> m_nodes;
    std::vector<std::vector<End>> m_ends;
    std::vector<int> m_viable; ///< For each node, the number of the set of rooms left to it.
};

} // namespace

Proof disproveGraph(const Survey& survey) {
    GraphProver prover(survey);
    if (Proof proof = firstProof([&] { return prover.eachNodeAlone(); },
                                 [&] { return prover.eachEdgeAlone(); },
                                 [&] { return prover.allTogether(); })) {
        return proof;
    }
    const std::vector<Places> floor = prover.places();
    const auto asALine = [&] {
        const std::vector<int> loops = prover.certainLoops();
        const Proof proof = disproveStraightLine(survey, floor, loops.empty() ? "" : "edges");
        return proof ? naming(*proof, {}, loops) : proof;
    };
    return firstProof([&] { return disproveQuotas(survey, floor); },
                      [&] { return disproveBounds(survey, floor); }, asALine,
                      [&] { return disproveMarkers(survey, floor); });
}

} // namespace dungeon
