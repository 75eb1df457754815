#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace dungeon {

/// Stands for "none" wherever an index is expected.
inline constexpr int noIndex = -1;
inline constexpr int unlimited = std::numeric_limits<int>::max();

using Seed = std::uint64_t;

/// A number or a range; both ends are included.
struct Count {
    int min = 0;
    int max = unlimited;

    constexpr bool empty() const { return min > max; }
    /// What the two have in common.
    constexpr Count within(Count other) const {
        return {std::max(min, other.min), std::min(max, other.max)};
    }
    constexpr bool contains(std::int64_t value) const { return value >= min && value <= max; }
    friend constexpr bool operator==(Count, Count) = default;
};

/// "3", "3 to 5" or "3 or more".
std::string describe(Count count);

/// Each is a room's id, or "tag:NAME".
using Selectors = std::vector<std::string>;

/// A JSON value that is carried along without being understood.
struct RawJson {
    std::string text;

    friend bool operator==(const RawJson&, const RawJson&) = default;
};

/// The designer's own data, handed on to the game.
using Property = std::variant<bool, std::int64_t, double, std::string, RawJson>;
using Properties = std::map<std::string, Property>;

using UnknownKeys = std::map<std::string, RawJson>;
struct Comments;

/// What a file has in one object, and no part of the program reads. Saving writes it back.
struct Extras {
    UnknownKeys unknown;
    std::shared_ptr<const Comments> comments; ///< Null if there are none.
};

bool operator==(const Extras& a, const Extras& b);

} // namespace dungeon
