#pragma once

#include <cstdint>

namespace dungeon {

constexpr std::uint64_t packed(int high, int low) {
    return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

/// SplitMix64's finaliser: every bit of the result depends on every bit of the value.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// A hash that is even enough for sums of them to tell sets apart.
constexpr std::uint64_t scrambled(std::uint64_t first, std::uint64_t second) {
    return scramble(scramble(first + 0x9e3779b97f4a7c15U) ^ second);
}

} // namespace dungeon
