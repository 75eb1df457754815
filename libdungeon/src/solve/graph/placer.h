#pragma once

#include "solve/graph/pieces.h"
#include "solve/search/ear_search.h"

namespace dungeon {

/// Gives the pieces of a graph their rooms, and takes them back. It never places a room that would
/// leave itself or another too few clear doors for the edges still to come.
class Placer final : private EarRules {
public:
    Placer(Search& search, const Topology& topology, const Pieces& pieces)
        : m_search(search), m_topology(topology), m_pieces(pieces), m_earSearch(search) {}

    /// The layout must be empty.
    void begin();

    /// All of the piece or none. `effort` grows with how often it has failed.
    bool place(const Piece& piece, int effort);
    void takeBack(const Piece& piece);

    int roomOf(int vertex) const { return m_states[vertex].room; }
    /// The vertices that stood in the way during the last `place`, with repeats.
    const std::vector<int>& obstacles() const { return m_obstacles; }

private:
    struct State {
        int room = noIndex;
        int waiting = 0; ///< Neighbours that are not placed.
        PortMask clear = 0;
        std::int64_t clearAsOf = -1; ///< `clear` holds while no room has been removed since.
        /// What it, and the corridors that come with it, are sure to add to accounts with a most.
        std::vector<std::pair<int, int>> reservations;
    };

    bool placeRoot(int vertex);
    bool placeHanging(int vertex, int weight);
    bool placeEar(const Piece& piece);
    int placeInEar(int step) override;
    void takeBackFromEar(int step, int room) override;

    void findExits(std::vector<Exit>& exits, int arc);
    void findClearExits(std::vector<Exit>& exits, int arc);
    PortMask clearPortsOf(int vertex);
    bool admits(int vertex);
    bool keepsEarsInReach(int vertex);
    bool keepsInReach(int vertex, const Piece& ear);
    bool joinOtherArrivals(int vertex);
    bool leavesDoorsForOthers(int vertex);
    bool canServeWaiting(int vertex, int placing, const Shape& shape, PortMask clear,
                         PortMask used);
    int commit(int vertex);
    void remove(int vertex);
    void reserve(int vertex, int times);
    void noteObstacle(int room);

    Search& m_search;
    const Topology& m_topology;
    const Pieces& m_pieces;
    EarSearch m_earSearch;
    std::vector<State> m_states;
    std::vector<int> m_vertexOfRoom; ///< For a corridor, the vertex that it came with.
    std::int64_t m_removals = 0;
    const Piece* m_piece = nullptr;
    Ear m_ear;
    std::vector<Exit> m_exits;
    std::vector<Exit> m_probe;
    std::vector<Exit> m_probeTargets;
    int m_effort = 0;
    std::vector<int> m_obstacles;
    std::vector<const Support*> m_waiting;
    std::vector<std::pair<int, PortMask>> m_blocked; ///< By the move that was last admitted.
    PortMask m_ownClear = 0;
};

} // namespace dungeon
