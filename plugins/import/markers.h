#pragma once

#include "import/survey.h"

namespace dungeon::importing {

/// An object, or a patch of tiles, that stands for a door.
struct DoorMarker {
    QString name;                              ///< For messages.
    std::vector<int> items;                    ///< The object, then its parts. Empty for tiles.
    std::vector<const plugins::Layer*> layers; ///< Tile layers that are parts of the object.
    std::vector<plugins::Tile> tiles; ///< Those that are doors wherever they are, unflipped.
    QRectF box;                       ///< In cells. A point has no size.
    std::optional<Facing> byName;
    std::optional<Facing> byProperty;
    std::optional<Facing> byRotation; ///< Where its X axis points.

    bool isPoint() const { return box.isNull(); }
    /// The way out that it gives, if it gives one.
    std::optional<Facing> wayOut(Habit habit) const;
};
using DoorMarkers = std::vector<DoorMarker>;

inline constexpr std::size_t mostMarkers = 1024;

/// Stops at one more than `mostMarkers`.
DoorMarkers findMarkers(const Survey& survey, const Clues& clues);

/// The objects that an object or layer clue stands for. One that only gathers others, such as
/// "Doors", gives way to them, and an object's own parts are not listed.
std::vector<int> itemsMatching(const Survey& survey, const Clue& clue);
/// The item, then all that it holds.
std::vector<int> withParts(const Survey& survey, int item);

} // namespace dungeon::importing
