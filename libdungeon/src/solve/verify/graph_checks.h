#pragma once

#include "solve/verify/inspection.h"

namespace dungeon {

/// Checks that a floor is a `graph` recipe's graph.
class GraphChecks {
public:
    explicit GraphChecks(const GraphMethod& graph);

    bool operator()(Inspection& inspection);

private:
    bool checkNodes(Inspection& inspection);
    bool checkEdge(Inspection& inspection, int index);
    bool follows(const Inspection& inspection, int index, int end);
    void checkKeys(Inspection& inspection) const;

    const GraphMethod& m_graph;
    std::vector<std::array<int, 2>> m_edgeNodes;
    std::vector<int>
        m_edgeOrder; ///< Choosy edges first, so that a plain one cannot take their doorway.
    int m_goal;
    std::vector<int> m_roomOfNode;
    std::vector<char> m_isClaimed; ///< For each connection.
    std::vector<int> m_route;
};

} // namespace dungeon
