#include "recipes/graph_painter.h"

#include "document/text.h"
#include "recipes/pick_box.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/placard.h"
#include "widgets/room_painter.h"

#include <QPainter>

#include <cmath>

namespace dungeon::editor {
namespace {

const Blame* blameOf(const Emphasis& emphasis, int item) {
    const auto found = emphasis.blamed.find(item);
    return found == emphasis.blamed.end() ? nullptr : &found->second;
}

} // namespace

GraphPainter::GraphPainter(QPainter& painter, const PanZoomView& view, const GraphDiagram& diagram)
    : m_painter(painter), m_view(view), m_diagram(diagram), m_theme(Theme::of(&view)),
      m_detailed(view.zoom() >= 4.5) {
    painter.setFont(smallFont(view.font()));
}

void GraphPainter::paintGround() {
    m_painter.fillRect(m_view.rect(), m_theme.canvas);
    const QRectF scene = m_view.visibleScene();
    const int pitch = m_view.zoom() < 12 ? 4 : 2;
    for (int y = qFloor(scene.top() / pitch) * pitch; m_detailed && y < scene.bottom();
         y += pitch) {
        for (int x = qFloor(scene.left() / pitch) * pitch; x < scene.right(); x += pitch) {
            m_painter.fillRect(QRect(m_view.fromScene(QPointF(x, y)).toPoint(), QSize(1, 1)),
                               m_theme.border);
        }
    }
    m_painter.setRenderHint(QPainter::Antialiasing, m_detailed || m_diagram.nodeCount() < 200);
}

void GraphPainter::paintArrow(const QLineF& line, const QColor& colour) {
    const QPointF along =
        (line.p2() - line.p1()) / std::max(line.length(), 1.0) * std::min(m_view.zoom() + 2, 11.0);
    const QPointF aside(along.y() / 2, -along.x() / 2);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(
        QPolygonF({line.p2(), line.p2() - along + aside, line.p2() - along - aside}));
}

void GraphPainter::paintEdges(const Emphasis& emphasis) {
    std::vector<std::pair<int, QPointF>> labelled;
    for (int index = 0; index < m_diagram.edgeCount(); ++index) {
        const QPolygonF path = m_view.sceneTransform().map(m_diagram.pathOf(index));
        if (path.isEmpty() ||
            !path.boundingRect().adjusted(-1, -1, 1, 1).intersects(m_view.rect())) {
            continue;
        }
        const Edge& edge = m_diagram.graph().edges[index];
        const Blame* blame = blameOf(emphasis, index);
        QColor colour = edge.type.empty() ? m_theme.dimText : doorColour(edge.type, m_theme);
        if (blame != nullptr) {
            colour = blame->isError ? m_theme.error : m_theme.warning;
        }
        if (emphasis.selected.contains(index) || index == emphasis.hovered) {
            m_painter.setPen(
                QPen(withAlpha(m_theme.accent, emphasis.selected.contains(index) ? 150 : 60), 9,
                     Qt::SolidLine, Qt::FlatCap));
            m_painter.drawPolyline(path);
        }
        m_painter.setPen(QPen(colour, m_detailed ? 2 : 1, edge.chain ? Qt::DotLine : Qt::SolidLine,
                              Qt::FlatCap));
        m_painter.drawPolyline(path);
        if (edge.oneWay) {
            paintArrow({path[path.size() - 2], path.last()}, colour);
        }
        if (m_detailed || blame != nullptr) {
            labelled.emplace_back(index, m_view.fromScene(m_diagram.middleOf(index)));
        }
    }
    for (const auto& [index, middle] : labelled) {
        paintEdgeLabels(m_diagram.graph().edges[index], middle, blameOf(emphasis, index));
    }
}

void GraphPainter::paintEdgeLabels(const Edge& edge, QPointF middle, const Blame* blame) {
    const bool named = m_view.zoom() >= 12;
    std::vector<Placard> placards;
    if (blame != nullptr) {
        placards.push_back({blame->isError ? "close" : "warning",
                            {},
                            blame->isError ? m_theme.error : m_theme.warning});
    }
    if (!edge.lock.empty()) {
        placards.push_back({"lock", named ? qt(edge.lock) : QString(), m_theme.warning});
    }
    if (!edge.type.empty()) {
        placards.push_back(
            {"door", named ? qt(edge.type) : QString(), doorColour(edge.type, m_theme)});
    }
    if (edge.chain) {
        const Count rooms = *edge.chain;
        placards.push_back({{},
                            rooms.min == rooms.max ? QString::number(rooms.min)
                                                   : QString("%1–%2").arg(rooms.min).arg(rooms.max),
                            m_theme.dimText});
    }
    middle.ry() -= 8.5 * (static_cast<double>(placards.size()) - 1);
    for (const Placard& placard : placards) {
        placard.paint(m_painter, middle, m_theme);
        middle.ry() += 17;
    }
}

void GraphPainter::paintNodes(const Emphasis& emphasis, int stuck) {
    for (int index = 0; index < m_diagram.nodeCount(); ++index) {
        const QRectF box = m_view.fromScene(m_diagram.boxOf(index));
        if (!box.intersects(m_view.rect())) {
            continue;
        }
        const Node& node = m_diagram.graph().nodes[index];
        const Blame* blame = blameOf(emphasis, index);
        QColor fill = m_theme.raised;
        QPen rim(index == emphasis.hovered ? m_theme.text : m_theme.wall, 1,
                 node.chance < 1 ? Qt::DashLine : Qt::SolidLine);
        if (blame != nullptr || index == stuck) {
            rim.setColor(index == stuck || blame->isError ? m_theme.error : m_theme.warning);
            rim.setWidth(2);
            fill = mixed(fill, rim.color(), 0.22F);
        }
        const double radius = m_detailed ? m_view.zoom() * 0.4 : 0;
        if (emphasis.selected.contains(index)) {
            m_painter.setPen(QPen(m_theme.accent, 2));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), radius + 3, radius + 3);
        }
        m_painter.setPen(rim);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(box, radius, radius);
        if (m_detailed) {
            paintNodeText(node, box);
        }
        paintNodeBadges(index, box, blame, index == stuck);
    }
}

void GraphPainter::paintNodeText(const Node& node, const QRectF& box) {
    const QFont small = m_painter.font();
    const auto write = [&](const QRectF& where, Qt::Alignment alignment, const QString& text) {
        m_painter.drawText(
            where, static_cast<int>(alignment | Qt::AlignHCenter) | Qt::TextSingleLine,
            m_painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(where.width()) - 4));
    };
    const bool twoLines = node.use && box.height() >= 2 * m_painter.fontMetrics().height();
    if (twoLines) {
        m_painter.setPen(m_theme.dimText);
        write(box.adjusted(0, box.height() / 2, 0, 0), Qt::AlignTop, listed(*node.use));
    }
    m_painter.setPen(m_theme.text);
    m_painter.setFont(m_view.zoom() >= 12 ? boldFont(m_view.font()) : small);
    write(box.adjusted(0, 0, 0, twoLines ? -box.height() / 2 : 0),
          twoLines ? Qt::AlignBottom : Qt::AlignVCenter, qt(node.id));
    m_painter.setFont(small);
}

void GraphPainter::paintNodeBadges(int node, const QRectF& box, const Blame* blame, bool stuck) {
    const GraphMethod& graph = m_diagram.graph();
    const Node& shown = graph.nodes[node];
    const QRectF rim = box.adjusted(0, -2, 0, 2);
    if (node == 0) {
        Placard{"start", {}, m_theme.good}.paint(m_painter, rim.topLeft(), m_theme);
    }
    if (shown.id == graph.goal) {
        Placard{"flag", {}, m_theme.accent}.paint(
            m_painter, rim.topLeft() + QPointF(node == 0 ? 17 : 0, 0), m_theme);
    }
    if (stuck) {
        Placard{"close", "stuck", m_theme.error}.paint(m_painter, rim.topRight(), m_theme);
    } else if (blame != nullptr) {
        paintBadge(m_painter, QRectF(rim.topRight() - QPointF(8, 8), QSizeF(16, 16)),
                   blame->isError, m_theme);
    }
    if (!shown.keys.empty() && m_detailed) {
        Placard{"key", m_view.zoom() >= 12 ? listed(shown.keys) : QString(), m_theme.warning}.paint(
            m_painter, rim.bottomLeft(), m_theme);
    }
    if (shown.chance < 1 && m_detailed) {
        Placard{{}, QString("%1%").arg(qRound(shown.chance * 100)), m_theme.dimText}.paint(
            m_painter, rim.bottomRight() + QPointF(4, 3), m_theme);
    }
}

void GraphPainter::paintHandle(int node) {
    m_painter.setPen(QPen(m_theme.canvas, 2));
    m_painter.setBrush(m_theme.accent);
    m_painter.drawEllipse(m_view.fromScene(m_diagram.handleOf(node)), 6, 6);
}

void GraphPainter::paintGhost(Cell position) {
    const QRectF box = m_view.fromScene(GraphDiagram::boxAround(position));
    m_painter.setPen(QPen(withAlpha(m_theme.accent, 150), 1, Qt::DashLine));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(box, m_view.zoom() * 0.4, m_view.zoom() * 0.4);
    paintIcon(m_painter, "add", QRectF(box.center() - QPointF(8, 8), QSizeF(16, 16)),
              m_theme.accent);
}

void GraphPainter::paintLink(const QLineF& line, bool oneWay) {
    const QLineF shown = m_view.sceneTransform().map(line);
    m_painter.setPen(QPen(m_theme.accent, 2));
    m_painter.drawLine(shown);
    if (oneWay) {
        paintArrow(shown, m_theme.accent);
    }
}

} // namespace dungeon::editor
