#pragma once

#include <string_view>

/// What each file states at its top.
namespace dungeon {

inline constexpr std::string_view libraryFormat = "dungeon-library";
inline constexpr std::string_view floorFormat = "dungeon-floor";
inline constexpr int formatVersion = 1;

} // namespace dungeon
