#pragma once

#include "audit/proofs/proof.h"

namespace dungeon {

Proof carvedFormFault(const Library& library, const Recipe& recipe, const RecipeRooms& sets);
/// Needs a well-formed recipe whose rooms have no errors.
Proof disproveCarved(const Survey& survey);

/// A warning, if the recipe is carved and its drawn rooms may leave no space for its corridors.
std::optional<Finding> paddingFinding(const Survey& survey);

} // namespace dungeon
