#pragma once

#include "document/selection.h"
#include "recipes/graph_painter.h"

namespace dungeon::editor {

class Workbench;

/// Keeps up with the current recipe's graph, its selection and its findings. The arrow keys go from
/// node to node. It edits nothing.
class GraphView : public PanZoomView {
    Q_OBJECT

public:
    explicit GraphView(Workbench& bench);

    const GraphDiagram& diagram() const { return m_diagram; }
    const Emphasis& nodeEmphasis() const { return m_nodes; }
    const Emphasis& edgeEmphasis() const { return m_edges; }
    int stuckNode() const { return m_stuck; }
    /// The node at which the previewed seed gave up, or `noIndex`.
    void setStuck(int node, const QString& reason);
    /// Selects each edge of the last selected node in turn.
    void selectNextEdge();
    void showSelection();

signals:
    void diagramChanged();

protected:
    static constexpr double pointerReach = 8; ///< Pixels.

    int edgeAt(QPointF point) const;
    void setHovered(int node, int edge);

    QRectF contentRect() const override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followGraph();
    void followSelection();
    void followFindings();
    QString tipFor(QPointF point) const;
    void walk(QPoint way, bool extending);

    Workbench& m_bench;
    Selection& m_selection;
    GraphDiagram m_diagram;
    Emphasis m_nodes;
    Emphasis m_edges;
    int m_stuck = noIndex;
    QString m_stuckReason;
    bool m_needsFit = true;
    int m_lastNode = 0; ///< Where the keyboard goes on from, while an edge is selected.
};

} // namespace dungeon::editor
