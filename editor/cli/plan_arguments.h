#pragma once

#include "cli/command.h"

#include <dungeon/solve.h>

namespace dungeon::cli {

/// The arguments that say which floors are wanted.
struct PlanArguments {
    std::string libraryFile;
    std::optional<std::string> recipe;
    std::optional<std::string> rooms;

    /// Their options, and then the command's own.
    std::vector<Option> optionsAnd(const std::vector<Option>& others);
    /// Prints each slip in the file that bears on the recipe, and the plan's obstacle.
    Plan plan() const;
};

} // namespace dungeon::cli
