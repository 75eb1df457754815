#pragma once

#include <cstdint>

namespace dungeon {

constexpr std::uint64_t packed(int high, int low) {
    return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

/// A hash that is even enough for sums of them to tell sets apart.
constexpr std::uint64_t scrambled(std::uint64_t first, std::uint64_t second) {
    std::uint64_t bits = (first + 0x9e3779b97f4a7c15U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 32U) ^ second) * 0x94d049bb133111ebU;
    bits = (bits ^ (bits >> 29U)) * 0xbf58476d1ce4e5b9U;
    return bits ^ (bits >> 32U);
}

} // namespace dungeon
