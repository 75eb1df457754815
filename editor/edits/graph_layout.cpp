#include "edits/graph_layout.h"

#include <QLineF>
#include <QRandomGenerator>

#include <cmath>
#include <complex>
#include <numeric>
#include <unordered_map>

namespace dungeon::editor {

namespace {

using LayoutPoint = std::complex<double>;
using Neighbours = std::vector<std::vector<int>>;

/// Grid steps between linked nodes. Nodes are wide, so rows lie closer than columns.
constexpr Size nodePitch{10, 8};
/// Relaxing takes time by the square of the nodes; larger pieces stay in columns by depth.
constexpr int mostRelaxedNodes = 300;

/// One connected piece of the graph, numbered in the order that a walk from its first node finds.
struct GraphPiece {
    std::vector<int> nodes;
    Neighbours neighbours;
};

GraphPiece pieceFrom(int first, const Neighbours& neighbours, std::vector<int>& numberOf) {
    GraphPiece piece{{first}, {}};
    numberOf[first] = 0;
    for (std::size_t next = 0; next < piece.nodes.size(); ++next) {
        std::vector<int> around;
        for (const int other : neighbours[piece.nodes[next]]) {
            if (numberOf[other] == noIndex) {
                numberOf[other] = static_cast<int>(piece.nodes.size());
                piece.nodes.push_back(other);
            }
            around.push_back(numberOf[other]);
        }
        piece.neighbours.push_back(std::move(around));
    }
    return piece;
}

std::vector<int> hopsFrom(int first, const Neighbours& neighbours) {
    std::vector<int> hops(neighbours.size(), noIndex);
    std::vector<int> queue{first};
    hops[first] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int other : neighbours[queue[next]]) {
            if (hops[other] == noIndex) {
                hops[other] = hops[queue[next]] + 1;
                queue.push_back(other);
            }
        }
    }
    return hops;
}

std::vector<LayoutPoint> inColumns(const Neighbours& neighbours) {
    std::vector<int> filled(neighbours.size());
    std::vector<LayoutPoint> points;
    for (const int column : hopsFrom(0, neighbours)) {
        points.emplace_back(column, filled[column]++);
    }
    return points;
}

/// Moves each pair of nodes toward lying as far apart as the graph has them, in ever smaller steps.
std::vector<LayoutPoint> relaxed(const Neighbours& hops, QRandomGenerator& random) {
    const int count = static_cast<int>(hops.size());
    std::vector<LayoutPoint> points;
    std::vector<std::pair<int, int>> pairs;
    for (int a = 0; a < count; ++a) {
        const double x = random.generateDouble();
        points.emplace_back(x, random.generateDouble());
        for (int b = 0; b < a; ++b) {
            pairs.emplace_back(a, b);
        }
    }
    std::shuffle(pairs.begin(), pairs.end(), random);
    constexpr int rounds = 40;
    const double longest = std::ranges::max(hops[0]) * 2.0;
    for (int round = 0; round < rounds; ++round) {
        const double rate =
            longest * longest * std::pow(0.03 / (longest * longest), round / (rounds - 1.0));
        for (const auto& [a, b] : pairs) {
            const double wanted = hops[a][b];
            const LayoutPoint between = points[a] - points[b];
            const double length = std::max(std::sqrt(std::norm(between)), 1e-6);
            const double share = std::min(rate / (wanted * wanted), 1.0) / 2;
            const LayoutPoint move = between * (share * (length - wanted) / length);
            points[a] -= move;
            points[b] += move;
        }
    }
    return points;
}

int crossingsOf(const Neighbours& neighbours, const std::vector<LayoutPoint>& points) {
    std::vector<QLineF> lines;
    for (int a = 0; a < std::ssize(neighbours); ++a) {
        for (const int b : neighbours[a]) {
            if (a < b) {
                const QLineF whole(points[a].real(), points[a].imag(), points[b].real(),
                                   points[b].imag());
                lines.emplace_back(whole.pointAt(0.01), whole.pointAt(0.99));
            }
        }
    }
    int crossings = 0;
    for (std::size_t a = 0; a < lines.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            crossings += lines[a].intersects(lines[b]) == QLineF::BoundedIntersection ? 1 : 0;
        }
    }
    return crossings;
}

std::vector<LayoutPoint> arranged(const Neighbours& neighbours) {
    const int count = static_cast<int>(neighbours.size());
    if (count < 3 || count > mostRelaxedNodes) {
        return inColumns(neighbours);
    }
    Neighbours hops;
    for (int node = 0; node < count; ++node) {
        hops.push_back(hopsFrom(node, neighbours));
    }
    QRandomGenerator random(1);
    std::vector<LayoutPoint> best;
    int fewest = unlimited;
    for (int attempt = 0; attempt < std::clamp(400 / count, 1, 12) && fewest > 0; ++attempt) {
        auto points = relaxed(hops, random);
        if (const int crossings = crossingsOf(neighbours, points); crossings < fewest) {
            fewest = crossings;
            best = std::move(points);
        }
    }
    // The middle of the graph goes straight to the right of its first node.
    const LayoutPoint middle =
        std::accumulate(best.begin(), best.end(), LayoutPoint()) / static_cast<double>(count);
    const LayoutPoint turn = std::polar(1.0, -std::arg(middle - best.front()));
    for (LayoutPoint& point : best) {
        point *= turn;
    }
    return best;
}

} // namespace

std::vector<std::array<int, 2>> edgeEnds(const GraphMethod& graph) {
    std::unordered_map<std::string_view, int> indices;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        indices.emplace(graph.nodes[node].id, node);
    }
    const auto find = [&](const std::string& id) {
        const auto found = indices.find(id);
        return found == indices.end() ? noIndex : found->second;
    };
    std::vector<std::array<int, 2>> ends;
    ends.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        ends.push_back({find(edge.from), find(edge.to)});
    }
    return ends;
}

Cell linedUp(const std::vector<Cell>& taken, Cell wanted) {
    for (int Cell::* axis : {&Cell::x, &Cell::y}) {
        const auto apart = [&](Cell other) { return std::abs(other.*axis - wanted.*axis); };
        if (const auto nearest = std::ranges::min_element(taken, {}, apart);
            nearest != taken.end() && apart(*nearest) <= 1) {
            wanted.*axis = (*nearest).*axis;
        }
    }
    return wanted;
}

Cell freePlace(const std::vector<Cell>& taken, Cell wanted) {
    std::vector<int> rows;
    for (const Cell other : taken) {
        if (std::abs(other.x - wanted.x) <= nodeSize.width &&
            other.y >= wanted.y - nodeSize.height) {
            rows.push_back(other.y);
        }
    }
    std::ranges::sort(rows);
    for (const int row : rows) {
        if (std::abs(row - wanted.y) <= nodeSize.height) {
            wanted.y = row + nodeSize.height + 1;
        }
    }
    return wanted;
}

std::vector<Cell> layOut(const GraphMethod& graph) {
    Neighbours neighbours(graph.nodes.size());
    for (const auto [from, to] : edgeEnds(graph)) {
        if (from != noIndex && to != noIndex && from != to) {
            neighbours[from].push_back(to);
            neighbours[to].push_back(from);
        }
    }
    std::vector<Cell> places(graph.nodes.size());
    std::vector<int> numberOf(graph.nodes.size(), noIndex);
    int top = 0;
    for (int first = 0; first < std::ssize(graph.nodes); ++first) {
        if (numberOf[first] != noIndex) {
            continue;
        }
        const GraphPiece piece = pieceFrom(first, neighbours, numberOf);
        std::vector<Cell> cells;
        Box box;
        for (const LayoutPoint point : arranged(piece.neighbours)) {
            const Cell cell{qRound(point.real() * nodePitch.width),
                            qRound(point.imag() * nodePitch.height)};
            cells.push_back(std::ssize(piece.nodes) > mostRelaxedNodes
                                ? cell
                                : freePlace(cells, linedUp(cells, cell)));
            box = box.united(Box::between(cells.back(), cells.back()));
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            places[piece.nodes[index]] = cells[index] - box.topLeft() + Cell{0, top};
        }
        top += box.size().height - 1 + nodePitch.height;
    }
    return places;
}

std::vector<Cell> nodePositions(const GraphMethod& graph) {
    std::vector<Cell> taken;
    for (const Node& node : graph.nodes) {
        if (node.position) {
            taken.push_back(*node.position);
        }
    }
    if (taken.size() == graph.nodes.size()) {
        return taken;
    }
    std::vector<Cell> places = layOut(graph);
    for (std::size_t node = 0; node < places.size() && !taken.empty(); ++node) {
        if (graph.nodes[node].position) {
            places[node] = *graph.nodes[node].position;
        } else {
            places[node] = freePlace(taken, places[node]);
            taken.push_back(places[node]);
        }
    }
    return places;
}

} // namespace dungeon::editor
