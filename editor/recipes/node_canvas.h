#pragma once

#include "recipes/graph_editor.h"
#include "recipes/graph_view.h"

namespace dungeon::editor {

/// The current recipe's graph, edited with clicks, drags and drops.
class NodeCanvas : public GraphView {
    Q_OBJECT

public:
    explicit NodeCanvas(Workbench& bench);

    GraphEditor& editor() { return m_editor; }

signals:
    /// By a double click or Enter, on what is selected.
    void editWanted();

protected:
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

    void pointAt(std::optional<QPointF> point);
    void showHint();
    int handleAt(QPointF point) const;
    Cell pointerCell() const;
    bool clickWouldAdd() const;
    int linkTarget() const;
    void finish(const Drag& drag, int target);

    Workbench& m_bench;
    Selection& m_selection;
    GraphEditor m_editor;
    std::optional<QPointF> m_pointer; ///< In the scene.
    std::optional<Drag> m_drag;
    bool m_justAdded = false;
    bool m_dropping = false;
};

} // namespace dungeon::editor
