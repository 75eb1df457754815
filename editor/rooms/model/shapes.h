#pragma once

#include <dungeon/cell.h>

#include <vector>

/// The cells that each drawing tool covers.
namespace dungeon::editor {

class Sheet;

/// No step is diagonal, so a line of floor can be walked and a line of wall does not leak.
std::vector<Cell> lineCells(Cell from, Cell to);
std::vector<Cell> boxCells(const Box& box);
std::vector<Cell> polygonCells(const std::vector<Cell>& corners, bool filled);
/// The cells like this one that touch it. Empty if they run on for ever.
std::vector<Cell> floodCells(const Sheet& sheet, Cell from);

} // namespace dungeon::editor
