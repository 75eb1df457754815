#include "recipes/node_canvas.h"

#include "document/live_audit.h"
#include "recipes/graph_layout.h"
#include "recipes/pick_box.h"
#include "widgets/controls.h"
#include "widgets/tooltips.h"
#include "widgets/workbench.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace dungeon::editor {
namespace {

constexpr double pointerReach = 8; ///< Pixels.

Cell nearestCell(QPointF point) {
    return {qRound(point.x()), qRound(point.y())};
}

std::vector<int> toggled(std::vector<int> items, int item) {
    if (item != noIndex && std::erase(items, item) == 0) {
        items.push_back(item);
    }
    return items;
}

} // namespace

NodeCanvas::NodeCanvas(Workbench& bench)
    : m_bench(bench), m_selection(bench.selection()),
      m_editor(bench.document(), bench.selection()) {
    setObjectName("nodeCanvas");
    setAccessibleName(tr("Graph of the recipe"));
    setAcceptDrops(true);
    setZoomRange(0.05, 12, 12, 32);
    connect(&bench.document(), &Document::changed, this, [this](const Change& change) {
        m_needsFit = m_needsFit || change.opened;
        followGraph();
    });
    connect(&m_selection, &Selection::graphItemsChanged, this, &NodeCanvas::followSelection);
    connect(&m_selection, &Selection::recipeChanged, this, [this] {
        m_needsFit = true;
        followGraph();
        followFindings();
    });
    connect(&bench.audit(), &LiveAudit::changed, this, &NodeCanvas::followFindings);
}

/// A graph that is not in view is not laid out.
void NodeCanvas::followGraph() {
    if (!isVisible()) {
        m_needsFit = m_needsFit || isFitted();
        return;
    }
    const Recipe* recipe = m_selection.currentRecipe();
    const GraphMethod none;
    const GraphMethod& graph =
        recipe != nullptr && recipe->graph() != nullptr ? *recipe->graph() : none;
    if (graph != m_diagram.graph()) {
        m_diagram = GraphDiagram(graph);
        m_drag.reset();
        pointAt(m_pointer);
    }
    if (std::exchange(m_needsFit, false)) {
        fit(false);
    }
}

void NodeCanvas::followSelection() {
    m_nodes.selected = {m_selection.nodes().begin(), m_selection.nodes().end()};
    m_edges.selected = {m_selection.edges().begin(), m_selection.edges().end()};
    m_lastNode = m_selection.nodes().empty() ? m_lastNode : m_selection.nodes().back();
    m_justAdded = false;
    update();
}

void NodeCanvas::followFindings() {
    m_nodes.blamed.clear();
    m_edges.blamed.clear();
    for (const Finding& finding : m_bench.audit().findings()) {
        if (finding.recipe() == m_selection.recipe() && !finding.intended &&
            m_bench.audit().isCurrent()) {
            for (const auto& [emphasis, items] :
                 {std::pair{&m_nodes, &finding.nodes}, {&m_edges, &finding.edges}}) {
                for (const int item : *items) {
                    emphasis->blamed.try_emplace(item,
                                                 Blame{finding.isError(), qt(finding.message)});
                }
            }
        }
    }
    update();
}

void NodeCanvas::setStuck(int node, const QString& reason) {
    m_stuck = node;
    m_stuckReason = reason;
    update();
}

void NodeCanvas::showSelection() {
    if (!isVisible()) {
        return;
    }
    QRectF box;
    for (const int node : m_selection.nodes()) {
        box |= m_diagram.boxOf(node);
    }
    if (!box.isNull()) {
        ensureVisible(box);
    }
}

QRectF NodeCanvas::contentRect() const {
    return m_diagram.nodeCount() == 0 ? QRectF()
                                      : m_diagram.bounds().adjusted(-0.5, -0.5, 0.5, 0.5);
}

Cell NodeCanvas::pointerCell() const {
    return linedUp(m_diagram.positions(), nearestCell(*m_pointer));
}

int NodeCanvas::handleAt(QPointF point) const {
    for (int node = 0; node < m_diagram.nodeCount(); ++node) {
        if (QLineF(m_diagram.handleOf(node), point).length() <
            std::min(pointerReach / zoom(), 1.2)) {
            return node;
        }
    }
    return noIndex;
}

/// With something selected, a click on the ground only lets go of it, unless it was just added.
bool NodeCanvas::clickWouldAdd() const {
    return m_pointer && m_nodes.hovered == noIndex && m_edges.hovered == noIndex &&
           (m_justAdded || (m_nodes.selected.empty() && m_edges.selected.empty()));
}

/// The node that letting go now would link to.
int NodeCanvas::linkTarget() const {
    const bool linking = m_drag && m_drag->began &&
                         (m_drag->kind == Drag::Kind::Link ||
                          (m_drag->kind == Drag::Kind::Move && m_nodes.selected.size() == 1));
    return linking && m_nodes.hovered != m_drag->node ? m_nodes.hovered : noIndex;
}

void NodeCanvas::pointAt(std::optional<QPointF> point) {
    m_pointer = point;
    const int handle = point ? handleAt(*point) : noIndex;
    m_nodes.hovered = point && handle == noIndex ? m_diagram.nodeAt(*point) : handle;
    m_edges.hovered = point && m_nodes.hovered == noIndex && !m_drag
                          ? m_diagram.edgeAt(*point, pointerReach / zoom())
                          : noIndex;
    setCursor(handle != noIndex ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

void NodeCanvas::showHint() {
    if (m_drag && m_drag->kind != Drag::Kind::Band) {
        m_bench.showHint(
            tr("Let go on another node to link the two · Shift: one-way · Esc: cancel"));
    } else if (m_nodes.hovered != noIndex) {
        m_bench.showHint(tr("Drag: move · drag from the dot: link · Shift+click: select several · "
                            "double-click: rename"));
    } else if (m_edges.hovered != noIndex || !m_edges.selected.empty()) {
        m_bench.showHint(
            tr("With an edge selected, O: one-way · X: reverse · K: lock · Delete: remove"));
    } else {
        m_bench.showHint(tr("Click: add a node · drag: select · arrows: go from node to node · N: "
                            "add · L: link · E: next edge"));
    }
}

QString NodeCanvas::tipFor(QPointF point) const {
    const int node = m_diagram.nodeAt(point);
    const int item = node != noIndex ? node : m_diagram.edgeAt(point, pointerReach / zoom());
    if (item == noIndex) {
        return {};
    }
    QStringList lines =
        node != noIndex ? m_diagram.describeNode(item) : m_diagram.describeEdge(item);
    if (const auto& blamed = (node != noIndex ? m_nodes : m_edges).blamed; blamed.contains(item)) {
        lines << blamed.at(item).message;
    }
    if (node != noIndex && node == m_stuck) {
        lines << m_stuckReason;
    }
    return lines.join(u'\n');
}

bool NodeCanvas::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        QToolTip::showText(help->globalPos(), plainTip(tipFor(toScene(help->pos()))), this);
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::DragLeave) {
        m_dropping = false;
        pointAt(m_drag ? m_pointer : std::nullopt);
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::Show) {
        followGraph();
        showHint();
    } else if (event->type() == QEvent::Hide) {
        m_bench.showHint({});
    }
    return PanZoomView::event(event);
}

void NodeCanvas::paintEvent(QPaintEvent*) {
    const bool dragging = m_drag && m_drag->began;
    const int target = linkTarget();
    std::optional<GraphDiagram> moved;
    if (dragging && m_drag->kind == Drag::Kind::Move && target == noIndex) {
        moved = m_diagram;
        moved->moveNodes(m_selection.nodes(), nearestCell(*m_pointer - m_drag->from));
    }
    QPainter painter(this);
    GraphPainter graph(painter, *this, moved ? *moved : m_diagram);
    graph.paintGround();
    graph.paintEdges(m_edges);
    graph.paintNodes(m_nodes, m_stuck);
    const bool linking = dragging && (target != noIndex || m_drag->kind == Drag::Kind::Link);
    if (linking) {
        graph.paintLink({m_diagram.handleOf(m_drag->node), *m_pointer}, m_drag->shifted);
    } else if (dragging && m_drag->kind == Drag::Kind::Band) {
        painter.setPen(QPen(Theme::of(this).accent, 1, Qt::DashLine));
        painter.setBrush(withAlpha(Theme::of(this).accent, 30));
        painter.drawRect(fromScene(QRectF(m_drag->from, *m_pointer).normalized()));
    } else if (!dragging && !m_dropping && m_nodes.hovered != noIndex) {
        graph.paintHandle(m_nodes.hovered);
    }
    if (m_nodes.hovered == noIndex && (linking || m_dropping || (!dragging && clickWouldAdd()))) {
        graph.paintGhost(pointerCell());
    }
}

void NodeCanvas::mousePressEvent(QMouseEvent* event) {
    m_drag.reset();
    pointAt(toScene(event->position()));
    const bool extending = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const int node = m_nodes.hovered;
    const int edge = m_edges.hovered;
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
    } else if (!m_nodes.selected.contains(node) &&
               (event->button() == Qt::LeftButton || !m_edges.selected.contains(edge))) {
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
        for (int node = 0; node < m_diagram.nodeCount(); ++node) {
            if (QRectF(drag.from, *m_pointer).normalized().intersects(m_diagram.boxOf(node)) &&
                !m_nodes.selected.contains(node)) {
                nodes.push_back(node);
            }
        }
        m_selection.setGraphItems(nodes, m_selection.edges());
    } else if (m_nodes.hovered == noIndex) {
        m_editor.addNodeAt(pointerCell(), drag.node, drag.shifted);
    }
}

void NodeCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    pointAt(toScene(event->position()));
    if (event->button() == Qt::LeftButton &&
        (m_nodes.hovered != noIndex || m_edges.hovered != noIndex)) {
        emit editWanted();
    } else {
        mousePressEvent(event);
    }
}

void NodeCanvas::walk(QPoint way, bool extending) {
    const int from = std::min(m_lastNode, m_diagram.nodeCount() - 1);
    const int node = m_selection.nodes().empty()
                         ? from
                         : nearestToward(from, way, m_diagram.nodeCount(), [this](int index) {
                               return m_diagram.boxOf(index).center();
                           });
    std::vector<int> nodes = extending ? m_selection.nodes() : std::vector<int>{};
    std::erase(nodes, node);
    m_selection.setGraphItems(toggled(nodes, node));
    showSelection();
}

void NodeCanvas::selectNextEdge() {
    const int after = m_selection.edges().empty() ? noIndex : m_selection.edges().back();
    for (int offset = 1; offset <= m_diagram.edgeCount(); ++offset) {
        if (const int edge = (after + offset) % m_diagram.edgeCount();
            std::ranges::count(m_diagram.endsOf(edge), m_lastNode) > 0) {
            m_selection.setGraphItems({}, {edge});
            showHint();
            return;
        }
    }
}

void NodeCanvas::keyPressEvent(QKeyEvent* event) {
    const auto way = arrowOf(*event);
    if (way && event->modifiers().testFlag(Qt::ControlModifier)) {
        m_editor.moveSelected({way->x(), way->y()}, "nudge nodes");
        showSelection();
    } else if (way && m_diagram.nodeCount() > 0) {
        walk(*way, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->matches(QKeySequence::SelectAll)) {
        std::vector<int> nodes(m_diagram.nodeCount());
        std::iota(nodes.begin(), nodes.end(), 0);
        m_selection.setGraphItems(nodes);
    } else if (event->key() == Qt::Key_Escape) {
        if (!std::exchange(m_drag, std::nullopt)) {
            m_selection.setGraphItems({});
        }
        update();
    } else if (isEnter(*event)) {
        emit editWanted();
    } else {
        PanZoomView::keyPressEvent(event);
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
    if (m_nodes.hovered != noIndex) {
        m_editor.addRooms(m_nodes.hovered, rooms);
    } else {
        m_editor.addNodeAt(pointerCell(), noIndex, false, rooms);
    }
}

} // namespace dungeon::editor
