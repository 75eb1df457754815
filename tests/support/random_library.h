#pragma once

#include <dungeon/floor.h>

namespace support {

/// What a random library may hold. The defaults give plain rectangles on which loops close easily.
struct Traits {
    int rooms = 12;
    bool turning = true;
    bool mirroring = false;
    bool offRhythm = false; ///< Sizes and door positions vary, so doors seldom meet by luck.
    bool notches = false;
    bool holes = false;
    bool thickWalls = false;
    bool strips = false;
    bool wideDoors = false;
    bool types = false; ///< Doors of type "iron".
    bool joins = false; ///< Doors of types "plug" and "socket", which join each other.
    bool flows = false;
    bool requiredDoors = false;
    bool cutOffRooms = false;
    bool thinCorridors = false; ///< Two cells long, so each door backs the other. Tag "corridor".
    bool markers = false;       ///< Of kinds "chest" and "enemy".
    bool weights = false;
};

Traits everyTrait(int rooms = 24);
/// Each trait on or off by the seed.
Traits randomTraits(dungeon::Seed seed, int rooms = 16);

/// Rooms "room-0", "room-1"... with no errors, though some may earn warnings. The first has a plain
/// door on each side, and the next four are its dead ends. Each room is tagged "dead-end", "hall"
/// or "corridor". The one recipe is `growRecipe(12)`.
dungeon::Library randomLibrary(dungeon::Seed seed, const Traits& traits = {});

/// Its id is "grow".
dungeon::Recipe growRecipe(int rooms);

/// A recipe "graph" with a node for each room of the floor and an edge for each doorway, shuffled
/// but for the start. The floor proves that it has a solution.
dungeon::Recipe graphRecipe(const dungeon::Library& library, const dungeon::Floor& floor,
                            dungeon::Seed seed);

} // namespace support
