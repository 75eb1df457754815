#pragma once

#include "import/markers.h"

namespace dungeon::importing {

/// The cells that these clues stand for. A door's own shapes are no walls.
Mask findWalls(const Survey& survey, const Clues& clues, const DoorMarkers& markers = {});

/// A ladder that passes through a thin floor is a way through it.
void cutLadderHoles(const Survey& survey, Mask& walls);

/// The first and the last drawn cell of each row and column.
Mask borderOf(const Looks& looks);

/// Whether the name is that of something to walk on, climb or swim in.
bool soundsPassable(const Words& name);

} // namespace dungeon::importing
