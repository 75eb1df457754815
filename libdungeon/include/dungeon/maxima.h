#pragma once

#include <dungeon/values.h>

/// The most that a library may ask for. Readers refuse more, so arithmetic on cells never
/// overflows.
namespace dungeon::maxima {

inline constexpr Seed seed = (Seed{1} << 53U) - 1; ///< Every JSON reader keeps this exact.
inline constexpr int roomSide = 1024;
inline constexpr int doorsInRoom = 64;
inline constexpr int roomsInLibrary = 20'000;
inline constexpr int roomsInFloor = 500'000;
inline constexpr int nodes = 20'000;
inline constexpr int chainRooms = 32;
inline constexpr int locks = 16;
inline constexpr int gap = 256;
inline constexpr int coordinate = 600'000'000;
inline constexpr std::int64_t floorCells =
    400'000'000; ///< Width times height, where cells are drawn.

} // namespace dungeon::maxima
