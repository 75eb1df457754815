#pragma once

#include "solve/search/catalogue.h"
#include "solve/search/pipeline.h"

namespace dungeon {

/// For the methods that join rooms door to door.
std::unique_ptr<Pipeline> makeDoorPipeline(const Library& library, const Recipe& recipe,
                                           const RecipeRooms& rooms, const Catalogue& catalogue,
                                           Floor& floor, Failure& failure);

} // namespace dungeon
