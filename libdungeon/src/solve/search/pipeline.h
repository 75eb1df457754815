#pragma once

#include <dungeon/solve.h>

namespace dungeon {

/// Takes one seed after another from the search to a verified floor, or to a failure.
class Pipeline {
public:
    Pipeline() = default;
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    virtual ~Pipeline() = default;

    /// The seed is that of the floor that it was given.
    virtual bool solve(const SolveOptions& options) = 0;
    virtual std::int64_t steps() const = 0;
    virtual Effort effort() const { return {}; }
};

inline Failure cancelledFailure() {
    return {Failure::Kind::Cancelled, "the search was stopped.", "cancelled"};
}

} // namespace dungeon
