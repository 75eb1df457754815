#pragma once

#include "solve/search/search.h"

namespace dungeon {

std::unique_ptr<Method> makeGraphMethod(Search& search);

} // namespace dungeon
