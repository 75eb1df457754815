#pragma once

#include <dungeon/values.h>

/// The most that a library may ask for. Readers refuse more, so arithmetic on cells never
/// overflows.
namespace dungeon::maxima {

inline constexpr Seed seed = (Seed{1} << 53U) - 1; ///< Every JSON reader keeps this exact.
inline constexpr int roomSide = 1024;
inline constexpr int doorsInRoom = 64;
inline constexpr int roomsInLibrary = 20'000;
inline constexpr int recipes = 1000;
inline constexpr int roomsInFloor = 500'000;
inline constexpr int nodes = 20'000;
inline constexpr int chainRooms = 32;
inline constexpr int locks = 16;
inline constexpr int gap = 256;
inline constexpr int coordinate = 600'000'000;
/// Width times height, where cells are drawn.
inline constexpr std::int64_t floorCells = 400'000'000;

inline constexpr int carvedRooms = 100'000;
inline constexpr int carvedCells = 25'000'000; ///< Width times height of a carved floor's map.
inline constexpr int corridorWidth = 3;
inline constexpr int triesForRoom = 1000;

inline constexpr int doorDepth = 32;
inline constexpr int roomCoordinate = 2 * roomSide; ///< Doors and markers may stray off their room.
inline constexpr int edges = 3 * nodes;
/// Joins, and a recipe's rules and marker counts: each is held against every room.
inline constexpr int settings = 1000;
inline constexpr int listItems = 20'000; ///< Any list that has no maximum of its own.
inline constexpr double weight = 1e9;

inline constexpr int nesting = 64;
inline constexpr std::size_t comments = 1'000'000;
inline constexpr std::size_t libraryBytes = std::size_t{64} << 20U;
inline constexpr std::size_t libraryValues = 8'000'000;
inline constexpr std::size_t floorBytes = std::size_t{1024} << 20U;
inline constexpr std::size_t floorValues = 60'000'000;

} // namespace dungeon::maxima
