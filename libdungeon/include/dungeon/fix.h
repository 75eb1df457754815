#pragma once

#include <dungeon/library.h>

namespace dungeon {

/// The edits that fixes are made of. Indices are those of the library that was audited.
namespace edits {

/// Replaces a door. A `+` that it leaves behind becomes wall.
struct SetDoor {
    int room = noIndex;
    int door = noIndex;
    Door value;

    friend bool operator==(const SetDoor&, const SetDoor&) = default;
};

struct AddDoor {
    int room = noIndex;
    Door value;

    friend bool operator==(const AddDoor&, const AddDoor&) = default;
};

struct RemoveDoor {
    int room = noIndex;
    int door = noIndex;

    friend bool operator==(const RemoveDoor&, const RemoveDoor&) = default;
};

struct PaintCells {
    int room = noIndex;
    std::vector<Cell> cells;
    char kind = wallCell;

    friend bool operator==(const PaintCells&, const PaintCells&) = default;
};

/// With no place to go, the marker is removed.
struct MoveMarker {
    int room = noIndex;
    int marker = noIndex;
    std::optional<Cell> to;

    friend bool operator==(const MoveMarker&, const MoveMarker&) = default;
};

/// Appends a room, and names it in the `use` of those of these recipes that would pass it over.
struct AddRoom {
    Room value;
    std::vector<int> recipes;
    bool isCorridor = false; ///< It joins their `corridors` instead.
    int node = noIndex;      ///< It joins this node's `use` instead.

    friend bool operator==(const AddRoom&, const AddRoom&) = default;
};

/// Names a room in the recipe's `use`.
struct UseRoom {
    int room = noIndex;
    int recipe = noIndex;

    friend bool operator==(const UseRoom&, const UseRoom&) = default;
};

/// Widens the library's setting. Rooms with a setting of their own keep it.
struct AllowOrientations {
    bool turning = false;
    bool mirroring = false;

    friend bool operator==(const AllowOrientations&, const AllowOrientations&) = default;
};

/// Everywhere in the recipe. With no `to`, it is removed, and so is whatever then selects nothing.
struct ReplaceSelector {
    int recipe = noIndex;
    std::string from;
    std::string to;

    friend bool operator==(const ReplaceSelector&, const ReplaceSelector&) = default;
};

/// Renames an unknown key of a room, of a recipe or, with neither, of the library itself. With no
/// `to`, it is removed. Under a name that is known, its value takes effect.
struct RenameKey {
    int room = noIndex;
    int recipe = noIndex;
    std::string object; ///< The path from there to the key, such as "doors/2/".
    std::string from;
    std::string to;

    friend bool operator==(const RenameKey&, const RenameKey&) = default;
};

} // namespace edits

using FixEdit = std::variant<edits::SetDoor, edits::AddDoor, edits::RemoveDoor, edits::PaintCells,
                             edits::MoveMarker, edits::AddRoom, edits::UseRoom,
                             edits::AllowOrientations, edits::ReplaceSelector, edits::RenameKey>;

/// One way to mend a finding.
struct Fix {
    std::string label;    ///< For a button or an undo step: "Turn the door to face west".
    bool certain = false; ///< The one right answer, so it may be applied unasked.
    std::vector<FixEdit> edits;

    /// The library must be the one that was audited: audit again before applying another fix.
    void apply(Library& library) const;
    friend bool operator==(const Fix&, const Fix&) = default;
};

} // namespace dungeon
