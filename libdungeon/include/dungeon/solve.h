#pragma once

#include <dungeon/floor.h>

#include <atomic>
#include <memory>

namespace dungeon {

/// Raised by any change to the search that gives another floor for the same seed.
inline constexpr int solverVersion = 1;

/// Why there is no floor.
struct Failure {
    enum class Kind : std::uint8_t { Refused, Impossible, GaveUp, Cancelled };

    Kind kind = Kind::GaveUp;
    std::string reason; ///< In a designer's words.
    std::string cause;  ///< The reason less what differs by seed, for grouping failures.
    /// When it gave up: the most that was placed. Not verified, so only ever for showing.
    Floor partial;
    std::optional<Box> stuckAt; ///< In the partial floor's cells.
    int node = noIndex;         ///< The graph node that was stuck.
    int room = noIndex;         ///< The room that the reason is about, if it is about one.

    /// The reason after "refused:", "impossible:", "gave up:" or "cancelled:".
    std::string message() const;
};

/// One step of the search, for replaying and explaining it.
struct Try {
    enum class Outcome : std::uint8_t {
        Kept,
        Removed, ///< A kept room was taken back, to repair the floor.
        NoDoorFacesBack,
        Overlaps,
        TooClose,
        OutOfBounds,
        BlocksDoor,
        BreaksRule,
    };

    Outcome outcome = Outcome::Kept;
    int room = noIndex; ///< The template; none for `NoDoorFacesBack`, or for a rolled room.
    Box box;            ///< In the floor's cells, or the partial floor's; the door, if no room.
    Orientation orientation;
    int piece = noIndex; ///< `Kept`, `Removed`: index in the trace of the try that kept the room.
    int from = noIndex;  ///< The same index for the room that it was to be attached to.
    int hit = noIndex;   ///< The same index for the room that it overlaps, crowds or blocks.
    int node = noIndex;
    std::string_view rule; ///< For `BreaksRule`: which one, in words that live for ever.
};

struct Trace {
    /// Recording stops here; the search goes on.
    static constexpr std::size_t capacity = 200'000;

    std::vector<Try> tries;
    bool truncated = false;
    /// Set for a carved floor, whose trace is that of the last start. A try is `TooClose` if its
    /// box, grown by this much, meets the room that it hit.
    std::optional<int> padding;
};

/// What it took to place the rooms of carved floors. All 0 for the other methods.
struct Effort {
    std::int64_t tries = 0;    ///< Rooms rolled, whether kept or not.
    std::int64_t rejected = 0; ///< Those that were thrown away.
    std::int64_t restarts = 0; ///< Times that the whole floor was begun again.

    Effort& operator+=(const Effort& more) {
        tries += more.tries;
        rejected += more.rejected;
        restarts += more.restarts;
        return *this;
    }
    friend bool operator==(const Effort&, const Effort&) = default;
};

/// One sentence for a try, such as "bend at 4, 9 overlaps hall at 2, 7".
std::string describe(const Library& library, const Trace& trace, std::size_t index);

struct SolveOptions {
    Trace* trace = nullptr;
    const std::atomic<bool>* cancel = nullptr;
};

/// A recipe compiled for search. It never changes, is cheap to copy, and serves many threads.
class Plan {
public:
    Plan(std::shared_ptr<const Library> library, int recipe);

    const Library& library() const;
    int recipe() const;
    /// Set if no seed can give a floor: `Refused` or `Impossible`.
    const std::optional<Failure>& obstacle() const;

    struct Compiled;

private:
    friend class Solver;
    std::shared_ptr<const Compiled> m_compiled;
};

/// Solves seeds of one plan on one thread, and reuses its memory from seed to seed.
class Solver {
public:
    explicit Solver(const Plan& plan);
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    /// True if `floor()` now holds a verified floor; otherwise `failure()` says why not.
    [[nodiscard]] bool solve(Seed seed, const SolveOptions& options = {});
    const Floor& floor() const;
    const Failure& failure() const;
    /// Steps that the last seed took: a measure of work that is the same on every machine.
    std::int64_t steps() const;
    /// Of the last seed.
    Effort effort() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Everything that is wrong with a floor, by its library and recipe. Empty for a valid one.
std::vector<std::string> verify(const Library& library, const Floor& floor);

/// Fills in `depth`, `onMainPath` and `goal`, for a floor read from a file that does not give them.
void deriveDepths(const Library& library, Floor& floor);

/// A hash of all that decides the recipe's layouts.
std::uint64_t fingerprint(const Library& library, int recipe);

} // namespace dungeon
