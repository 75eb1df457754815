#pragma once

#include "audit/proofs/proof.h"
#include "model/graph_outline.h"

namespace dungeon {

/// What is wrong with a recipe whatever doors its rooms have: it is malformed, contradicts itself,
/// or its graph could never be a floor.
Proof formFault(const Library& library, const Recipe& recipe, const RecipeRooms& sets);

Proof growFormFault(const Library& library, const GrowMethod& grow, const RecipeRooms& sets);
/// The part of that which does not depend on the library.
Proof courseFault(const GrowMethod& grow);
Proof graphFormFault(const GraphMethod& graph, const RecipeRooms& sets);
Proof planarityFault(const GraphOutline& outline);
Proof lockFault(const GraphOutline& outline);

/// Needs a well-formed recipe whose rooms have no errors.
Proof pinFault(const Survey& survey);

} // namespace dungeon
