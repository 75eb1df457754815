#pragma once

#include <dungeon/values.h>

#include <random>

namespace support {

/// Rolls that are the same with every standard library, whose distributions differ.
class Dice {
public:
    explicit Dice(dungeon::Seed seed) : m_engine(seed) {}

    /// Both ends are included.
    int between(int low, int high) {
        return low + static_cast<int>(m_engine() % static_cast<std::uint64_t>(high - low + 1));
    }
    bool oneIn(int times) { return between(1, times) == 1; }
    int indexInto(const auto& items) { return between(0, static_cast<int>(items.size()) - 1); }
    auto pick(const auto& items) { return items[indexInto(items)]; }

    void shuffle(auto first, auto last) {
        for (int left = static_cast<int>(last - first); left > 1; --left) {
            std::iter_swap(first + (left - 1), first + between(0, left - 1));
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace support
