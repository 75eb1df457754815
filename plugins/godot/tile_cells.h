#pragma once

#include "api/art.h"

#include <QtEndian>

namespace dungeon::godot {

/// A used cell of a tile layer, laid out as Godot stores it.
struct StoredCell {
    static constexpr unsigned flipsShift = 12; ///< From here up, `alternative` has `Tile::flips`.
    static constexpr std::uint16_t erased = 0xffff;

    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint16_t source = erased;
    std::uint16_t column = 0;
    std::uint16_t row = 0;
    std::uint16_t alternative = 0;

    Cell cell() const { return {x, y}; }
    std::uint8_t flips() const { return alternative >> flipsShift & 7U; }
    int alternativeId() const { return alternative & ((1U << flipsShift) - 1); }
    /// The same for all cells that show one tile, however they flip it.
    std::uint64_t tileKey() const {
        return std::uint64_t{source} << 44U | std::uint64_t{column} << 28U |
               std::uint64_t{row} << 12U | static_cast<unsigned>(alternativeId());
    }
};
static_assert(sizeof(StoredCell) == 12);

/// Little-endian, as both TileMapLayer and TileMap have them.
inline std::vector<StoredCell> cellsFromBytes(QByteArrayView bytes) {
    std::vector<StoredCell> cells(bytes.size() / sizeof(StoredCell));
    qFromLittleEndian<std::uint16_t>(bytes.data(), std::ssize(cells) * 6, cells.data());
    return cells;
}

inline QByteArray bytesFromCells(const std::vector<StoredCell>& cells) {
    QByteArray bytes(std::ssize(cells) * qsizetype{sizeof(StoredCell)}, Qt::Uninitialized);
    qToLittleEndian<std::uint16_t>(cells.data(), std::ssize(cells) * 6, bytes.data());
    return bytes;
}

/// Where a point goes, from the centre of a tile that has these flips.
inline QPointF flipped(QPointF point, std::uint8_t flips) {
    using plugins::Tile;
    point = (flips & Tile::Diagonal) != 0 ? point.transposed() : point;
    return {(flips & Tile::Horizontal) != 0 ? -point.x() : point.x(),
            (flips & Tile::Vertical) != 0 ? -point.y() : point.y()};
}

/// The flips that do what `first` and then `second` do.
inline std::uint8_t composedFlips(std::uint8_t first, std::uint8_t second) {
    using plugins::Tile;
    if ((second & Tile::Diagonal) != 0) {
        first = (first & Tile::Diagonal) | (first & Tile::Horizontal) << 1U |
                (first & Tile::Vertical) >> 1U;
    }
    return first ^ second;
}

/// Godot centres a tile on its cell, and the model puts it on the cell's bottom left corner. This
/// is the model's offset for a centred tile.
inline QPointF centringOffset(QSize tile, std::uint8_t flips, QSize cell) {
    const QSize drawn = (flips & plugins::Tile::Diagonal) != 0 ? tile.transposed() : tile;
    return QPointF(cell.width() - drawn.width(), drawn.height() - cell.height()) / 2;
}

} // namespace dungeon::godot
