#pragma once

#include "geometry/box_math.h"
#include "solve/search/catalogue.h"

namespace dungeon::carve {

/// A room of a carved floor, before or after it has found its place.
struct Chamber {
    const Shape* shape = nullptr; ///< None for a rolled room.
    Box box;
    Box plot;            ///< Where another room must lie, if it takes this one's place.
    int guide = noIndex; ///< The room from which it is meant to be entered, if one is.
    int piece = noIndex; ///< The try of the trace that kept it.
    bool isReserved = false;

    static Chamber of(const Shape& drawn) { return {&drawn, Box::of({}, drawn.size)}; }

    int room() const { return shape != nullptr ? shape->room : noIndex; }
    Size size() const { return box.size(); }
    /// The boxes of `footprint` count from here.
    Cell origin() const { return shape != nullptr ? box.topLeft() : Cell{}; }
    Footprint footprint() const {
        return shape != nullptr ? Footprint(shape->boxes) : Footprint(&box, 1);
    }
    /// A walkable cell.
    Cell centre() const;
    void moveTo(Cell at) { box = Box::of(at, size()); }
};

constexpr Cell middleOf(const Box& box) {
    return {box.left + (box.right - box.left) / 2, box.top + (box.bottom - box.top) / 2};
}

inline Cell Chamber::centre() const {
    return shape != nullptr ? box.topLeft() + shape->centre : middleOf(box);
}

constexpr int dot(Cell a, Cell b) {
    return a.x * b.x + a.y * b.y;
}

/// Within an eighth of the straight line's length, in whole numbers.
constexpr int roughLength(Cell step) {
    const int x = std::max(step.x, -step.x);
    const int y = std::max(step.y, -step.y);
    return std::max(x, y) + 3 * std::min(x, y) / 8;
}

/// Rounded down.
constexpr int squareRoot(std::int64_t number) {
    std::int64_t root = 0;
    for (std::int64_t bit = std::int64_t{1} << 24U; bit > 0; bit /= 2) {
        root += (root + bit) * (root + bit) <= number ? bit : 0;
    }
    return static_cast<int>(root);
}

} // namespace dungeon::carve
