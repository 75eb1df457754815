#pragma once

#include "audit/survey/survey.h"

namespace dungeon {

/// Doors that nothing answers or fits, and rooms that nothing leads to. No message names the
/// recipe, so that a finding which holds in several can be told once.
std::vector<Finding> partnerFindings(const Survey& survey, Severity atLeast);

/// The door that would answer this one, in the first pose that its room allows.
DoorNeed needOf(const Survey& survey, DoorRef door);

} // namespace dungeon
