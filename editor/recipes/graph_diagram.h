#pragma once

#include <dungeon/recipe.h>

#include <QLineF>
#include <QPolygonF>
#include <QRectF>
#include <QString>

namespace dungeon::editor {

/// Where a graph's nodes and edges lie in the node editor, in grid steps.
class GraphDiagram {
public:
    GraphDiagram() = default;
    explicit GraphDiagram(GraphMethod graph);

    const GraphMethod& graph() const { return m_graph; }
    int nodeCount() const { return static_cast<int>(m_positions.size()); }
    int edgeCount() const { return static_cast<int>(m_ends.size()); }
    /// Of the nodes' middles.
    const std::vector<Cell>& positions() const { return m_positions; }
    const std::array<int, 2>& endsOf(int edge) const { return m_ends[edge]; }
    void moveNodes(const std::vector<int>& nodes, Cell by);

    static QRectF boxAround(Cell position);
    QRectF boxOf(int node) const { return boxAround(m_positions[node]); }
    /// The dot that a link is dragged from.
    QPointF handleOf(int node) const;
    /// From the rim of one node to that of the other, with a bend if a third is in the way. Empty
    /// if the edge does not join two nodes.
    const QPolygonF& pathOf(int edge) const { return m_paths[edge]; }
    /// Where its labels go. The path must not be empty.
    QPointF middleOf(int edge) const;
    QRectF bounds() const;

    int nodeAt(QPointF point) const;
    int edgeAt(QPointF point, double reach) const;

    /// In words, all that its marks stand for.
    QStringList describeNode(int node) const;
    QStringList describeEdge(int edge) const;

private:
    void routeEdges();
    QPolygonF route(int edge) const;
    bool isClear(const QLineF& line, int edge) const;

    GraphMethod m_graph;
    std::vector<Cell> m_positions;
    std::vector<std::array<int, 2>> m_ends;
    std::vector<double> m_sideways; ///< Sets apart edges that join the same two nodes.
    std::vector<QPolygonF> m_paths;
};

} // namespace dungeon::editor
