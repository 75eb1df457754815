#pragma once

#include "api/art.h"

#include <dungeon/library.h>

#include <QImage>

namespace dungeon::plugins {

/// The library's sheet, with a tile for each kind of its legend. Throws std::runtime_error, with a
/// message for the designer, if it cannot be had.
QImage sheetOf(const Library& library);

/// If the tileset is that of `AutoTiles`, then for each wall tile by its id: which neighbours it
/// joins, clockwise from the north. Otherwise empty.
std::vector<std::array<bool, 8>> wallJoinsOf(const Tileset& tileset);

/// The library's tileset for cells that have no art of their own: each of the 47 ways in which a
/// wall can meet its neighbours, put together from quarters of the sheet's tiles.
class AutoTiles {
public:
    /// Without a cell size, that of the sheet is taken. Throws as `sheetOf` does.
    explicit AutoTiles(const Library& library, QSize cellSize = {});
    /// The same, but made again only if the sheet or the legend is not that of the last call.
    static AutoTiles of(const Library& library, QSize cellSize);

    QSize cellSize() const { return m_tileset->tileSize; }

    /// The layers "Floor", "Features" and "Walls" for these rows of cells. `drawn` has the same
    /// rows, with spaces where they get no tiles.
    Art artOf(const std::vector<std::string>& cells, const std::vector<std::string>& drawn) const;

private:
    std::shared_ptr<const Tileset> m_tileset;
    std::map<char, int> m_kindTiles;
    bool m_floorShowsUnderWalls = false;
};

} // namespace dungeon::plugins
