#pragma once

#include "recipes/graph_editor.h"
#include "recipes/graph_painter.h"

namespace dungeon::editor {

class Workbench;

/// The current recipe's graph, edited with the mouse, the arrow keys and drops.
class NodeCanvas : public PanZoomView {
    Q_OBJECT

public:
    explicit NodeCanvas(Workbench& bench);

    GraphEditor& editor() { return m_editor; }
    const GraphDiagram& diagram() const { return m_diagram; }
    const Emphasis& nodeEmphasis() const { return m_nodes; }
    int stuckNode() const { return m_stuck; }
    /// The node at which the previewed seed gave up, or `noIndex`.
    void setStuck(int node, const QString& reason);
    /// Selects each edge of the last selected node in turn.
    void selectNextEdge();
    void showSelection();

signals:
    /// By a double click or Enter, on what is selected.
    void editWanted();

protected:
    QRectF contentRect() const override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Band, Move, Link };

        Kind kind = Kind::Band;
        QPointF from; ///< In the scene.
        int node = noIndex;
        bool began = false;    ///< The pointer has gone far enough for this to be no click.
        bool addsNode = false; ///< If it turns out to be a click.
        bool extending = false;
        bool shifted = false;
    };

    void followGraph();
    void followSelection();
    void followFindings();
    void pointAt(std::optional<QPointF> point);
    void showHint();
    QString tipFor(QPointF point) const;
    int handleAt(QPointF point) const;
    Cell pointerCell() const;
    bool clickWouldAdd() const;
    int linkTarget() const;
    void finish(const Drag& drag, int target);
    void walk(QPoint way, bool extending);

    Workbench& m_bench;
    Selection& m_selection;
    GraphEditor m_editor;
    GraphDiagram m_diagram;
    Emphasis m_nodes;
    Emphasis m_edges;
    int m_stuck = noIndex;
    QString m_stuckReason;
    std::optional<QPointF> m_pointer; ///< In the scene.
    std::optional<Drag> m_drag;
    bool m_needsFit = true;
    bool m_justAdded = false;
    bool m_dropping = false;
    int m_lastNode = 0; ///< Where the keyboard goes on from, while an edge is selected.
};

} // namespace dungeon::editor
