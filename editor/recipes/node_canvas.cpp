#include "recipes/node_canvas.h"

#include "edits/graph_layout.h"
#include "recipes/pick_box.h"
#include "widgets/controls.h"
#include "widgets/workbench.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace dungeon::editor {
namespace {

Cell nearestCell(QPointF point) {
    return {qRound(point.x()), qRound(point.y())};
}

} // namespace

NodeCanvas::NodeCanvas(Workbench& bench)
    : GraphView(bench), m_bench(bench), m_selection(bench.selection()),
      m_editor(bench.document(), bench.selection()) {
    setObjectName("nodeCanvas");
    setAcceptDrops(true);
    connect(this, &GraphView::diagramChanged, this, [this] {
        m_drag.reset();
        pointAt(m_pointer);
    });
    connect(&m_selection, &Selection::graphItemsChanged, this, [this] {
        m_justAdded = false;
        if (hasFocus()) {
            showHint();
        }
    });
}

Cell NodeCanvas::pointerCell() const {
    return linedUp(diagram().positions(), nearestCell(*m_pointer));
}

int NodeCanvas::handleAt(QPointF point) const {
    for (int node = 0; node < diagram().nodeCount(); ++node) {
        if (QLineF(diagram().handleOf(node), point).length() <
            std::min(pointerReach / zoom(), 1.2)) {
            return node;
        }
    }
    return noIndex;
}

/// With something selected, a click on the ground only lets go of it, unless it was just added.
bool NodeCanvas::clickWouldAdd() const {
    return m_pointer && nodeEmphasis().hovered == noIndex && edgeEmphasis().hovered == noIndex &&
           (m_justAdded || (nodeEmphasis().selected.empty() && edgeEmphasis().selected.empty()));
}

/// The node that letting go now would link to.
int NodeCanvas::linkTarget() const {
    const bool linking =
        m_drag && m_drag->began &&
        (m_drag->kind == Drag::Kind::Link ||
         (m_drag->kind == Drag::Kind::Move && nodeEmphasis().selected.size() == 1));
    return linking && nodeEmphasis().hovered != m_drag->node ? nodeEmphasis().hovered : noIndex;
}

void NodeCanvas::pointAt(std::optional<QPointF> point) {
    m_pointer = point;
    const int handle = point ? handleAt(*point) : noIndex;
    const int node = point && handle == noIndex ? diagram().nodeAt(*point) : handle;
    setHovered(node, point && node == noIndex && !m_drag ? edgeAt(*point) : noIndex);
    setCursor(handle != noIndex ? Qt::CrossCursor : Qt::ArrowCursor);
}

void NodeCanvas::showHint() {
    if (m_drag && m_drag->kind != Drag::Kind::Band) {
        m_bench.showHint("Let go on another node to link the two · Shift: one-way · Esc: cancel");
    } else if (nodeEmphasis().hovered != noIndex) {
        m_bench.showHint("Drag: move · drag from the dot: link · Shift+click: select several · "
                         "double-click: rename");
    } else if (edgeEmphasis().hovered != noIndex || !edgeEmphasis().selected.empty()) {
        m_bench.showHint(
            "With an edge selected, O: one-way · X: reverse · K: lock · Delete: remove");
    } else {
        m_bench.showHint("Click: add a node · drag: select · arrows: go from node to node · N: "
                         "add · L: link · E: next edge");
    }
}

bool NodeCanvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::DragLeave) {
        m_dropping = false;
        pointAt(m_drag ? m_pointer : std::nullopt);
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::Show) {
        showHint();
    } else if (event->type() == QEvent::Hide) {
        m_drag.reset(); // A hidden diagram is not kept up with the graph.
        m_bench.showHint({});
    }
    return GraphView::event(event);
}

void NodeCanvas::paintEvent(QPaintEvent*) {
    const bool dragging = m_drag && m_drag->began;
    const int target = linkTarget();
    std::optional<GraphDiagram> moved;
    if (dragging && m_drag->kind == Drag::Kind::Move && target == noIndex) {
        moved = diagram();
        moved->moveNodes(m_selection.nodes(), nearestCell(*m_pointer - m_drag->from));
    }
    QPainter painter(this);
    GraphPainter graph(painter, *this, moved ? *moved : diagram());
    graph.paintGround();
    graph.paintEdges(edgeEmphasis());
    graph.paintNodes(nodeEmphasis(), stuckNode());
    const bool linking = dragging && (target != noIndex || m_drag->kind == Drag::Kind::Link);
    if (linking) {
        graph.paintLink({diagram().handleOf(m_drag->node), *m_pointer}, m_drag->shifted);
    } else if (dragging && m_drag->kind == Drag::Kind::Band) {
        painter.setPen(QPen(Theme::of(this).accent, 1, Qt::DashLine));
        painter.setBrush(withAlpha(Theme::of(this).accent, 30));
        painter.drawRect(fromScene(QRectF(m_drag->from, *m_pointer).normalized()));
    } else if (!dragging && !m_dropping && nodeEmphasis().hovered != noIndex) {
        graph.paintHandle(nodeEmphasis().hovered);
    }
    if (nodeEmphasis().hovered == noIndex &&
        (linking || m_dropping || (!dragging && clickWouldAdd()))) {
        graph.paintGhost(pointerCell());
    }
}

void NodeCanvas::mousePressEvent(QMouseEvent* event) {
    m_drag.reset();
    pointAt(toScene(event->position()));
    const bool extending = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const int node = nodeEmphasis().hovered;
    const int edge = edgeEmphasis().hovered;
    Drag drag{.from = *m_pointer,
              .node = node,
              .addsNode = !extending && clickWouldAdd(),
              .extending = extending};
    if (node != noIndex) {
        drag.kind = handleAt(*m_pointer) == node ? Drag::Kind::Link : Drag::Kind::Move;
    }
    if (extending && drag.kind != Drag::Kind::Link) {
        m_selection.setGraphItems(toggled(m_selection.nodes(), node),
                                  toggled(m_selection.edges(), edge));
    } else if (!nodeEmphasis().selected.contains(node) &&
               (event->button() == Qt::LeftButton || !edgeEmphasis().selected.contains(edge))) {
        m_selection.setGraphItems({node}, {edge});
    }
    if (event->button() == Qt::LeftButton && edge == noIndex) {
        m_drag = drag;
    }
}

void NodeCanvas::mouseMoveEvent(QMouseEvent* event) {
    pointAt(toScene(event->position()));
    if (m_drag) {
        m_drag->began = m_drag->began || (*m_pointer - m_drag->from).manhattanLength() * zoom() >=
                                             QApplication::startDragDistance() / 2.0;
        m_drag->shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    }
    showHint();
}

void NodeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag) {
        mouseMoveEvent(event);
        const int target = linkTarget();
        holdStill();
        finish(*std::exchange(m_drag, std::nullopt), target);
        pointAt(m_pointer);
        showHint();
    }
}

void NodeCanvas::finish(const Drag& drag, int target) {
    if (!drag.began && drag.addsNode) {
        m_editor.addNodeAt(pointerCell());
        m_justAdded = true;
    } else if (!drag.began) {
        if (drag.node != noIndex && !drag.extending) {
            m_selection.setGraphItems({drag.node});
        }
    } else if (target != noIndex) {
        m_editor.link(drag.node, target, drag.shifted);
    } else if (drag.kind == Drag::Kind::Move) {
        m_editor.moveSelected(nearestCell(*m_pointer - drag.from));
    } else if (drag.kind == Drag::Kind::Band) {
        std::vector<int> nodes = m_selection.nodes();
        for (int node = 0; node < diagram().nodeCount(); ++node) {
            if (QRectF(drag.from, *m_pointer).normalized().intersects(diagram().boxOf(node)) &&
                !nodeEmphasis().selected.contains(node)) {
                nodes.push_back(node);
            }
        }
        m_selection.setGraphItems(nodes, m_selection.edges());
    } else if (nodeEmphasis().hovered == noIndex) {
        m_editor.addNodeAt(pointerCell(), drag.node, drag.shifted);
    }
}

void NodeCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    pointAt(toScene(event->position()));
    if (event->button() == Qt::LeftButton &&
        (nodeEmphasis().hovered != noIndex || edgeEmphasis().hovered != noIndex)) {
        emit editWanted();
    } else {
        mousePressEvent(event);
    }
}

void NodeCanvas::keyPressEvent(QKeyEvent* event) {
    if (const auto way = arrowOf(*event); way && event->modifiers().testFlag(Qt::ControlModifier)) {
        m_editor.moveSelected({way->x(), way->y()}, "nudge nodes");
        showSelection();
    } else if (event->key() == Qt::Key_Escape && m_drag) {
        m_drag.reset();
        update();
    } else if (isEnter(*event)) {
        emit editWanted();
    } else {
        GraphView::keyPressEvent(event);
    }
}

void NodeCanvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!selectorsIn(*event->mimeData(), m_bench.document().library()).empty());
}

void NodeCanvas::dragMoveEvent(QDragMoveEvent* event) {
    m_dropping = true;
    pointAt(toScene(event->position()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void NodeCanvas::dropEvent(QDropEvent* event) {
    pointAt(toScene(event->position()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_dropping = false;
    holdStill();
    const Selectors rooms = selectorsIn(*event->mimeData(), m_bench.document().library());
    if (nodeEmphasis().hovered != noIndex) {
        m_editor.addRooms(nodeEmphasis().hovered, rooms);
    } else {
        m_editor.addNodeAt(pointerCell(), noIndex, false, rooms);
    }
}

} // namespace dungeon::editor
