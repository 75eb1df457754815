#pragma once

#include "model/scramble.h"

#include <dungeon/cell.h>
#include <dungeon/values.h>

#include <bit>
#include <cmath>
#include <span>

namespace dungeon {

/// A share of 1 as a whole number, at least 1. Scaling by a power of two is exact everywhere.
inline std::uint32_t wholeShare(double share) {
    return std::max(1U, static_cast<std::uint32_t>(std::ldexp(share, 24)));
}

/// Our own ranges and shuffle, because those of the standard library differ by vendor.
/// Never call it twice in one function's arguments: their order differs by compiler.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : m_state(scramble(seed)) {}

    std::uint32_t next() {
        m_state += 0x9e3779b97f4a7c15U;
        return static_cast<std::uint32_t>(scramble(m_state) >> 32U);
    }

    /// From 0 to `bound` - 1.
    template <class Number>
    int below(Number bound) {
        return static_cast<int>((next() * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    int within(Count count) { return count.min + below(std::int64_t{count.max} - count.min + 1); }
    /// Half of one number serves each axis, which is fine enough for the side of a room.
    Cell within(const Box& box) {
        const std::uint32_t bits = next();
        const Size size = box.size();
        return box.topLeft() + Cell{static_cast<int>(((bits & 0xffffU) * size.width) >> 16U),
                                    static_cast<int>(((bits >> 16U) * size.height) >> 16U)};
    }
    bool chance(double share) { return (next() >> 8U) < wholeShare(share); }

    template <class Items>
    auto& pick(Items& items) {
        return items[below(std::size(items))];
    }

    /// The index of one of the set bits.
    int bitOf(std::uint64_t bits) {
        for (int skip = below(std::popcount(bits)); skip > 0; --skip) {
            bits &= bits - 1;
        }
        return std::countr_zero(bits);
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t size = items.size(); size > 1; --size) {
            std::swap(items[size - 1], items[below(size)]);
        }
    }

private:
    std::uint64_t m_state;
};

/// Draws indices by weight in constant time: Walker's alias method, in whole numbers.
class WeightedDraw {
public:
    WeightedDraw() = default;
    explicit WeightedDraw(std::span<const std::uint32_t> weights);

    int operator()(Random& random) const {
        const std::uint64_t scaled = random.next() * std::uint64_t{m_columns.size()};
        const auto index = static_cast<int>(scaled >> 32U);
        const Column& column = m_columns[index];
        return (static_cast<std::uint32_t>(scaled) >> 8U) < column.height ? index : column.alias;
    }

private:
    struct Column {
        std::uint32_t height = 1U << 24U;
        int alias = 0;
    };
    std::vector<Column> m_columns;
};

} // namespace dungeon
