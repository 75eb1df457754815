#include "recipes/graph_view.h"

#include "document/live_audit.h"
#include "edits/indices.h"
#include "widgets/controls.h"
#include "widgets/tooltips.h"
#include "widgets/workbench.h"

#include <QKeyEvent>
#include <QToolTip>

namespace dungeon::editor {

GraphView::GraphView(Workbench& bench) : m_bench(bench), m_selection(bench.selection()) {
    setAccessibleName("Graph of the recipe");

    setZoomRange(0.05, 12, 12, 32);
    connect(&bench.document(), &Document::changed, this, [this](const Change& change) {
        m_needsFit = m_needsFit || change.opened;
        followGraph();
    });
    connect(&m_selection, &Selection::graphItemsChanged, this, &GraphView::followSelection);
    connect(&m_selection, &Selection::recipeChanged, this, [this] {
        m_needsFit = true;
        followGraph();
        followFindings();
    });
    connect(&bench.audit(), &LiveAudit::changed, this, &GraphView::followFindings);
}

/// A graph that is not in view is not laid out.
void GraphView::followGraph() {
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
        update();
        emit diagramChanged();
    }
    if (std::exchange(m_needsFit, false)) {
        fit(false);
    }
}

void GraphView::followSelection() {
    m_nodes.selected = {m_selection.nodes().begin(), m_selection.nodes().end()};
    m_edges.selected = {m_selection.edges().begin(), m_selection.edges().end()};
    m_lastNode = m_selection.nodes().empty() ? m_lastNode : m_selection.nodes().back();

    update();
}

void GraphView::followFindings() {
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

void GraphView::setStuck(int node, const QString& reason) {
    m_stuck = node;
    m_stuckReason = reason;
    update();
}

void GraphView::showSelection() {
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

QRectF GraphView::contentRect() const {
    return m_diagram.nodeCount() == 0 ? QRectF()
                                      : m_diagram.bounds().adjusted(-0.5, -0.5, 0.5, 0.5);
}

QString GraphView::tipFor(QPointF point) const {
    const int node = m_diagram.nodeAt(point);
    const int item = node != noIndex ? node : edgeAt(point);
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

void GraphView::walk(QPoint way, bool extending) {
    const int from = std::min(m_lastNode, m_diagram.nodeCount() - 1);
    const int node = m_selection.nodes().empty()
                         ? from
                         : nearestToward(from, way, m_diagram.nodeCount(), [this](int index) {
                               return m_diagram.boxOf(index).center();
                           });
    std::vector<int> nodes = extending ? m_selection.nodes() : std::vector<int>{};
    std::erase(nodes, node);
    nodes.push_back(node);
    m_selection.setGraphItems(nodes);
    showSelection();
}

void GraphView::selectNextEdge() {
    const int after = m_selection.edges().empty() ? noIndex : m_selection.edges().back();
    for (int offset = 1; offset <= m_diagram.edgeCount(); ++offset) {
        if (const int edge = (after + offset) % m_diagram.edgeCount();
            std::ranges::contains(m_diagram.endsOf(edge), m_lastNode)) {
            m_selection.setGraphItems({}, {edge});

            return;
        }
    }
}

int GraphView::edgeAt(QPointF point) const {
    return m_diagram.edgeAt(point, pointerReach / zoom());
}

void GraphView::setHovered(int node, int edge) {
    m_nodes.hovered = node;
    m_edges.hovered = edge;
    update();
}

bool GraphView::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        QToolTip::showText(help->globalPos(), plainTip(tipFor(toScene(help->pos()))), this);
        return true;
    }
    if (event->type() == QEvent::Show) {
        followGraph();
    }
    return PanZoomView::event(event);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (const auto way = arrowOf(*event); way && m_diagram.nodeCount() > 0) {
        walk(*way, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->matches(QKeySequence::SelectAll)) {
        m_selection.setGraphItems(indicesFrom(0, m_diagram.nodeCount()));
    } else if (event->key() == Qt::Key_Escape) {
        m_selection.setGraphItems({});
    } else {
        PanZoomView::keyPressEvent(event);
    }
}

} // namespace dungeon::editor
