#pragma once

#include "audit/survey/survey.h"

namespace dungeon {

/// What is wrong with the recipe as a whole, if anything, and then with its rooms' doors.
/// The findings do not name the recipe, in words or by index.
std::vector<Finding> recipeFindings(const Library& library, const Recipe& recipe,
                                    const RecipeRooms& sets, FactsByRoom facts, Severity atLeast);

} // namespace dungeon
