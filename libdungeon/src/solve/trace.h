#pragma once

#include <dungeon/solve.h>

namespace dungeon {

/// What follows a rejected room's name, such as "overlaps hall". `hit` names what it hit, if any.
std::string describeOutcome(Try::Outcome outcome, const std::string& hit, std::string_view rule);

} // namespace dungeon
