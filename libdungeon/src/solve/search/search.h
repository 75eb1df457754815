#pragma once

#include "solve/search/layout.h"

#include <functional>

namespace dungeon {

/// What a method says about the rooms that it placed.
struct Outline {
    struct KeyPlace {
        std::string name;
        int room = noIndex; ///< None leaves the hiding of it to the floor's builder.
    };

    int start = noIndex;
    int goal = noIndex;         ///< None means the deepest room.
    std::vector<int> mainPath;  ///< Empty means any shortest way to the goal.
    std::vector<KeyPlace> keys; ///< Indexed by `Link::lock`.
};

/// Where and why a search could not go on.
struct Impasse {
    std::string cause;  ///< What could not be done: the same for many seeds.
    std::string detail; ///< What blocked it this time.
    std::optional<Box> at;
    int node = noIndex;
};

/// What the methods share while they solve one seed.
struct Search {
    Search(const Library& source, const Recipe& wanted, const RecipeRooms& usable,
           const Catalogue& compiled)
        : library(source), recipe(wanted), rooms(usable), catalogue(compiled), pools(compiled),
          layout(compiled, wanted, Ledger(source, wanted, usable)) {}

    bool isCancelled() const {
        return cancel != nullptr && cancel->load(std::memory_order_relaxed);
    }
    /// A last resort gets a small share, as it mostly follows a recipe that has no floor.
    void allow(std::int64_t mostSteps) {
        budget = catalogue.isLastResort() ? mostSteps / 4 : mostSteps;
    }
    bool isSpent() const { return steps >= budget || isCancelled(); }

    /// Whether being stuck now is worth telling. Only late ones are, as most searches recover.
    /// Each report copies the floor, so a large one must have grown by a good share.
    bool wantsImpasse() const {
        return steps >= budget / 2 && layout.count() > mostRoomsStuck + mostRoomsStuck / 64;
    }
    /// "the last room tried overlaps hall", and the like.
    std::string describeLastRejection() const;
    const std::string& nameOf(int placed) const {
        return library.rooms[layout[placed].shape->room].id;
    }

    const Library& library;
    const Recipe& recipe;
    const RecipeRooms& rooms;
    const Catalogue& catalogue;
    Pools pools;
    Layout layout;
    Random random;
    Move move;
    Outline outline;
    std::int64_t steps = 0; ///< One for each room that is considered for a place.
    std::int64_t budget = 0;
    const std::atomic<bool>* cancel = nullptr;
    int mostRoomsStuck = -1;
    /// Makes a floor of the layout, and tells whether the verifier passes it.
    std::function<bool()> finish;
    /// Keeps the layout as the best partial floor so far.
    std::function<void(Impasse)> reportImpasse;
};

/// A way of making floors.
class Method {
public:
    Method() = default;
    Method(const Method&) = delete;
    Method& operator=(const Method&) = delete;
    virtual ~Method() = default;

    /// Sets the search's budget, fills its layout and outline, and finishes. False if it gave up.
    virtual bool run(Trace* trace) = 0;
};

/// 1, 1, 2, 1, 1, 2, 4, ...: how long each fresh attempt may run, when nothing is known of how long
/// a good one takes (Luby, Sinclair and Zuckerman, 1993). The first attempt is number 1.
constexpr std::int64_t attemptLength(unsigned attempt) {
    while (!std::has_single_bit(attempt + 1)) {
        attempt -= std::bit_floor(attempt) - 1;
    }
    return (attempt + 1) / 2;
}

} // namespace dungeon
