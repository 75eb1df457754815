#pragma once

#include "document/selection.h"

#include <QString>

namespace dungeon::editor {

/// What the mouse and the keys can do to the current recipe's graph. Each is one undo step, and
/// does nothing unless the recipe is a graph.
class GraphEditor {
public:
    GraphEditor(Document& document, Selection& selection)
        : m_document(document), m_selection(selection) {}

    /// Linked from another node, unless that is `noIndex`.
    void addNodeAt(Cell position, int linkedFrom = noIndex, bool oneWay = false,
                   const Selectors& use = {});
    /// Beside the last selected node, and linked to it.
    void addNextNode();
    /// Two nodes that are linked already only have their edge selected.
    void link(int from, int to, bool oneWay);
    /// In the order in which they were selected.
    void linkSelected();
    void addRooms(int node, const Selectors& rooms);
    void moveSelected(Cell by, const QString& mergeKey = {});
    void removeSelected();
    void toggleOneWay();
    void reverse();
    void toggleLock();
    void arrange();

private:
    const GraphMethod* graph() const;
    bool edit(const QString& text, const std::function<void(Recipe&, GraphMethod&)>& change,
              const QString& mergeKey = {});
    void editEdges(const QString& text, const std::function<void(GraphMethod&, int edge)>& change);

    Document& m_document;
    Selection& m_selection;
};

} // namespace dungeon::editor
