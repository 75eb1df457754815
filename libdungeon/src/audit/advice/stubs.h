#pragma once

#include <dungeon/coverage.h>

namespace dungeon {

/// Where a new room is to be used, and how it is to look.
struct StubPlan {
    std::vector<DoorNeed> doors;
    std::vector<int> recipes;
    bool isCorridor = false;
    bool isTiny = false; ///< As small as its doors allow, to fit into a notch.
    int node = noIndex;

    friend bool operator==(const StubPlan&, const StubPlan&) = default;
};

/// A plain rectangle with those doors. It has no `clears` yet.
Suggestion stubRoom(const Library& library, const StubPlan& plan);

/// The door added to a side of the room that has none, as near to the middle as it can go.
std::optional<Suggestion> extraDoor(const Library& library, int room, const DoorNeed& need);

} // namespace dungeon
