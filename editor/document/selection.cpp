#include "document/selection.h"

#include <unordered_map>

namespace dungeon::editor {
namespace {

std::vector<int> within(std::vector<int> indices, std::size_t count) {
    std::erase_if(indices,
                  [&](int index) { return index < 0 || std::cmp_greater_equal(index, count); });
    return indices;
}

/// Where the items are now. One whose id is gone from a list of the same length was renamed.
template <class Item>
std::vector<int> followed(const std::vector<int>& indices, const std::vector<Item>& before,
                          const std::vector<Item>& after) {
    const auto stayed = [&](int index) {
        return index < std::ssize(after) && after[index].id == before[index].id;
    };
    if (std::ranges::all_of(indices, stayed)) {
        return indices;
    }
    std::unordered_map<std::string_view, int> places;
    for (int index = 0; index < std::ssize(after); ++index) {
        places.emplace(after[index].id, index);
    }
    std::vector<int> result;
    for (const int index : indices) {
        if (const auto place = places.find(before[index].id); place != places.end()) {
            result.push_back(place->second);
        } else if (before.size() == after.size()) {
            result.push_back(index);
        }
    }
    return result;
}

/// The one recipe that is new or differs, or `noIndex`.
int onlyChangedRecipe(const Library& before, const Library& after) {
    const auto isChanged = [&](const Recipe& recipe) {
        return !std::ranges::contains(before.recipes, recipe);
    };
    return std::ranges::count_if(after.recipes, isChanged) == 1
               ? static_cast<int>(std::ranges::find_if(after.recipes, isChanged) -
                                  after.recipes.begin())
               : noIndex;
}

int nearest(int index, std::size_t count) {
    return std::min(std::max(index, 0), static_cast<int>(count) - 1);
}

} // namespace

Selection::Selection(Document& document) : m_document(document), m_seen(document.snapshot()) {
    connect(&document, &Document::changed, this, &Selection::follow);
}

const Room* Selection::currentRoom() const {
    return m_rooms.empty() ? nullptr : &m_seen->rooms[room()];
}

const Recipe* Selection::currentRecipe() const {
    return m_recipe == noIndex ? nullptr : &m_seen->recipes[m_recipe];
}

void Selection::setRooms(std::vector<int> rooms) {
    rooms = within(std::move(rooms), m_seen->rooms.size());
    if (rooms.empty() || rooms == m_rooms) {
        return;
    }
    m_rooms = std::move(rooms);
    m_doors.clear();
    m_markers.clear();
    emit roomChanged();
    emit itemsChanged();
}

void Selection::setItems(std::vector<int> doors, std::vector<int> markers) {
    const Room* current = currentRoom();
    if (current == nullptr || (doors == m_doors && markers == m_markers)) {
        return;
    }
    m_doors = within(std::move(doors), current->doors.size());
    m_markers = within(std::move(markers), current->markers.size());
    emit itemsChanged();
}

void Selection::setRecipe(int recipe) {
    if (recipe == m_recipe || recipe < 0 || recipe >= std::ssize(m_seen->recipes)) {
        return;
    }
    m_recipe = recipe;
    m_nodes.clear();
    m_edges.clear();
    emit recipeChanged();
    emit graphItemsChanged();
}

void Selection::setGraphItems(std::vector<int> nodes, std::vector<int> edges) {
    const GraphMethod* graph = m_recipe == noIndex ? nullptr : currentRecipe()->graph();
    if (graph == nullptr || (nodes == m_nodes && edges == m_edges)) {
        return;
    }
    m_nodes = within(std::move(nodes), graph->nodes.size());
    m_edges = within(std::move(edges), graph->edges.size());
    emit graphItemsChanged();
}

void Selection::revealRoom(int room, int door, const std::vector<Cell>& cells) {
    setRoom(room);
    setItems({door});
    emit roomRevealed(cells);
}

void Selection::revealRecipe(int recipe, std::vector<int> nodes, std::vector<int> edges) {
    setRecipe(recipe);
    setGraphItems(std::move(nodes), std::move(edges));
    emit recipeRevealed();
}

void Selection::follow(const Change& change) {
    const Snapshot before = std::exchange(m_seen, m_document.snapshot());
    const Library& after = *m_seen;
    const auto was = std::tuple(m_rooms, m_doors, m_markers, m_recipe, m_nodes, m_edges);
    const auto& [rooms, doors, markers, recipe, nodes, edges] = was;
    m_doors = m_markers = m_nodes = m_edges = {};

    m_rooms = change.opened ? std::vector<int>{} : followed(rooms, before->rooms, after.rooms);
    bool roomWent = m_rooms.empty() || m_rooms.size() != rooms.size();
    // An undo in another room or recipe would go unseen.
    const bool shows = m_document.isTravelling();
    if (shows && change.rooms.size() == 1 && (m_rooms.empty() || room() != change.rooms.front())) {
        m_rooms = change.rooms;
        roomWent = true;
    }
    if (m_rooms.empty()) {
        const int place = change.opened || rooms.empty() ? 0 : std::ranges::min(rooms);
        m_rooms = within({nearest(place, after.rooms.size())}, after.rooms.size());
    }
    if (!roomWent) {
        const Room& old = before->rooms[rooms.front()];
        m_doors = followed(doors, old.doors, currentRoom()->doors);
        if (currentRoom()->markers.size() == old.markers.size()) {
            m_markers = markers;
        }
    }

    std::vector<int> kept = change.opened || recipe == noIndex
                                ? std::vector<int>{}
                                : followed({recipe}, before->recipes, after.recipes);
    m_recipe = kept.empty() ? nearest(change.opened ? 0 : recipe, after.recipes.size()) : kept[0];
    if (shows && change.recipes && !change.roomList) {
        if (const int only = onlyChangedRecipe(*before, after);
            only != noIndex && only != m_recipe) {
            m_recipe = only;
            kept.clear();
        }
    }
    if (!kept.empty()) {
        const GraphMethod* old = before->recipes[recipe].graph();
        const GraphMethod* graph = currentRecipe()->graph();
        if (old != nullptr && graph != nullptr) {
            m_nodes = followed(nodes, old->nodes, graph->nodes);
            m_edges = old->edges.size() == graph->edges.size() ? edges : std::vector<int>{};
        }
    }

    if (m_rooms != rooms || (roomWent && change.roomList)) {
        emit roomChanged();
    }
    if (m_doors != doors || m_markers != markers) {
        emit itemsChanged();
    }
    if (m_recipe != recipe || (kept.empty() && change.recipes)) {
        emit recipeChanged();
    }
    if (m_nodes != nodes || m_edges != edges) {
        emit graphItemsChanged();
    }
}

} // namespace dungeon::editor
