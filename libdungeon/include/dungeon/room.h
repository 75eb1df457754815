#pragma once

#include <dungeon/cell.h>
#include <dungeon/values.h>

#include <memory>
#include <optional>

namespace dungeon {

inline constexpr char outsideCell = ' ';
inline constexpr char wallCell = '#';
inline constexpr char floorCell = '.';
inline constexpr char doorCell = '+';

/// `Out` joins only `In`, and is one-way. `Both` joins only `Both`.
enum class Flow : std::uint8_t { Both, In, Out };

/// The flow that joins this one.
constexpr Flow opposite(Flow flow) {
    if (flow == Flow::Both) {
        return flow;
    }
    return flow == Flow::In ? Flow::Out : Flow::In;
}

constexpr std::string_view nameOf(Flow flow) {
    constexpr std::array<std::string_view, 3> names{"both", "in", "out"};
    return names[static_cast<std::size_t>(flow)];
}

struct Door {
    std::string id; ///< Never empty: a file that gives none means the door's index.
    Cell at;        ///< The top or left cell.
    Facing facing = Facing::North;
    int width = 1;
    int depth = 1;
    int span = 1; ///< Never under `width`. Longer makes a strip.
    std::string type = "default";
    Flow flow = Flow::Both;
    bool required = false;
    Extras extras;

    bool isStrip() const { return span > width; }
    friend bool operator==(const Door&, const Door&) = default;
};

/// A spot that means something to the game: a spawn, a chest, an enemy.
struct Marker {
    std::string kind;
    Cell at;
    std::optional<Facing> facing;
    double chance = 1; ///< Above 0, up to 1.
    Properties properties;
    Extras extras;

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// Tiles and objects. The plugins define it; the solver never looks inside.
struct RoomArt;

/// A room's link to the map, level or scene that it was imported from.
struct RoomSource {
    std::string file; ///< Absolute once loaded; a library's file has it relative to itself.
    std::string part; ///< Which of the file's rooms, if it has several.
    Cell origin;      ///< The source's cell at the room's 0, 0.
    /// A hash of the cells, and the doors, as last found there. They tell the source's changes from
    /// those made here.
    std::string stamp;
    std::vector<Door> doors;
    std::shared_ptr<const RoomArt> art; ///< Null until the source is read. Never saved.
    Extras extras;
    bool isLost = false; ///< The source was read, and did not give this room. Never saved.

    friend bool operator==(const RoomSource&, const RoomSource&) = default;
};

/// A template from which the rooms of a floor are placed.
struct Room {
    std::string id;
    std::vector<std::string> tags;
    std::vector<std::string>
        cells; ///< Rows may be ragged, and the footprint need not start at 0, 0.
    std::vector<Door> doors;
    std::vector<Marker> markers;
    double weight = 1;
    int min = 0;
    int max = unlimited;
    std::optional<std::vector<int>> turns; ///< Overrides the library's.
    std::optional<bool> mirror;            ///< Overrides the library's.
    Properties properties;
    Extras extras;
    std::optional<RoomSource> source;
    int maxAfterDraft = unlimited; ///< A draft's `max` for when it is ready.

    bool isDraft() const { return max == 0; }
    char cellAt(Cell cell) const {
        const auto x = static_cast<std::size_t>(cell.x);
        const auto y = static_cast<std::size_t>(cell.y);
        return y < cells.size() && x < cells[y].size() ? cells[y][x] : outsideCell;
    }
    friend bool operator==(const Room&, const Room&) = default;
};

/// One past the highest id that is a number, so not that of a door removed from among these.
std::string newDoorId(const std::vector<Door>& doors);

/// Takes the file's comments on the room's rows along, when an edit has moved row `y` to
/// `top + y * down`. A `down` of 0 says that the rows are gone, as after a quarter turn.
void moveRowComments(Room& room, int top, int down = 1);

/// The box around every cell that is not outside. Empty for a room with no cells.
Box footprintBox(const Room& room);

/// The cells that `length` cells of wall from `at` take up, cut `depth` cells inward.
constexpr Box doorwayBox(Cell at, Facing facing, int length, int depth) {
    return Box::between(at, at + alongWall(facing) * (length - 1) - step(facing) * (depth - 1));
}

/// Every cell that a doorway of this door may take.
inline Box doorBox(const Door& door) {
    return doorwayBox(door.at, door.facing, door.span, door.depth);
}

} // namespace dungeon
