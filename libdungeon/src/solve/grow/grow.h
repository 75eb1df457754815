#pragma once

#include "solve/search/search.h"

namespace dungeon {

std::unique_ptr<Method> makeGrowMethod(Search& search);

} // namespace dungeon
