#pragma once

#include "api/art.h"

#include <dungeon/floor.h>

namespace dungeon::editor {

/// A floor's art, as far as the preview shows it.
struct FloorLook {
    std::shared_ptr<const plugins::Art> art; ///< Null if the floor is shown in plain colours.
    std::vector<bool> hasArt; ///< For each room: whether tiles take its cells' place.
    QString problem;          ///< Why art that the floor should have is not shown.
};

FloorLook lookOf(const Library& library, const Floor& floor);

} // namespace dungeon::editor
