#pragma once

#include <dungeon/fix.h>

namespace dungeon {

/// Every kind of finding. docs/findings.md gives each one's cause and cure.
namespace codes {

inline constexpr std::string_view doorFacesIn = "door-faces-in";
inline constexpr std::string_view doorOffEdge = "door-off-edge";
inline constexpr std::string_view doorBlocked = "door-blocked";
inline constexpr std::string_view doorCutOff = "door-cut-off";
inline constexpr std::string_view doorsOverlap = "doors-overlap";
inline constexpr std::string_view roomSplit = "room-split";
inline constexpr std::string_view roomEmpty = "room-empty";
inline constexpr std::string_view openEdge = "open-edge";
inline constexpr std::string_view noDoors = "no-doors";
inline constexpr std::string_view strayDoorCell = "stray-door-cell";
inline constexpr std::string_view unknownCell = "unknown-cell";
inline constexpr std::string_view markerOutside = "marker-outside";
inline constexpr std::string_view sourceUnread = "source-unread";
inline constexpr std::string_view duplicateRoom = "duplicate-room";
inline constexpr std::string_view typeTypo = "type-typo";
inline constexpr std::string_view keyTypo = "key-typo";
inline constexpr std::string_view selectorUnmatched = "selector-unmatched";
inline constexpr std::string_view keyWithoutLock = "key-without-lock";
inline constexpr std::string_view doorUnanswered = "door-unanswered";
inline constexpr std::string_view doorNeverFits = "door-never-fits";
inline constexpr std::string_view doorOddWidth = "door-odd-width";
inline constexpr std::string_view roomUnreachable = "room-unreachable";
inline constexpr std::string_view roomUnused = "room-unused";
inline constexpr std::string_view goalInUse = "goal-in-use";
inline constexpr std::string_view paddingTooSmall = "padding-too-small";
inline constexpr std::string_view recipeInvalid = "recipe-invalid";
inline constexpr std::string_view recipeImpossible = "recipe-impossible";

} // namespace codes

/// A note fails no audit, however strict.
enum class Severity : std::uint8_t { Note, Warning, Error };

constexpr std::string_view nameOf(Severity severity) {
    constexpr std::array<std::string_view, 3> names{"note", "warning", "error"};
    return names[static_cast<std::size_t>(severity)];
}

/// A door that some room ought to have.
struct DoorNeed {
    Facing facing = Facing::North;
    DoorKind kind;

    friend auto operator<=>(const DoorNeed&, const DoorNeed&) = default;
};

/// "an east door, 1 wide" or "a north one-way entrance of type secret, 2 wide".
std::string describe(const DoorNeed& need);

struct Finding {
    std::string_view code; ///< One of `codes`.
    Severity severity = Severity::Error;
    std::string message; ///< Plain text: what is wrong, and what to do.
    int room = noIndex;
    int door = noIndex;
    int marker = noIndex;
    /// The recipes in which it holds, ascending. Empty if it does not depend on a recipe.
    std::vector<int> recipes;
    std::vector<int> nodes;  ///< Of the first recipe's graph; the one most to blame comes first.
    std::vector<int> edges;  ///< Of the same graph.
    std::vector<Cell> cells; ///< To highlight, in the room's own cells.
    std::string key;         ///< What is at fault in that door, room or recipe, such as "use/2".
    std::optional<DoorNeed> needs;
    std::vector<Fix> fixes; ///< Best first. Only the first can be `certain`.
    /// Set, to the designer's reason, for a warning or note that the library marks as intended.
    std::optional<std::string> intended;

    int recipe() const { return recipes.empty() ? noIndex : recipes.front(); }
    bool isError() const { return severity == Severity::Error; }
    bool isNote() const { return severity == Severity::Note; }
    /// Whether the recipe as a whole is at fault, even if a room is named.
    bool isAboutRecipe() const {
        return code == codes::recipeInvalid || code == codes::recipeImpossible;
    }
    friend bool operator==(const Finding&, const Finding&) = default;
};

} // namespace dungeon
