#pragma once

#include "document/document.h"

namespace dungeon::editor {

/// What the designer is working on. Indices follow their things through edits, and are mended
/// before any view hears of a change. There is a current room and recipe whenever there is any.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    int room() const { return m_rooms.empty() ? noIndex : m_rooms.front(); }
    /// The current room first.
    const std::vector<int>& rooms() const { return m_rooms; }
    const std::vector<int>& doors() const { return m_doors; }
    const std::vector<int>& markers() const { return m_markers; }
    int recipe() const { return m_recipe; }
    /// Of the current recipe's graph.
    const std::vector<int>& nodes() const { return m_nodes; }
    const std::vector<int>& edges() const { return m_edges; }

    /// Null if there is none. Valid until the next change.
    const Room* currentRoom() const;
    const Recipe* currentRecipe() const;

    void setRoom(int room) { setRooms({room}); }
    void setRooms(std::vector<int> rooms);
    /// Of the current room.
    void setItems(std::vector<int> doors, std::vector<int> markers = {});
    void setRecipe(int recipe);
    void setGraphItems(std::vector<int> nodes, std::vector<int> edges = {});

    /// Selects, brings the page forward, and points at the door or the cells.
    void revealRoom(int room, int door = noIndex, const std::vector<Cell>& cells = {});
    void revealRecipe(int recipe, std::vector<int> nodes = {}, std::vector<int> edges = {});

signals:
    void roomChanged();
    void itemsChanged();
    void recipeChanged();
    void graphItemsChanged();
    void roomRevealed(const std::vector<dungeon::Cell>& cells);
    void recipeRevealed();

private:
    void follow(const Change& change);

    Document& m_document;
    Snapshot m_seen;
    std::vector<int> m_rooms;
    std::vector<int> m_doors;
    std::vector<int> m_markers;
    int m_recipe = noIndex;
    std::vector<int> m_nodes;
    std::vector<int> m_edges;
};

/// The indices with this one added, or taken out if it was there.
inline std::vector<int> toggled(std::vector<int> indices, int index) {
    if (index != noIndex && std::erase(indices, index) == 0) {
        indices.push_back(index);
    }
    return indices;
}

} // namespace dungeon::editor
