#pragma once

#include <dungeon/library.h>

#include <QImage>

/// A sheet is what a designer paints to get automatic walls: square tiles, five to a row.
namespace dungeon::plugins::sheet {

inline constexpr int columns = 5;
/// Rows past these hold the legend's kinds of cell, in the order of their characters.
inline constexpr int fixedRows = 3;
inline constexpr int builtInSide = 16;

/// The middle of a block of three by three walls.
inline constexpr Cell wallMiddle{1, 1};
inline constexpr Cell innerCorners{3, 0};
inline constexpr Cell doorway{3, 1};
inline constexpr Cell floorBelowWall{3, 2};
/// The first is the common one.
inline constexpr std::array<Cell, 3> floors{{{4, 0}, {4, 1}, {4, 2}}};

constexpr Cell placeOfKind(int index) {
    return {index % columns, fixedRows + index / columns};
}

/// The first is the one used where a library names none.
QStringList builtInNames();

/// With a tile for each kind of the library's legend. Null if no built-in sheet has that name.
QImage builtIn(const QString& name, const Library& library);

} // namespace dungeon::plugins::sheet
