#pragma once

#include <QByteArray>

#include <span>
#include <vector>

namespace dungeon::plugins::tiled {

class Node;

/// A tile's number in one file, with its flips in the top bits. 0 is an empty cell.
using Gid = quint32;

inline constexpr Gid gidNumber = 0x0fff'ffff;

/// A gid's top three bits are those of `Tile::Flip`, in reverse order.
constexpr std::uint8_t flipsOf(Gid gid) {
    return (gid >> 31U & 1U) | (gid >> 29U & 2U) | (gid >> 27U & 4U);
}

constexpr Gid flipBits(Gid flips) {
    return (flips & 1U) << 31U | (flips & 2U) << 29U | (flips & 4U) << 27U;
}

/// The "data" of `holder`, which is `layer` or one of its chunks. Unpacks no more than `count`
/// cells, and fails unless there are just as many.
std::vector<Gid> readCells(const Node& layer, const Node& holder, qsizetype count);

/// A line for each row.
QByteArray cellsAsCsv(std::span<const Gid> cells, int width);
/// Compressed with zlib, in base64.
QByteArray cellsAsZlib(std::span<const Gid> cells);

} // namespace dungeon::plugins::tiled
