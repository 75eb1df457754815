#pragma once

#include "solve/search/catalogue.h"
#include "solve/search/pipeline.h"

namespace dungeon {

/// For the four carved methods. It fills in `floor` or `failure`, which must outlive it.
std::unique_ptr<Pipeline> makeCarver(const Library& library, const Recipe& recipe,
                                     const RecipeRooms& rooms, const Catalogue& catalogue,
                                     Floor& floor, Failure& failure);

} // namespace dungeon
