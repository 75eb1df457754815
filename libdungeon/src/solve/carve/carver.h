#pragma once

#include "solve/pipeline.h"
#include "solve/search/catalogue.h"

namespace dungeon {

/// For the four carved methods. It fills in `floor` or `failure`, which must outlive it.
std::unique_ptr<Pipeline> makeCarver(const Library& library, const Recipe& recipe,
                                     const RecipeRooms& rooms, const Catalogue& catalogue,
                                     Floor& floor, Failure& failure);

} // namespace dungeon
