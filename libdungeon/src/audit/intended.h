#pragma once

#include <dungeon/finding.h>

namespace dungeon {

/// The designer's reason, if the library marks this warning as intended in its first recipe.
std::optional<std::string> intentionOf(const Library& library, const Finding& finding);

} // namespace dungeon
