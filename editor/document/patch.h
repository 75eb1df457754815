#pragma once

#include <dungeon/library.h>

namespace dungeon::editor {

/// What an edit, an undo or opening a file changed.
struct Change {
    bool opened = false;   ///< Another library took this one's place. Every flag below is set.
    bool roomList = false; ///< Rooms came, went, moved or were renamed: old indices mean nothing.
    bool recipes = false;
    bool settings = false;  ///< Turns, mirror, legend, joins or intended findings.
    std::vector<int> rooms; ///< The rooms that are new or differ, by their present index.

    bool touchesRoom(int room) const {
        return roomList || std::ranges::find(rooms, room) != rooms.end();
    }
};

/// The difference between two libraries. It keeps only what differs, and applies either way.
class Patch {
public:
    enum Side : std::uint8_t { Before, After };

    Patch(const Library& before, const Library& after);

    bool empty() const { return m_rooms.empty() && m_recipes.empty() && !m_settings; }
    /// Turns a library that is at the other side into this one.
    void applyTo(Library& library, Side side) const;
    Change changeTo(Side side) const;

    template <class Item>
    struct Splice {
        int at = 0;
        std::array<std::vector<Item>, 2> items;
    };

private:
    std::vector<Splice<Room>> m_rooms;
    std::vector<Splice<Recipe>> m_recipes;
    std::optional<std::array<Library, 2>> m_settings;
};

/// The library less its rooms and recipes.
Library settingsOf(const Library& library);

} // namespace dungeon::editor
