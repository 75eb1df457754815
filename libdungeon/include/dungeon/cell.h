#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace dungeon {

/// A place on the grid, or a step between two: x to the right, y down.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, int times) { return {a.x * times, a.y * times}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    constexpr bool fitsIn(Size space) const {
        return width <= space.width && height <= space.height;
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// A rectangle of cells. All four sides are inside it, so boxes that only touch share no cell.
struct Box {
    int left = 0;
    int top = 0;
    int right = -1;
    int bottom = -1;

    static constexpr Box of(Cell at, Size size) {
        return {at.x, at.y, at.x + size.width - 1, at.y + size.height - 1};
    }
    static constexpr Box between(Cell a, Cell b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    constexpr bool empty() const { return right < left || bottom < top; }
    constexpr Cell topLeft() const { return {left, top}; }
    constexpr Cell bottomRight() const { return {right, bottom}; }
    constexpr Size size() const { return {right - left + 1, bottom - top + 1}; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= left && cell.x <= right && cell.y >= top && cell.y <= bottom;
    }
    constexpr bool encloses(const Box& other) const {
        return contains(other.topLeft()) && contains(other.bottomRight());
    }
    constexpr Box moved(Cell by) const {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y};
    }
    constexpr Box grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    constexpr Box united(const Box& other) const {
        if (empty()) {
            return other;
        }
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    /// Row by row, left to right.
    template <class Visit>
    constexpr void forEachCell(Visit visit) const {
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                visit(Cell{x, y});
            }
        }
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// In clockwise order.
enum class Facing : std::uint8_t { North, East, South, West };

inline constexpr std::array allFacings{Facing::North, Facing::East, Facing::South, Facing::West};

constexpr Facing opposite(Facing facing) {
    return static_cast<Facing>(static_cast<unsigned>(facing) ^ 2U);
}

/// One cell in that direction.
constexpr Cell step(Facing facing) {
    const int index = static_cast<int>(facing);
    return {(index & 1) * (2 - index), (~index & 1) * (index - 1)};
}

/// One cell along a wall that faces that way: to the right, or down.
constexpr Cell alongWall(Facing facing) {
    const int index = static_cast<int>(facing);
    return {~index & 1, index & 1};
}

constexpr std::string_view nameOf(Facing facing) {
    constexpr std::array<std::string_view, 4> names{"north", "east", "south", "west"};
    return names[static_cast<std::size_t>(facing)];
}

/// The left-right mirror is applied before the clockwise turn.
struct Orientation {
    int turn = 0; ///< 0, 90, 180 or 270
    bool mirror = false;

    friend constexpr bool operator==(Orientation, Orientation) = default;
};

} // namespace dungeon
