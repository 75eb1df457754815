#pragma once

#include "api/art.h"

#include <dungeon/floor.h>

namespace dungeon::plugins {

/// Walls up or opens a cell of a doorway: on every layer, what `to` holds gives way to what `from`
/// held before any copy. Both are the source's cells; `from` may be empty on some layers.
struct CellCopy {
    Cell to;
    Cell from;

    friend bool operator==(CellCopy, CellCopy) = default;
};

struct DoorArt {
    PlacedDoor door;
    QStringList objects; ///< The ids that its markers have in the source.
};

/// A room of the floor, for formats that place the designer's own file.
struct PlacedArt {
    std::shared_ptr<const SourceRoom> source; ///< Null for a room that was drawn here.
    std::vector<CellCopy> copies;
    std::vector<DoorArt> doors;
    /// If it is instanced: its static collision shapes once the doorways are walled up and cut
    /// open, in the source's pixels.
    std::vector<ArtObject> solids;
};

/// The art of a floor, with cell 0, 0 at pixel 0, 0.
///
/// Layers are merged by name, and all have the floor's grid and a name of their own. A cell of a
/// layer holds one tile at most, and cells are in row order and inside the floor: stacked tiles,
/// and tiles off the grid, go to further layers ("Walls 2") that have the offset needed. Every tile
/// has full opacity. Object ids are unique on the floor, and properties that name objects follow.
/// An object that marks a door has the property `joined`, and is hidden if that is false.
struct FloorArt : Art {
    Size size;                ///< In cells.
    ArtProperties properties; ///< recipe, seed, solver and fingerprint.
    /// Object layers for the game, which are not painted: "Dungeon Rooms", "Dungeon Doors",
    /// "Dungeon Keys" and "Dungeon Markers". Their objects are rectangles on whole cells, of the
    /// kinds DungeonRoom, DungeonDoor, DungeonLock, DungeonKey, DungeonMarker and DungeonStart.
    std::vector<Layer> facts;
    std::vector<PlacedArt> rooms; ///< One for each of `Floor::rooms`.
};

/// Rooms drawn here get the library's tileset, whose walls have collision. Rooms that came from
/// `instancedFormat` are left out of `layers`. Throws std::runtime_error, with a message for the
/// designer, if the art would be wrong (a source was not read, or rooms differ in cell size) or
/// would take too much memory. That is known before any is taken.
FloorArt composeFloor(const Library& library, const Floor& floor,
                      const QString& instancedFormat = {});

/// The same for painting: with no `facts` and no `properties`.
FloorArt composeArt(const Library& library, const Floor& floor,
                    const QString& instancedFormat = {});

/// The `cellSize` that these give, without the work. Throws likewise.
QSize cellSizeOf(const Library& library, const Floor& floor);

/// Throws, with the way out, if the floor has more of `what` than a format can take.
void refusePast(std::int64_t most, std::int64_t count, const char* what);

/// One room by itself, with every door but the strips open: in its own cells, or else as `oriented`
/// lays it. Throws likewise.
Art composeRoom(const Library& library, const Room& room, std::optional<Orientation> way = {});

/// Whether the room has anything to show in place of plain colours: if it was imported, a tile
/// whose picture can be read, and otherwise a tileset that the library names.
bool showsArt(const Library& library, const Room& room);

/// Whether any of its rooms does, and the sources of all were read.
bool showsArt(const Library& library, const Floor& floor);

/// For each room of a floor that shows art: whether the art covers it, or it needs plain colours.
std::vector<bool> roomsWithArt(const Library& library, const Floor& floor);

} // namespace dungeon::plugins
