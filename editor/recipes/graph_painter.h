#pragma once

#include "recipes/graph_diagram.h"
#include "widgets/pan_zoom_view.h"
#include "widgets/theme.h"

#include <QString>

#include <map>
#include <set>

namespace dungeon::editor {

/// What is wrong with a node or an edge.
struct Blame {
    bool isError = true;
    QString message;
};

/// How the nodes, or the edges, stand out.
struct Emphasis {
    std::set<int> selected;
    int hovered = noIndex;
    std::map<int, Blame> blamed;
};

/// Paints a diagram in a view's pixels, so that lines and text stay readable at any zoom.
class GraphPainter {
public:
    GraphPainter(QPainter& painter, const PanZoomView& view, const GraphDiagram& diagram);

    void paintGround();
    void paintEdges(const Emphasis& emphasis);
    /// `stuck` is the node at which the previewed seed gave up.
    void paintNodes(const Emphasis& emphasis, int stuck);
    void paintHandle(int node);
    /// Where a new node would go.
    void paintGhost(Cell position);
    void paintLink(const QLineF& line, bool oneWay);

private:
    void paintArrow(const QLineF& line, const QColor& colour);
    void paintEdgeLabels(const Edge& edge, QPointF middle, const Blame* blame);
    void paintNodeText(const Node& node, const QRectF& box);
    void paintNodeBadges(int node, const QRectF& box, const Blame* blame, bool stuck);

    QPainter& m_painter;
    const PanZoomView& m_view;
    const GraphDiagram& m_diagram;
    const Theme& m_theme;
    bool m_detailed;
};

} // namespace dungeon::editor
