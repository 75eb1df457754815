#include "edits/graph_layout.h"
#include "preview/floor_view.h"
#include "preview/panels.h"
#include "recipes/node_canvas.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QApplication>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QUndoStack>

using namespace dungeon;
using namespace dungeon::editor;
using namespace support;

/// The node editor, open on a graph.
class GraphBench : public Editor {
public:
    explicit GraphBench(Library library) : Editor(std::move(library)) {
        trigger("page.recipes");
        QApplication::processEvents();
    }

    static Library with(GraphMethod graph) {
        Library library = squareLibrary();
        library.recipes = {{"graph", std::move(graph)}};
        return library;
    }

    static Library row() {
        return with({.nodes = {{"a"}, {"b"}, {"c"}}, .edges = {{"a", "b"}, {"b", "c"}}});
    }

    NodeCanvas* canvas() const { return find<NodeCanvas>(); }
    const GraphMethod& graph() const { return *library().recipes[0].graph(); }
    QPoint at(QPointF scene) const { return canvas()->fromScene(scene).toPoint(); }
    QPoint node(int index) const { return at(canvas()->diagram().boxOf(index).center()); }
    QPoint handle(int index) const { return at(canvas()->diagram().handleOf(index)); }
    QPoint edge(int index) const { return at(canvas()->diagram().middleOf(index)); }
    void click(QPoint point) const { QTest::mouseClick(canvas(), Qt::LeftButton, {}, point); }
};

class NodeEditorTest : public QObject {
    Q_OBJECT

private slots:
    void clicksAddAndDragsLink() {
        GraphBench bench(GraphBench::with({}));
        bench.click(bench.at({-10, 0}));
        bench.click(bench.at({0, 0}));
        QCOMPARE(bench.graph().nodes.size(), 2U);
        drag(bench.canvas(), {bench.node(0), bench.at({-5, 5}), bench.node(1)});
        QVERIFY(bench.graph().nodes[0].position == (Cell{-10, 0}));
        drag(bench.canvas(), {bench.handle(1), bench.at({10, 4})}, Qt::LeftButton,
             Qt::ShiftModifier);
        drag(bench.canvas(), {bench.handle(1), bench.node(0)});
        QVERIFY(bench.graph().edges ==
                (std::vector<Edge>{{"start", "node-2"}, {"node-2", "node-3", true}}));

        drag(bench.canvas(), {bench.node(2), bench.at({10, -2}), bench.at({12, -5})});
        QVERIFY(bench.graph().nodes[2].position == (Cell{12, -5}));
        bench.click(bench.at({0, 7}));
        QVERIFY(bench.selection().nodes().empty());
        QCOMPARE(bench.document().undoStack().count(), 5);

        drag(bench.canvas(), {bench.at({-4, -8}), bench.at({16, 3})});
        bench.press("Del");
        QCOMPARE(bench.graph().nodes.size(), 1U);
        QVERIFY(bench.graph().edges.empty());
    }

    void roomsAndTagsDropOnNodes() {
        GraphBench bench(GraphBench::row());
        QVERIFY(dropText(bench.canvas(), bench.node(2), "nook"));
        QVERIFY(dropText(bench.canvas(), bench.node(2), "tag:end\r\nnook\n"));
        QVERIFY(!dropText(bench.canvas(), bench.node(1), "some prose"));
        QCOMPARE(*bench.graph().nodes[2].use, (Selectors{"nook", "tag:end"}));
        const auto scene = previewed(bench);
        QCOMPARE(std::ranges::find(scene->floor().rooms, 2, &PlacedRoom::node)->room, 1);
        QCOMPARE(scene->floor().rooms[bench.find<FloorView>()->picked().at(0)].node, 2);
        QVERIFY(dropText(bench.canvas(), bench.at({10, 6}), "cross"));
        QCOMPARE(*bench.graph().nodes.at(3).use, Selectors{"cross"});
    }

    void everyKeyOfNodesAndEdgesCanBeSet() {
        GraphBench bench(GraphBench::row());
        bench.click(bench.edge(1));
        clickOn(bench, "edge.oneWay");
        bench.type(shownWidget(bench, "edge.type"), "iron");
        bench.type(shownWidget(bench, "edge.lock"), "red");
        bench.type(shownWidget(bench, "edge.chain"), "2-5");
        tickChoices(shownWidget(bench, "edge.use"), {"tag:hall"});
        bench.click(bench.node(0));
        tickChoices(shownWidget(bench, "node.keys"), {"red"});
        bench.click(bench.node(2));
        clickOn(bench, "node.goal");
        bench.type(shownWidget(bench, "node.id"), "boss");
        bench.type(shownWidget(bench, "node.id"), "a");
        bench.type(shownWidget(bench, "node.chance"), "25");
        bench.click(bench.edge(1));
        bench.type(shownWidget(bench, "edge.lock"), "gold");

        QVERIFY(bench.graph().edges[1] ==
                (Edge{"b", "boss", true, "iron", "gold", Count{2, 5}, Selectors{"tag:hall"}}));
        QCOMPARE(bench.graph().goal, "boss");
        QCOMPARE(bench.graph().nodes[2].chance, 0.25);
        QCOMPARE(bench.graph().nodes[0].keys, Selectors{"gold"});

        bench.click(bench.node(1));
        clickOn(bench, "node.start");
        QCOMPARE(bench.graph().nodes[0].id, "b");
        bench.click(bench.node(2));
        clickOn(bench, "graph.delete");
        QVERIFY(bench.graph().goal.empty() && bench.graph().nodes[1].keys.empty());
    }

    void aRingIsBuiltWithKeysAlone() {
        GraphBench bench(GraphBench::with({}));
        for (const char* key : {"N", "N", "N", "N", "Left", "Left", "Left", "Return"}) {
            bench.press(key);
        }
        QTest::keyClicks(QApplication::focusWidget(), "gate");
        bench.press("Return");
        for (const char* key :
             {"Ctrl+Down", "Ctrl+Down", "Right", "Right", "Right", "Ctrl+Left", "Ctrl+Down",
              "Ctrl+Down", "Ctrl+Down", "Ctrl+Down", "Ctrl+Down", "Ctrl+Down"}) {
            bench.press(key);
        }
        for (int step = 0; step < 29; ++step) {
            bench.press("Ctrl+Left");
        }
        for (const char* key : {"Shift+Up", "L", "K", "O", "X"}) {
            bench.press(key);
        }
        QVERIFY(bench.graph().edges.at(3) ==
                (Edge{.from = "gate", .to = "node-4", .oneWay = true, .lock = "key-1"}));
        for (const char* key : {"K", "O", "A", "E"}) {
            bench.press(key);
        }
        QCOMPARE(bench.selection().edges(), std::vector{0});
        QCOMPARE(previewed(bench)->floor().connections.size(), 4U);
    }

    void aProofLightsUpItsNode() {
        GraphMethod star{.nodes = {{"a"}, {"hub"}, {"b"}, {"c"}, {"d"}, {"e"}}};
        for (const char* spoke : {"a", "b", "c", "d", "e"}) {
            star.edges.push_back({"hub", spoke});
        }
        GraphBench bench(GraphBench::with(star));
        bench.findings();
        QVERIFY(bench.canvas()->nodeEmphasis().blamed.contains(1));
        bench.trigger("page.sweep");
        bench.press("F8");
        QVERIFY(bench.canvas()->isVisible());
        QCOMPARE(bench.selection().nodes().at(0), 1);
        bench.click(bench.edge(4));
        bench.press("Del");
        bench.findings();
        QVERIFY(!bench.canvas()->nodeEmphasis().blamed.contains(1));
    }

    void aStuckNodeLightsUp() {
        GraphBench bench(triangleLibrary());
        const int stuck = previewed(bench)->failure()->node;
        QVERIFY(stuck != noIndex);
        QCOMPARE(bench.canvas()->stuckNode(), stuck);
        bench.click(bench.edge(0));
        bench.press("Del");
        QVERIFY(!previewed(bench)->failure());
        QCOMPARE(bench.canvas()->stuckNode(), noIndex);
    }

    void layoutUntanglesAGridAndKeepsNodesApart() {
        GraphMethod grid;
        const auto name = [](Cell cell) {
            return std::to_string(cell.x) + "," + std::to_string(cell.y);
        };
        const Box box = Box::of({}, {5, 4});
        box.forEachCell([&](Cell cell) {
            grid.nodes.push_back({name(cell)});
            for (const Cell next : {cell + Cell{1, 0}, cell + Cell{0, 1}}) {
                if (box.contains(next)) {
                    grid.edges.push_back({name(cell), name(next)});
                }
            }
        });
        grid.nodes.push_back({"alone"});
        const GraphDiagram diagram(grid);
        for (int a = 0; a < diagram.nodeCount(); ++a) {
            for (int b = 0; b < a; ++b) {
                QVERIFY(!diagram.boxOf(a).intersects(diagram.boxOf(b)));
            }
        }
        const auto lineOf = [&](int edge) {
            return QLineF(diagram.pathOf(edge).first(), diagram.pathOf(edge).last());
        };
        for (int a = 0; a < diagram.edgeCount(); ++a) {
            for (int b = 0; b < a; ++b) {
                QVERIFY(lineOf(a).intersects(lineOf(b)) != QLineF::BoundedIntersection);
            }
        }
    }

    void anEdgeBendsRoundANodeInItsWay() {
        GraphBench bench(GraphBench::with({.nodes = {{.id = "a", .position = Cell{-10, 0}},
                                                     {.id = "b", .position = Cell{0, 0}},
                                                     {.id = "c", .position = Cell{10, 0}}},
                                           .edges = {{"a", "b"}, {"a", "c"}}}));
        const GraphDiagram& diagram = bench.canvas()->diagram();
        QCOMPARE(diagram.pathOf(0).size(), 2);
        QPainterPath path;
        path.addPolygon(diagram.pathOf(1));
        QPainterPathStroker stroker;
        stroker.setWidth(0.1);
        QVERIFY(!stroker.createStroke(path).intersects(diagram.boxOf(1)));
        bench.click(bench.edge(1));
        QVERIFY(bench.selection().edges() == std::vector{1});
    }

    void randomGesturesKeepTheGraphWhole() {
        GraphBench bench(GraphBench::row());
        QRandomGenerator random(1);
        const auto somewhere = [&] {
            const int nodes = bench.canvas()->diagram().nodeCount();
            const int x = random.bounded(bench.canvas()->width());
            const int y = random.bounded(bench.canvas()->height());
            return nodes > 0 && random.bounded(2) == 0 ? bench.node(random.bounded(nodes))
                                                       : QPoint(x, y);
        };
        const std::array keys{"N",   "L", "E",    "O",           "X",       "K",
                              "Del", "A", "Left", "Shift+Right", "Ctrl+Up", "Esc"};
        for (int gesture = 0; gesture < 400; ++gesture) {
            const QPoint from = somewhere();
            bench.canvas()->setFocus();
            if (const int kind = random.bounded(4); kind < 2) {
                drag(bench.canvas(), {from, kind == 0 ? from : somewhere()});
            } else {
                bench.press(keys[random.bounded(static_cast<int>(keys.size()))]);
            }
            for (const auto& [a, b] : edgeEnds(bench.graph())) {
                QVERIFY(a != noIndex && b != noIndex && a != b);
            }
        }
        QVERIFY(bench.document().undoStack().count() > 50);
        QVERIFY(parseLibrary(libraryText(bench.library()), "saved") == bench.library());
        bench.document().undoStack().setIndex(0);
        QVERIFY(bench.library() == GraphBench::row());
    }
};

TEST_SUITE(NodeEditorTest, QApplication);
#include "node_editor_test.moc"
