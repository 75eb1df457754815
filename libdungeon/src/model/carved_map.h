#pragma once

#include <dungeon/floor.h>

/// What the keys of a carved recipe mean, for the search, the verifier and the audit alike.
namespace dungeon {

/// Where rooms and corridors may be: the map, less a cell of rock all round.
constexpr Box interiorOf(Size map) {
    return Box::of({}, map).grown(-1);
}

/// The whole of one slot.
Box slotAt(const CarvedMethod& method, Cell slot);
/// The part of the slot that a room may cover, so that the padding holds whatever lies next to it.
Box plotAt(const CarvedMethod& method, Cell slot);

/// The largest room that the recipe has space for, if it has a map.
std::optional<Size> spaceForRoom(const CarvedMethod& method);

/// The most rooms of this size that lie in the box, `padding` cells apart.
std::int64_t mostRoomsIn(Size box, Size room, int padding);

/// The padding that leaves space for a corridor between any two rooms.
int paddingForCorridors(const CarvedMethod& method);

/// Whether a corridor may run between such doors. It can bend, and be of another width than they.
bool corridorJoins(const Library& library, const DoorKind& a, const DoorKind& b);

/// The ways round that can be walked. A junction is not one, though it joins its rooms in pairs.
int countCarvedLoops(const Floor& floor);

} // namespace dungeon
