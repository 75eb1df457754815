#pragma once

#include <dungeon/recipe.h>
#include <dungeon/room.h>

namespace dungeon {

/// A kind of cell beyond wall and floor.
struct CellKind {
    std::string name;
    bool walkable = false;
    std::string colour; ///< "#rrggbb", or empty for one chosen by the program.
    Extras extras;

    friend bool operator==(const CellKind&, const CellKind&) = default;
};

/// A warning that the designer has looked at and wants. An empty field matches anything.
struct IntendedFinding {
    std::string code;
    std::string room;
    std::string door; ///< The door's id.
    std::string recipe;
    std::string reason;
    Extras extras;

    friend bool operator==(const IntendedFinding&, const IntendedFinding&) = default;
};

/// What stands for doors and walls in the files that rooms are imported from. What is empty is yet
/// to be guessed.
struct ImportChoices {
    std::vector<std::string> doors; ///< Such as "object:Door" and "gaps".
    std::vector<std::string> walls; ///< Such as "layer:Walls" and "collision".
    std::string facing;             ///< How a door's marker shows the way out.
    Extras extras;

    friend bool operator==(const ImportChoices&, const ImportChoices&) = default;
};

struct Library {
    std::vector<int> turns{0};
    bool mirror = false;
    std::map<char, CellKind> legend;
    std::vector<std::array<std::string, 2>> joins;
    std::vector<Room> rooms;
    std::vector<Recipe> recipes;
    std::vector<IntendedFinding> intended;
    Extras extras;
    ImportChoices import;
    /// For rooms drawn here: the name of a built-in tileset, or the path of a picture, which is
    /// kept like that of a source. Empty for plain colours.
    std::string tileset;

    bool isWalkable(char cell) const;
    friend bool operator==(const Library&, const Library&) = default;
};

/// The index of the room, recipe, door or node with that id, or `noIndex`.
template <class Item>
int indexOf(const std::vector<Item>& items, std::string_view id) {
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? noIndex : static_cast<int>(found - items.begin());
}

/// All that decides whether two facing doors join.
struct DoorKind {
    std::string type = "default";
    int width = 1;
    Flow flow = Flow::Both;

    friend auto operator<=>(const DoorKind&, const DoorKind&) = default;
};

inline DoorKind kindOf(const Door& door) {
    return {door.type, door.width, door.flow};
}

/// The kinds that join this one: one, unless the library's `joins` lists several partners.
std::vector<DoorKind> partnersOf(const Library& library, const DoorKind& kind);

bool kindsMatch(const Library& library, const DoorKind& a, const DoorKind& b);

} // namespace dungeon
