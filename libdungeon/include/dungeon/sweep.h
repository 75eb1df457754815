#pragma once

#include <dungeon/coverage.h>
#include <dungeon/solve.h>

#include <functional>

namespace dungeon {

/// What is measured of each floor.
enum class Measure : std::uint8_t {
    Rooms,
    Width,
    Height,
    Depth,    ///< Of the deepest room.
    MainPath, ///< Rooms from start to goal, both counted.
    Loops,    ///< Joined pairs of rooms beyond a tree.
    DeadEnds, ///< Rooms joined to exactly one other.
    Steps,    ///< The search's work.
    Time,     ///< In microseconds. The only one that differs from run to run.
};

inline constexpr std::array allMeasures{Measure::Rooms,    Measure::Width,    Measure::Height,
                                        Measure::Depth,    Measure::MainPath, Measure::Loops,
                                        Measure::DeadEnds, Measure::Steps,    Measure::Time};

/// As in conditions and in JSON: "rooms", "main_path", "dead_ends".
std::string_view nameOf(Measure measure);

struct Condition {
    Measure measure = Measure::Rooms;
    Count range;

    friend bool operator==(const Condition&, const Condition&) = default;
};

/// Reads "loops>=2, main_path=10, rooms=8..12". Throws std::invalid_argument, saying what is wrong.
std::vector<Condition> parseConditions(std::string_view text);

struct SweepOptions {
    /// Telling floors apart takes 8 bytes a seed, so there is a limit.
    static constexpr std::int64_t mostSeeds = 100'000'000;

    Seed first = 1;
    Seed last = 1000;
    int jobs = 0;                 ///< Threads; 0 for one a core.
    std::vector<Condition> where; ///< Seeds whose floors meet all of these are listed.
    const std::atomic<bool>* cancel = nullptr;
    /// Told how many seeds are done, up to 20 times a second, on the thread that called `sweep`.
    std::function<void(std::int64_t done)> progress;
};

/// One bar of a histogram.
struct Bar {
    Count values;
    std::int64_t floors = 0;
    Seed seed = 0; ///< The lowest seed in the bar, if it has any floors.

    friend bool operator==(const Bar&, const Bar&) = default;
};

/// One measure, over the seeds that gave a floor.
struct Spread {
    static constexpr int mostBars = 24;

    Measure measure = Measure::Rooms;
    int min = 0;
    int max = 0;
    int median = 0;
    double mean = 0;
    std::vector<Bar> bars; ///< Equally wide and without gaps, from `min` to `max`.

    friend bool operator==(const Spread&, const Spread&) = default;
};

struct RoomUse {
    int room = noIndex;
    std::int64_t placed = 0;
    double share = 0;       ///< Of all the rooms placed.
    double weightShare = 0; ///< Of the weights of all the rooms that the recipe may use.

    friend bool operator==(const RoomUse&, const RoomUse&) = default;
};

struct FailureGroup {
    Failure::Kind kind = Failure::Kind::GaveUp;
    std::string cause;
    std::string example;     ///< The whole message of the first seed.
    std::vector<Seed> seeds; ///< Ascending.

    friend bool operator==(const FailureGroup&, const FailureGroup&) = default;
};

/// The same on any number of threads, but for `seconds` and the spread of `Measure::Time`.
struct SweepReport {
    std::int64_t seeds = 0; ///< Those that were tried: fewer than asked for, if cancelled.
    std::int64_t succeeded = 0;
    std::int64_t distinct = 0; ///< By rooms, places, orientations and doorways.
    bool cancelled = false;
    double seconds = 0;
    std::array<Spread, allMeasures.size()> spreads;
    std::vector<RoomUse> usage; ///< Every room that the recipe may use, in the library's order.
    RoomSet neverPlaced;
    std::vector<DoorRef> neverJoined;   ///< Of the rooms that were placed.
    std::vector<FailureGroup> failures; ///< The largest group first.
    std::vector<Seed> matching;         ///< Ascending; empty if there were no conditions.
    Effort effort;                      ///< Summed over all the seeds.

    const Spread& spread(Measure measure) const {
        return spreads[static_cast<std::size_t>(measure)];
    }
    /// Of all groups, ascending.
    std::vector<Seed> failedSeeds() const;
};

/// Solves and verifies each seed, and keeps no floor.
/// Throws std::invalid_argument if the range runs backwards or is longer than `mostSeeds`.
SweepReport sweep(const Plan& plan, const SweepOptions& options);

} // namespace dungeon
