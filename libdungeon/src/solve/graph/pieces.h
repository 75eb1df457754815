#pragma once

#include "solve/graph/topology.h"

namespace dungeon {

/// Vertices that are placed together: one that hangs from another, or an ear between two.
struct Piece {
    std::vector<int> vertices;
    /// Set for an ear: the arcs that leave the two vertices which it hangs between.
    std::optional<std::array<int, 2>> ends;
    /// For each of an ear's vertices but the last: the end that it extends, and the arc onward.
    std::vector<std::pair<int, int>> extensions;
    int parent = noIndex;        ///< The latest piece that it is joined to.
    std::vector<int> dependents; ///< The later pieces that are joined to it.
    int weight = 0;              ///< Its vertices, and all that go with it when it is taken back.
    bool leadsToLoop = false;
};

/// The order in which a graph is placed. Loops are the hardest part, so those in reach come first,
/// shortest ear first; the rest follows breadth first, the heavier side before the lighter.
struct Pieces {
    std::vector<Piece> list;
    std::vector<int> ofVertex;
    /// For each vertex, the arcs to it from those placed before. The first is the one that it is
    /// reached by, and the second, at the end of an ear, the one that closes it.
    std::vector<std::vector<int>> arrivals;
    /// For each vertex, the later ears of which it is the second end to be placed.
    std::vector<std::vector<int>> earsToCome;
};

/// It begins with the pins; or else with vertex `first`; or, given none, in the middle.
Pieces cutIntoPieces(const Topology& topology, int first = noIndex);

} // namespace dungeon
