#pragma once

#include <dungeon/finding.h>
#include <dungeon/recipe_rooms.h>

#include <span>

namespace dungeon {

struct DoorRef {
    int room = noIndex;
    int door = noIndex;

    friend auto operator<=>(const DoorRef&, const DoorRef&) = default;
};

/// How well the doors of one kind, facing one way, are served. Worst first.
enum class Cover : std::uint8_t { NoAnswer, OnlyDeadEnds, OnlyOneRoom, Answered, NotAsked };

/// "no answer", "only dead ends answer" and so on.
std::string_view nameOf(Cover cover);

struct CoverageCell {
    Cover cover = Cover::NotAsked;
    std::vector<DoorRef> asking; ///< Doors that face this way in some allowed orientation.
    RoomSet answering;           ///< Rooms that may be attached, with a door that faces back.
    /// What `cover` would be if the library allowed every turn, or mirroring.
    Cover withTurning = Cover::NotAsked;
    Cover withMirroring = Cover::NotAsked;

    bool turningMends() const { return withTurning > cover; }
    bool mirroringMends() const { return withMirroring > cover; }
    friend bool operator==(const CoverageCell&, const CoverageCell&) = default;
};

struct CoverageRow {
    DoorKind kind;
    std::array<CoverageCell, 4> sides; ///< In the order of `allFacings`: the way the askers face.

    friend bool operator==(const CoverageRow&, const CoverageRow&) = default;
};

/// A row for each kind of door, in order of kind. Doors with an error of their own are left out.
/// With no recipe, every room but the drafts asks and answers.
std::vector<CoverageRow> coverage(const Library& library, int recipe = noIndex);

/// "default, 1 wide" or "drop, 2 wide, one-way out".
std::string describe(const DoorKind& kind);

/// A room to draw, or doors to add to a room that exists.
struct Suggestion {
    int room = noIndex;          ///< The room to add doors to; none for a new room.
    std::vector<DoorNeed> doors; ///< The doors that it brings.
    std::vector<int> clears;     ///< Indices into the findings that it was made from.
    Fix fix;                     ///< Its label says what to draw. A new room comes last.

    friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// The fewest new rooms that would close the gaps among these findings, and the doors on existing
/// rooms that would do as well. Best first.
std::vector<Suggestion> suggestRooms(const Library& library, std::span<const Finding> findings);

/// A new room that would answer this door, for a gap in the table that is not a finding.
Suggestion suggestRoom(const Library& library, int recipe, const DoorNeed& asking);

/// A room set against a door, as seen from the door's own room as it is drawn.
struct Attachment {
    int room = noIndex;
    int door = noIndex;
    Orientation orientation;
    Cell at; ///< The top left of `oriented(room, orientation)`, in the first room's cells.
    bool overlaps = false;

    friend bool operator==(const Attachment&, const Attachment&) = default;
};

/// Each room, orientation and place that matches the door, in the order of the rooms, up to `most`.
/// With no recipe, any room but a draft may attach.
std::vector<Attachment> attachments(const Library& library, DoorRef door, int recipe = noIndex,
                                    int most = 1000);

} // namespace dungeon
