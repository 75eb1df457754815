#include "recipes/graph_editor.h"

#include "edits/graph_layout.h"
#include "edits/recipe_edits.h"

namespace dungeon::editor {

const GraphMethod* GraphEditor::graph() const {
    const Recipe* recipe = m_selection.currentRecipe();
    return recipe != nullptr ? recipe->graph() : nullptr;
}

bool GraphEditor::edit(const QString& text,
                       const std::function<void(Recipe&, GraphMethod&)>& change,
                       const QString& mergeKey) {
    return graph() != nullptr && m_document.editRecipe(
                                     m_selection.recipe(), text,
                                     [&](Recipe& recipe) {
                                         placeNodes(graphOf(recipe));
                                         change(recipe, graphOf(recipe));
                                     },
                                     mergeKey);
}

void GraphEditor::editEdges(const QString& text,
                            const std::function<void(GraphMethod&, int edge)>& change) {
    if (!m_selection.edges().empty()) {
        edit(text, [&](Recipe&, GraphMethod& graph) {
            for (const int edge : m_selection.edges()) {
                change(graph, edge);
            }
        });
    }
}

void GraphEditor::addNodeAt(Cell position, int linkedFrom, bool oneWay, const Selectors& use) {
    const auto add = [&](Recipe&, GraphMethod& graph) {
        addNode(graph, position);
        if (!use.empty()) {
            graph.nodes.back().use = use;
        }
        if (linkedFrom != noIndex) {
            graph.edges.push_back({graph.nodes[linkedFrom].id, graph.nodes.back().id, oneWay});
        }
    };
    if (edit("Add Node", add)) {
        m_selection.setGraphItems({static_cast<int>(graph()->nodes.size()) - 1});
    }
}

void GraphEditor::addNextNode() {
    if (graph() != nullptr) {
        const std::vector<Cell> taken = nodePositions(*graph());
        const int from = m_selection.nodes().empty() ? noIndex : m_selection.nodes().back();
        const Cell beside = from != noIndex ? taken[from] + Cell{nodeSize.width + 4, 0} : Cell{};
        addNodeAt(freePlace(taken, beside), from);
    }
}

void GraphEditor::link(int from, int to, bool oneWay) {
    const std::string a = graph()->nodes[from].id;
    const std::string b = graph()->nodes[to].id;
    if (edgeBetween(*graph(), a, b) == noIndex) {
        edit("Link Nodes",
             [&](Recipe&, GraphMethod& graph) { graph.edges.push_back({a, b, oneWay}); });
    }
    m_selection.setGraphItems({}, {edgeBetween(*graph(), a, b)});
}

void GraphEditor::linkSelected() {
    const std::vector<int> nodes = m_selection.nodes();
    std::vector<int> edges;
    const auto linkAll = [&](Recipe&, GraphMethod& graph) {
        for (std::size_t index = 1; index < nodes.size(); ++index) {
            const Edge edge{graph.nodes[nodes[index - 1]].id, graph.nodes[nodes[index]].id};
            if (edgeBetween(graph, edge.from, edge.to) == noIndex) {
                graph.edges.push_back(edge);
            }
            edges.push_back(edgeBetween(graph, edge.from, edge.to));
        }
    };
    if (nodes.size() > 1 && edit("Link Nodes", linkAll)) {
        m_selection.setGraphItems({}, edges);
    }
}

void GraphEditor::addRooms(int node, const Selectors& rooms) {
    edit("Give Rooms to Node", [&](Recipe&, GraphMethod& graph) {
        Selectors use = graph.nodes[node].use.value_or(Selectors{});
        for (const std::string& room : rooms) {
            if (!std::ranges::contains(use, room)) {
                use.push_back(room);
            }
        }
        graph.nodes[node].use = use;
    });
    m_selection.setGraphItems({node});
}

void GraphEditor::moveSelected(Cell by, const QString& mergeKey) {
    if (!m_selection.nodes().empty() && by != Cell{}) {
        edit(
            "Move Nodes",
            [&](Recipe&, GraphMethod& graph) {
                for (const int node : m_selection.nodes()) {
                    graph.nodes[node].position = *graph.nodes[node].position + by;
                }
            },
            mergeKey);
    }
}

void GraphEditor::removeSelected() {
    if (!m_selection.nodes().empty() || !m_selection.edges().empty()) {
        edit("Delete from Graph", [&](Recipe& recipe, GraphMethod&) {
            removeFromGraph(recipe, m_selection.nodes(), m_selection.edges());
        });
    }
}

void GraphEditor::toggleOneWay() {
    editEdges("Make One-Way or Two-Way", [this](GraphMethod& changed, int edge) {
        changed.edges[edge].oneWay = !graph()->edges[m_selection.edges().front()].oneWay;
    });
}

void GraphEditor::reverse() {
    editEdges("Reverse Edges", [](GraphMethod& graph, int edge) {
        std::swap(graph.edges[edge].from, graph.edges[edge].to);
    });
}

void GraphEditor::toggleLock() {
    editEdges("Lock or Unlock", [this](GraphMethod& changed, int edge) {
        if (!graph()->edges[m_selection.edges().front()].lock.empty()) {
            setLock(changed, edge, {});
            return;
        }
        for (int number = 1; changed.edges[edge].lock.empty(); ++number) {
            if (const std::string name = "key-" + std::to_string(number);
                !lockNames(changed).contains(name)) {
                setLock(changed, edge, name);
            }
        }
    });
}

void GraphEditor::arrange() {
    edit("Lay Out Graph", [](Recipe&, GraphMethod& graph) {
        for (Node& node : graph.nodes) {
            node.position.reset();
        }
        placeNodes(graph);
    });
}

} // namespace dungeon::editor
