#include "cli/arguments.h"

#include "cli/command.h"

#include <dungeon/maxima.h>

#include <charconv>
#include <format>

namespace dungeon::cli {
namespace {

constexpr auto largestSeed = static_cast<std::int64_t>(maxima::seed);

} // namespace

std::filesystem::path pathFrom(std::string_view argument) {
    return std::u8string(argument.begin(), argument.end());
}

std::int64_t parseNumber(std::string_view option, std::string_view text, std::int64_t least,
                         std::int64_t most) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least ||
        number > most) {
        throw UsageError(std::format("{}: expected a whole number from {} to {}, but found '{}'",
                                     option, least, most, text));
    }
    return number;
}

std::array<std::int64_t, 2> parseRange(std::string_view option, std::string_view text,
                                       std::int64_t least, std::int64_t most) {
    const std::size_t dots = text.find("..");
    const std::int64_t first = parseNumber(option, text.substr(0, dots), least, most);
    if (dots == std::string_view::npos) {
        return {first, first};
    }
    const std::int64_t last = parseNumber(option, text.substr(dots + 2), least, most);
    if (last < first) {
        throw UsageError(std::string(option) + ": " + std::string(text) +
                         " runs backwards. Put the smaller number first");
    }
    return {first, last};
}

Seed parseSeed(std::string_view text) {
    return static_cast<Seed>(parseNumber("--seed", text, 0, largestSeed));
}

SeedRange parseSeeds(std::string_view text) {
    const auto [first, last] = parseRange("--seeds A..B", text, 0, largestSeed);
    return {static_cast<Seed>(first), static_cast<Seed>(last)};
}

int chooseRecipe(const Library& library, const std::optional<std::string>& id) {
    if (library.recipes.empty()) {
        throw UsageError(R"(the library has no recipe. Add one to its "recipes", such as )"
                         R"({"id": "floor", "method": "grow", "rooms": 12})");
    }
    const int index = id ? indexOf(library.recipes, *id) : 0;
    if (index == noIndex) {
        std::string known;
        for (const Recipe& recipe : library.recipes) {
            known += (known.empty() ? "" : ", ") + recipe.id;
        }
        throw UsageError("the library has no recipe '" + *id + "'. It has: " + known);
    }
    return index;
}

} // namespace dungeon::cli
