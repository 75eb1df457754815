#pragma once

#include <dungeon/cell.h>

/// Arithmetic on boxes of positions. Whether rooms overlap is decided in geometry/overlap.h.
namespace dungeon {

constexpr Box common(const Box& a, const Box& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

/// Free of branches, which would be mispredicted in the scans that call it.
constexpr bool haveCommon(const Box& a, const Box& b) {
    return ((a.right - b.left) | (b.right - a.left) | (a.bottom - b.top) | (b.bottom - a.top)) >= 0;
}

/// Every step from a cell of `from` to a cell of `to`.
constexpr Box stepsBetween(const Box& from, const Box& to) {
    return {to.left - from.right, to.top - from.bottom, to.right - from.left, to.bottom - from.top};
}

/// The shortest walk from one box to the other, along the axes.
constexpr int distanceBetween(const Box& a, const Box& b) {
    const Box steps = stepsBetween(a, b);
    return std::max({steps.left, -steps.right, 0}) + std::max({steps.top, -steps.bottom, 0});
}

} // namespace dungeon
