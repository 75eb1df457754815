#pragma once

#include <dungeon/library.h>

#include <span>

namespace dungeon {

struct PlacedRoom {
    int room = noIndex; ///< Its template in `Library::rooms`.
    Cell at;            ///< The top left of its footprint's box.
    Size size;
    Orientation orientation;
    int node = noIndex; ///< In a graph: the node that it stands for.
    int edge = noIndex; ///< In a graph: the edge whose corridor or chain it is part of.
    int depth = 0;      ///< The fewest doorways walked from the start.
    bool onMainPath = false;
    bool isCorridor = false;
    Seed seed = 0; ///< For the game to furnish this room with.

    Box box() const { return Box::of(at, size); }
    friend bool operator==(const PlacedRoom&, const PlacedRoom&) = default;
};

struct Connection {
    std::array<int, 2> rooms{}; ///< Indices into `Floor::rooms`.
    std::array<int, 2> doors{}; ///< Indices into each template's doors.
    Cell at;                    ///< The doorway's top or left cell in the first room.
    Facing facing = Facing::North;
    int width = 1;
    int lock = noIndex; ///< Index into `Floor::keys` of the key that opens it.

    friend bool operator==(const Connection&, const Connection&) = default;
};

struct Key {
    std::string name;
    int room = noIndex; ///< Index into `Floor::rooms`.
    Cell at;            ///< A walkable cell of that room.

    friend bool operator==(const Key&, const Key&) = default;
};

struct PlacedMarker {
    int room = noIndex;   ///< Index into `Floor::rooms`.
    int marker = noIndex; ///< Index into the template's markers.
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

    friend bool operator==(const Floor&, const Floor&) = default;
};

/// One side of a doorway, or a door that was walled up, in floor cells.
struct PlacedDoor {
    int room = noIndex; ///< Index into `Floor::rooms`.
    int door = noIndex; ///< Index into the template's doors.
    Cell at;
    Facing facing = Facing::North;
    int length = 1;           ///< The door's width; for a walled strip, its span.
    int connection = noIndex; ///< None if walled up.
};

/// Every door of every room, ordered by room and door. A strip has an entry for each doorway.
std::vector<PlacedDoor> floorDoors(const Library& library, const Floor& floor);

/// A row of `Floor::size.width` cells for each y. Throws std::length_error past
/// `maxima::floorCells`.
std::vector<std::string> floorCells(const Library& library, const Floor& floor);

/// Pins that keep these rooms of the floor, and the doorways between them. In `grow` the start is
/// always among them. A graph's corridors and chains cannot be pinned, and are passed over.
std::vector<Pin> pinsFor(const Library& library, const Floor& floor, std::span<const int> rooms);

} // namespace dungeon
