#pragma once

#include "api/art.h"

#include <dungeon/room.h>

#include <QSet>

namespace dungeon::plugins {

/// A value for each cell of a box.
template <class Value>
class CellGrid {
public:
    explicit CellGrid(const Box& box)
        : m_box(box),
          m_values(box.empty() ? 0 : std::size_t{1} * box.size().width * box.size().height) {}

    const Box& box() const { return m_box; }
    Value& operator[](Cell cell) { return m_values[indexOf(cell)]; }
    const Value& operator[](Cell cell) const { return m_values[indexOf(cell)]; }
    Value valueOr(Cell cell, Value outside) const {
        return m_box.contains(cell) ? (*this)[cell] : outside;
    }

private:
    std::size_t indexOf(Cell cell) const {
        return std::size_t{1} * (cell.y - m_box.top) * m_box.size().width + (cell.x - m_box.left);
    }

    Box m_box;
    std::vector<Value> m_values;
};

/// A tile of a source, and the pixels there that it covers.
struct TilePiece {
    QRect pixels;
    Cell cell; ///< The source's cell that it belongs to, whatever its layer's grid.
    Tile tile;
    float opacity = 1;
    int level = 0;          ///< How many tiles lie under it in its layer's cell.
    bool fillsCell = false; ///< It covers just `cell`, with no offset.
};

struct LayerPieces {
    const Layer* layer = nullptr;
    bool marksDoors = false;
    std::vector<TilePiece> tiles;
    std::vector<CellValue> values; ///< In the source's cells.
};

/// The layers of a linked room's source, less the tiles and values that do not touch the room.
std::vector<LayerPieces> piecesOf(const Room& room);

/// The ids of the source's objects that lie beside the room, and so would land in its neighbours.
QSet<QString> parkedObjects(const Room& room);

} // namespace dungeon::plugins
