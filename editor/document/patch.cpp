#include "document/patch.h"

#include <unordered_map>

namespace dungeon::editor {
namespace {

/// One splice for each item that differs, or a single one where the length changed.
template <class Item>
std::vector<Patch::Splice<Item>> splicesBetween(const std::vector<Item>& before,
                                                const std::vector<Item>& after) {
    std::vector<Patch::Splice<Item>> splices;
    if (before.size() == after.size()) {
        for (int index = 0; index < std::ssize(before); ++index) {
            if (before[index] != after[index]) {
                splices.push_back({index, {std::vector{before[index]}, std::vector{after[index]}}});
            }
        }
        return splices;
    }
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after);
    const auto [oldLast, newLast] = std::mismatch(before.rbegin(), std::reverse_iterator(oldFirst),
                                                  after.rbegin(), std::reverse_iterator(newFirst));
    splices.push_back({static_cast<int>(oldFirst - before.begin()),
                       {std::vector<Item>(oldFirst, oldLast.base()),
                        std::vector<Item>(newFirst, newLast.base())}});
    return splices;
}

template <class Item>
void applySplices(const std::vector<Patch::Splice<Item>>& splices, std::vector<Item>& items,
                  Patch::Side side) {
    for (const auto& splice : splices) {
        const auto& going = splice.items[1 - side];
        const auto& coming = splice.items[side];
        const auto at = items.begin() + splice.at;
        if (going.size() == coming.size()) {
            std::ranges::copy(coming, at);
        } else {
            items.insert(items.erase(at, at + std::ssize(going)), coming.begin(), coming.end());
        }
    }
}

} // namespace

Library settingsOf(const Library& library) {
    return {.turns = library.turns,
            .mirror = library.mirror,
            .legend = library.legend,
            .joins = library.joins,
            .intended = library.intended,
            .extras = library.extras,
            .import = library.import,
            .tileset = library.tileset};
}

Patch::Patch(const Library& before, const Library& after)
    : m_rooms(splicesBetween(before.rooms, after.rooms)),
      m_recipes(splicesBetween(before.recipes, after.recipes)) {
    std::array settings{settingsOf(before), settingsOf(after)};
    if (settings[Before] != settings[After]) {
        m_settings = std::move(settings);
    }
}

void Patch::applyTo(Library& library, Side side) const {
    applySplices(m_rooms, library.rooms, side);
    applySplices(m_recipes, library.recipes, side);
    if (m_settings) {
        Library next = (*m_settings)[side];
        next.rooms = std::move(library.rooms);
        next.recipes = std::move(library.recipes);
        library = std::move(next);
    }
}

Change Patch::changeTo(Side side) const {
    Change change{.recipes = !m_recipes.empty(), .settings = m_settings.has_value()};
    std::unordered_map<std::string_view, const Room*> going;
    for (const auto& [at, items] : m_rooms) {
        change.roomList |=
            !std::ranges::equal(items[Before], items[After], {}, &Room::id, &Room::id);
        for (const Room& room : items[1 - side]) {
            going.emplace(room.id, &room);
        }
    }
    // A splice also holds the rooms that only moved.
    for (const auto& [at, items] : m_rooms) {
        for (int offset = 0; offset < std::ssize(items[side]); ++offset) {
            const Room& room = items[side][offset];
            if (const auto was = going.find(room.id); was == going.end() || *was->second != room) {
                change.rooms.push_back(at + offset);
            }
        }
    }
    return change;
}

} // namespace dungeon::editor
