#include "support/floor_judge.h"

namespace support {
namespace {

using namespace dungeon;

/// A doorway as it is walked, out of the room on its `side`.
struct Stride {
    int connection = 0;
    int side = 0;
};

/// Follows each edge through the floor, and crosses off the rooms and doorways that it takes.
class GraphWalk {
public:
    GraphWalk(FloorJudge& judge, const GraphMethod& graph)
        : m_judge(judge), m_floor(judge.floor), m_graph(graph),
          m_walked(judge.floor.connections.size()) {}

    void run() {
        findNodes();
        // The choosiest first, so that an edge never takes the doorway that a parallel one needs.
        for (const bool typed : {true, false}) {
            for (int edge = 0; edge < std::ssize(m_graph.edges); ++edge) {
                if (m_graph.edges[edge].type.empty() != typed) {
                    followEdge(edge);
                }
            }
        }
        m_judge.require(std::ranges::count(m_walked, false) == 0, "a doorway is part of no edge");
        m_judge.require(m_graph.goal.empty() || roomOf(m_graph.goal) == m_floor.goal,
                        "the goal is not the goal node");
    }

private:
    int roomOf(const std::string& node) const {
        return m_rooms.contains(node) ? m_rooms.at(node) : noIndex;
    }

    void findNodes() {
        m_judge.require(m_floor.rooms[0].node == 0, "the first room is not the first node");
        for (int room = 0; room < std::ssize(m_floor.rooms); ++room) {
            if (m_floor.rooms[room].node == noIndex) {
                continue;
            }
            const Node& node = m_graph.nodes[m_floor.rooms[room].node];
            m_judge.require(m_rooms.emplace(node.id, room).second, "a node has two rooms");
            m_judge.require(m_judge.allows(node.use, room) && !m_floor.rooms[room].isCorridor,
                            "a room is not one that its node may use");
        }
        for (const Key& key : m_floor.keys) {
            for (const Node& node : m_graph.nodes) {
                m_judge.require(std::ranges::count(node.keys, key.name) == 0 ||
                                    roomOf(node.id) == noIndex || roomOf(node.id) == key.room,
                                "a key is not at its node");
            }
        }
    }

    bool isOptional(const std::string& id) const {
        return std::ranges::find(m_graph.nodes, id, &Node::id)->chance < 1;
    }

    void followEdge(int index) {
        const Edge& edge = m_graph.edges[index];
        const int from = roomOf(edge.from);
        const int to = roomOf(edge.to);
        if (from == noIndex || to == noIndex) {
            m_judge.require((from == noIndex || isOptional(edge.to)) &&
                                (to == noIndex || edge.oneWay || isOptional(edge.from)),
                            "a node is missing");
            return;
        }
        for (const Stride first : stridesFrom(from)) {
            const std::vector<Stride> way = wayFrom(first, index);
            if (roomAfter(way.back()) == to && roomsSuit(way, edge) && doorsSuit(way, edge)) {
                for (const Stride stride : way) {
                    m_walked[stride.connection] = true;
                }
                return;
            }
        }
        m_judge.require(false, "no way fits the edge from " + edge.from + " to " + edge.to);
    }

    std::vector<Stride> stridesFrom(int room) const {
        std::vector<Stride> strides;
        for (int index = 0; index < std::ssize(m_floor.connections); ++index) {
            for (const int side : {0, 1}) {
                if (!m_walked[index] && m_floor.connections[index].rooms[side] == room) {
                    strides.push_back({index, side});
                }
            }
        }
        return strides;
    }

    int roomAfter(Stride stride) const {
        return m_floor.connections[stride.connection].rooms[1 - stride.side];
    }

    std::vector<Stride> wayFrom(Stride first, int edge) const {
        std::vector<Stride> way{first};
        while (m_floor.rooms[roomAfter(way.back())].node == noIndex &&
               m_floor.rooms[roomAfter(way.back())].edge == edge) {
            const std::vector<Stride> onward = stridesFrom(roomAfter(way.back()));
            if (onward.size() != 2) {
                break;
            }
            way.push_back(onward[onward[0].connection == way.back().connection ? 1 : 0]);
        }
        return way;
    }

    /// With corridors, every second room of the way is one.
    bool roomsSuit(const std::vector<Stride>& way, const Edge& edge) const {
        const bool corridors = !m_graph.corridors.empty();
        int chained = 0;
        for (std::size_t index = 0; index + 1 < way.size(); ++index) {
            const int room = roomAfter(way[index]);
            const bool corridor = corridors && index % 2 == 0;
            if (m_floor.rooms[room].isCorridor != corridor ||
                !m_judge.allows(corridor ? m_graph.corridors : edge.use, room)) {
                return false;
            }
            chained += corridor ? 0 : 1;
        }
        return (!corridors || way.size() % 2 == 0) &&
               edge.chain.value_or(Count{0, 0}).contains(chained);
    }

    bool doorsSuit(const std::vector<Stride>& way, const Edge& edge) const {
        bool oneWay = false;
        for (const Stride& stride : way) {
            const Connection& connection = m_floor.connections[stride.connection];
            const Door& near = m_judge.plain.doorOf(connection, stride.side);
            const Door& far = m_judge.plain.doorOf(connection, 1 - stride.side);
            const std::string lock =
                connection.lock == noIndex ? "" : m_floor.keys[connection.lock].name;
            if (near.flow == Flow::In || lock != (&stride == way.data() ? edge.lock : "") ||
                (!edge.type.empty() && near.type != edge.type && far.type != edge.type)) {
                return false;
            }
            oneWay = oneWay || near.flow == Flow::Out;
        }
        return oneWay == edge.oneWay;
    }

    FloorJudge& m_judge;
    const Floor& m_floor;
    const GraphMethod& m_graph;
    std::map<std::string, int> m_rooms;
    std::vector<bool> m_walked;
};

} // namespace

void judgeGraph(FloorJudge& judge, const GraphMethod& graph) {
    GraphWalk(judge, graph).run();
}

} // namespace support
