#pragma once

#include <dungeon/library.h>

namespace dungeon::importing {

/// Has the first recipe, if it grows its floors from any room, start in those that are named or
/// tagged for it, and use them nowhere else. It asks for less if floors would then fail. Returns
/// the rooms that it chose.
Selectors chooseStart(Library& library);

} // namespace dungeon::importing
