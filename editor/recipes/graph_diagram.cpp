#include "recipes/graph_diagram.h"

#include "document/text.h"
#include "edits/graph_layout.h"
#include "recipes/pick_box.h"

#include <cmath>

namespace dungeon::editor {
namespace {

/// Beyond this, looking for nodes in each edge's way would slow a drag.
constexpr int mostNodesToAvoid = 300;
constexpr int widestBend = 12;

/// Where the way from a node's middle to a point leaves the node, or nearly halfway if it is close.
QPointF rimToward(QPointF middle, QPointF point) {
    const QLineF way(middle, point);
    return way.pointAt(std::min({nodeSize.width / 2.0 / std::max(std::abs(way.dx()), 1.0),
                                 nodeSize.height / 2.0 / std::max(std::abs(way.dy()), 1.0), 0.45}));
}

bool passesThrough(const QLineF& line, const QRectF& box) {
    return line.intersects({box.topLeft(), box.bottomRight()}) == QLineF::BoundedIntersection ||
           line.intersects({box.topRight(), box.bottomLeft()}) == QLineF::BoundedIntersection;
}

double distanceToLine(QPointF point, const QLineF& line) {
    const QPointF along = line.p2() - line.p1();
    const double share =
        QPointF::dotProduct(point - line.p1(), along) / QPointF::dotProduct(along, along);
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

} // namespace

GraphDiagram::GraphDiagram(GraphMethod graph)
    : m_graph(std::move(graph)), m_positions(nodePositions(m_graph)), m_ends(edgeEnds(m_graph)),
      m_sideways(m_ends.size()) {
    std::map<std::pair<int, int>, std::vector<int>> bundles;
    for (int edge = 0; edge < edgeCount(); ++edge) {
        bundles[std::minmax(m_ends[edge][0], m_ends[edge][1])].push_back(edge);
    }
    for (const auto& [nodes, edges] : bundles) {
        double shift = -0.5 * static_cast<double>(edges.size() - 1);
        for (const int edge : edges) {
            m_sideways[edge] = m_ends[edge][0] == nodes.first ? shift : -shift;
            shift += 1;
        }
    }
    routeEdges();
}

void GraphDiagram::moveNodes(const std::vector<int>& nodes, Cell by) {
    for (const int node : nodes) {
        m_positions[node] = m_positions[node] + by;
    }
    routeEdges();
}

QRectF GraphDiagram::boxAround(Cell position) {
    return {position.x - nodeSize.width / 2.0, position.y - nodeSize.height / 2.0, nodeSize.width,
            nodeSize.height};
}

QPointF GraphDiagram::handleOf(int node) const {
    return {boxOf(node).right(), boxOf(node).center().y()};
}

void GraphDiagram::routeEdges() {
    m_paths.resize(m_ends.size());
    for (int edge = 0; edge < edgeCount(); ++edge) {
        m_paths[edge] = route(edge);
    }
}

/// An edge that ran under a node would seem to end there.
QPolygonF GraphDiagram::route(int edge) const {
    const auto [from, to] = m_ends[edge];
    if (from == noIndex || to == noIndex || m_positions[from] == m_positions[to]) {
        return {};
    }
    const QLineF whole(boxOf(from).center(), boxOf(to).center());
    const QPointF aside = QPointF(whole.dy(), -whole.dx()) / whole.length();
    if (nodeCount() <= mostNodesToAvoid && !isClear(whole, edge)) {
        // Edges of one bundle bend to the same side, whichever way they point.
        const int side = from < to ? 1 : -1;
        for (int width = 1; width <= widestBend; ++width) {
            for (const int shift : {side * width, -side * width}) {
                const QPointF bend = whole.center() + aside * shift;
                if (isClear({whole.p1(), bend}, edge) && isClear({bend, whole.p2()}, edge)) {
                    return QPolygonF(
                               {rimToward(whole.p1(), bend), bend, rimToward(whole.p2(), bend)})
                        .translated(aside * m_sideways[edge]);
                }
            }
        }
    }
    return QPolygonF({rimToward(whole.p1(), whole.p2()), rimToward(whole.p2(), whole.p1())})
        .translated(aside * m_sideways[edge]);
}

bool GraphDiagram::isClear(const QLineF& line, int edge) const {
    for (int node = 0; node < nodeCount(); ++node) {
        if (node != m_ends[edge][0] && node != m_ends[edge][1] &&
            passesThrough(line, boxOf(node).adjusted(-0.5, -0.5, 0.5, 0.5))) {
            return false;
        }
    }
    return true;
}

QPointF GraphDiagram::middleOf(int edge) const {
    const QPolygonF& path = m_paths[edge];
    return path.size() > 2 ? path[1] : (path.first() + path.last()) / 2;
}

QRectF GraphDiagram::bounds() const {
    QRectF all;
    for (const Cell position : m_positions) {
        all |= boxAround(position);
    }
    for (const QPolygonF& path : m_paths) {
        all |= path.boundingRect();
    }
    return all;
}

int GraphDiagram::nodeAt(QPointF point) const {
    int node = nodeCount() - 1;
    while (node >= 0 && !boxOf(node).contains(point)) {
        --node;
    }
    return node;
}

int GraphDiagram::edgeAt(QPointF point, double reach) const {
    int nearest = noIndex;
    for (int edge = 0; edge < edgeCount(); ++edge) {
        const QPolygonF& path = m_paths[edge];
        for (int corner = 1; corner < path.size(); ++corner) {
            if (const double distance = distanceToLine(point, {path[corner - 1], path[corner]});
                distance < reach) {
                reach = distance;
                nearest = edge;
            }
        }
    }
    return nearest;
}

QStringList GraphDiagram::describeNode(int node) const {
    const Node& shown = m_graph.nodes[node];
    QStringList lines{
        QString("%1: %2").arg(qt(shown.id), shown.use ? listed(*shown.use) : "any room")};
    if (node == 0) {
        lines << "The start";
    }
    if (shown.id == m_graph.goal) {
        lines << "The goal";
    }
    if (shown.chance < 1) {
        lines << QString("Chance: %L1%").arg(shown.chance * 100);
    }
    if (!shown.keys.empty()) {
        lines << QString("Keys: %1").arg(listed(shown.keys));
    }
    return lines;
}

QStringList GraphDiagram::describeEdge(int edge) const {
    const Edge& shown = m_graph.edges[edge];
    QStringList lines{QString(shown.oneWay ? "From %1 to %2 only" : "Between %1 and %2")
                          .arg(qt(shown.from), qt(shown.to))};
    if (!shown.lock.empty()) {
        lines << QString("Lock: %1").arg(qt(shown.lock));
    }
    if (!shown.type.empty()) {
        lines << QString("Door type: %1").arg(qt(shown.type));
    }
    if (shown.chain) {
        lines << QString("Rooms between: %1").arg(qt(describe(*shown.chain)));
    }
    return lines;
}

} // namespace dungeon::editor
