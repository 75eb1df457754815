#pragma once

#include <dungeon/library.h>

#include <span>

namespace dungeon {

struct PlacedRoom {
    int room = noIndex; ///< Its template in `Library::rooms`; none if rolled. See `templateOf`.
    Cell at;            ///< The top left of its footprint's box.
    Size size;
    Orientation orientation;
    int node = noIndex; ///< In a graph: the node that it stands for.
    int edge = noIndex; ///< In a graph: the edge whose corridor or chain it is part of.
    int depth = 0;      ///< The fewest doorways walked from the start.
    bool onMainPath = false;
    bool isCorridor = false;
    Seed seed = 0; ///< For the game to furnish this room with.

    /// A rectangle with no template. Its box is all floor, and its walls lie outside the box.
    bool isRolled() const { return room == noIndex; }
    Box box() const { return Box::of(at, size); }
    friend bool operator==(const PlacedRoom&, const PlacedRoom&) = default;
};

struct Connection {
    std::array<int, 2> rooms{}; ///< Indices into `Floor::rooms`.
    std::array<int, 2> doors{}; ///< Indices into each template's doors; none for a rolled room.
    /// The top or left cell of the first room's doorway. A rolled room's lies just outside its box.
    Cell at;
    Facing facing = Facing::North;
    int width = 1;
    int lock = noIndex; ///< Index into `Floor::keys` of the key that opens it.

    friend bool operator==(const Connection&, const Connection&) = default;
};

/// How a connection of a carved floor gets to its second room. Where corridors merge, each two
/// rooms that they lead between have a connection, so several may share a doorway.
struct Route {
    Cell at; ///< The second room's doorway, as `Connection` gives the first room's.
    Facing facing = Facing::North;
    int width = 1;
    /// The two are rolled rooms that touch. There is no doorway: each `at` is a cell of its room.
    bool isOpen = false;
    std::vector<Cell> path; ///< Cell by cell, from the first doorway to the second, both included.

    friend bool operator==(const Route&, const Route&) = default;
};

struct Key {
    std::string name;
    int room = noIndex; ///< Index into `Floor::rooms`.
    Cell at;            ///< A walkable cell of that room.

    friend bool operator==(const Key&, const Key&) = default;
};

struct PlacedMarker {
    int room = noIndex;   ///< Index into `Floor::rooms`.
    int marker = noIndex; ///< Into the template's markers; the recipe's, in a rolled room.
    Cell at;
    std::optional<Facing> facing;

    friend bool operator==(const PlacedMarker&, const PlacedMarker&) = default;
};

/// A floor refers to its library by index, so the two travel together.
struct Floor {
    int recipe = noIndex;
    Seed seed = 0;
    int solver = 0;
    std::uint64_t fingerprint = 0;
    Size size;
    Cell start;
    int goal = 0; ///< The room where the main path ends: the recipe's goal, or else the deepest.
    Cell origin;  ///< Where 0, 0 of the pins' coordinates lies on this floor.
    std::vector<PlacedRoom> rooms;
    std::vector<Connection> connections;
    std::vector<Key> keys;
    std::vector<PlacedMarker> markers;
    std::vector<Route> routes; ///< In a carved floor, one for each connection. Otherwise empty.
    /// In a carved floor, all that is dug outside the rooms, rolled rooms' doorways included. The
    /// boxes may overlap. Rock beside them or a rolled room, diagonally too, is wall.
    std::vector<Box> corridors;

    friend bool operator==(const Floor&, const Floor&) = default;
};

/// One side of a doorway, or a door that was walled up, in floor cells.
struct PlacedDoor {
    int room = noIndex; ///< Index into `Floor::rooms`.
    int door = noIndex; ///< Into the template's doors; none in a rolled room. See `doorOf`.
    Cell at;
    Facing facing = Facing::North;
    int length = 1;           ///< The door's width; for a walled strip, its span.
    int connection = noIndex; ///< None if walled up.
};

/// The room's template. For a rolled room, one with the id "rolled" and nothing else: no cells.
const Room& templateOf(const Library& library, const PlacedRoom& room);
/// A door of the room's template. For a rolled room, a plain one with no id.
const Door& doorOf(const Library& library, const PlacedRoom& room, int door);
/// The marker in its room's template. In a rolled room, one that has only its kind.
Marker markerOf(const Library& library, const Floor& floor, const PlacedMarker& marker);

/// The connection's doorway in its first room (side 0) or its second (side 1).
PlacedDoor sideOf(const Floor& floor, int connection, int side);

/// Every door of every room, ordered by room and door. A strip, or a rolled room, has an entry for
/// each doorway. Two rolled rooms one cell apart have their doorways in the same cells.
std::vector<PlacedDoor> floorDoors(const Library& library, const Floor& floor);

/// A row of `Floor::size.width` cells for each y, with rolled rooms, corridors and their walls.
/// Throws std::length_error past `maxima::floorCells`.
std::vector<std::string> floorCells(const Library& library, const Floor& floor);

/// Pins that keep these rooms of the floor, and the doorways between them. In `grow` the start is
/// always among them. A graph's corridors and chains cannot be pinned, and are passed over.
/// Nor can any room of a carved floor.
std::vector<Pin> pinsFor(const Library& library, const Floor& floor, std::span<const int> rooms);

} // namespace dungeon
