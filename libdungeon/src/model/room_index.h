#pragma once

#include <dungeon/recipe_rooms.h>

#include <unordered_map>

namespace dungeon {

/// `select` for many lists of selectors, at the cost of the rooms found rather than of the library.
class RoomIndex {
public:
    explicit RoomIndex(const Library& library) : m_library(library) {}

    RoomSet select(const Selectors& selectors);
    /// The rooms that one selector names, drafts included.
    const RoomSet& operator[](const std::string& selector);

private:
    const Library& m_library;
    std::unordered_map<std::string, RoomSet> m_rooms; ///< Filled at the first question.
};

} // namespace dungeon
