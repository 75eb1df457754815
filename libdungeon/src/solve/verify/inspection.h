#pragma once

#include "geometry/box_index.h"
#include "solve/verify/drawings.h"

#include <dungeon/floor.h>
#include <dungeon/recipe_rooms.h>

namespace dungeon {

/// One side of a doorway. Connection `c` has ends `2c` and `2c + 1`, so `end ^ 1` is the far side.
struct End {
    int room = 0;
    int door = 0;
    int offset = 0; ///< Along the door.
    int place = 0;
    int nextOfRoom = noIndex;
    Flow flow = Flow::Both;
};

/// A floor under inspection, and what the checks so far have learnt of it. Each check relies on
/// those before it having passed.
struct Inspection {
    Inspection(const Library& source, const Recipe& wanted, const RecipeRooms& rooms)
        : library(source), recipe(wanted), usable(rooms), drawingsSoFar(source) {}

    int roomCount() const { return static_cast<int>(floor->rooms.size()); }
    const Room& templateOf(int room) const {
        return dungeon::templateOf(library, floor->rooms[room]);
    }
    /// "room 4 (hall)".
    std::string name(int room) const {
        return "room " + std::to_string(room) + " (" + templateOf(room).id + ")";
    }
    /// Always false.
    bool fault(const std::string& text) {
        faults.push_back(text);
        return false;
    }

    template <class Visit>
    void forEachEnd(int room, Visit visit) const {
        for (int end = firstEnd[room]; end != noIndex; end = ends[end].nextOfRoom) {
            visit(end);
        }
    }
    bool areJoined(int room, int other) const {
        bool joined = false;
        forEachEnd(room, [&](int end) { joined = joined || ends[end ^ 1].room == other; });
        return joined;
    }
    /// Calls `visit` with each end through which one can leave the place.
    template <class Visit>
    void forEachWayOut(int place, Visit visit) const {
        forEachEnd(roomOfPlace(place), [&](int end) {
            if (ends[end].place == place && ends[end].flow != Flow::In) {
                visit(end);
            }
        });
    }
    int placeCount() const { return roomCount() + static_cast<int>(extraPlaces.size()); }
    int roomOfPlace(int place) const {
        return place < roomCount() ? place : extraPlaces[place - roomCount()];
    }

    const Library& library;
    const Recipe& recipe;
    const RecipeRooms& usable;
    Drawings drawingsSoFar;
    BoxIndex index;

    const Floor* floor = nullptr;
    std::vector<std::string> faults;
    std::vector<const Drawing*> drawings;
    std::vector<End> ends;
    std::vector<int> firstEnd;
    int loops = 0;
    /// A place is what can be walked without a doorway. Each room is the place with its index, and
    /// a room with a divide has more: these give their rooms.
    std::vector<int> extraPlaces;
    int startPlace = 0;
    std::vector<int> keyPlaces;
    std::vector<int> depths;  ///< For each place; a room's least is under its own index.
    std::vector<int> parents; ///< For each place, the one that it was first reached from.
    std::vector<int> scratch;
};

// The checks, in order.
bool checkRooms(Inspection& inspection);
bool checkDoorways(Inspection& inspection);
bool checkSpacing(Inspection& inspection);
bool findPlaces(Inspection& inspection);
bool checkWalk(Inspection& inspection);
bool checkMainPath(Inspection& inspection);
bool checkLocks(Inspection& inspection);
bool checkQuotas(Inspection& inspection);
bool checkPins(Inspection& inspection);
bool checkMarkers(Inspection& inspection);

// Parts of those, which carved floors share.
bool checkNames(Inspection& inspection, const Connection& connection);
/// Whether that end of a connection is a sound doorway of its room's template. Notes the end.
bool checkDoorEnd(Inspection& inspection, int end, const PlacedDoor& side);
bool checkRequiredDoors(Inspection& inspection);
/// Takes a tally for each of the recipe's counts.
bool checkMarkerCounts(Inspection& inspection, std::span<const int> tallies);

} // namespace dungeon
