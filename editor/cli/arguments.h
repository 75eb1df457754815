#pragma once

#include <dungeon/library.h>

#include <filesystem>
#include <optional>

/// What several commands make of their arguments. Each throws UsageError for one that is wrong.
namespace dungeon::cli {

/// Both ends are included.
struct SeedRange {
    Seed first = 1;
    Seed last = 1;

    std::int64_t count() const { return static_cast<std::int64_t>(last - first) + 1; }
};

std::filesystem::path pathFrom(std::string_view argument);

/// `option` names the argument in errors: "--jobs".
std::int64_t parseNumber(std::string_view option, std::string_view text, std::int64_t least,
                         std::int64_t most);
/// "A..B", or one number for both.
std::array<std::int64_t, 2> parseRange(std::string_view option, std::string_view text,
                                       std::int64_t least, std::int64_t most);
Seed parseSeed(std::string_view text);
/// "A..B", or one seed.
SeedRange parseSeeds(std::string_view text);

/// The index of the recipe with that id; with no id, of the first.
int chooseRecipe(const Library& library, const std::optional<std::string>& id);

} // namespace dungeon::cli
