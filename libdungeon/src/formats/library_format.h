#pragma once

#include "json/document.h"

#include <dungeon/library.h>

#include <filesystem>

/// What the readers and the writer of library files share.
namespace dungeon {

inline constexpr std::array<std::string_view, 3> growOrderNames{"random", "oldest", "newest"};
inline constexpr std::array<std::string_view, 3> corridorStyleNames{"straight", "bent", "winding"};

/// Whether some method gives the key a meaning.
bool isMethodKey(std::string_view key);

Recipe readRecipe(JsonValue json);

Library withAbsolutePaths(Library library, const std::filesystem::path& file);
/// The library as it is written to that file.
Library withRelativePaths(Library library, const std::filesystem::path& file);

} // namespace dungeon
