#pragma once

#include "ldtk/catalogue.h"

#include <set>

namespace dungeon::plugins::ldtk {

/// A picture made beside the export, of all that LDtk cannot show from the designer's own: tiles
/// that are turned, tinted or not of the grid's size, and sprites that are turned or flipped.
class BakedSheet {
public:
    BakedSheet(const Tilesets& tilesets, int grid, int uid);

    int uid() const { return m_uid; }

    /// The sheet's cells that hold the tile, whose top left lies `inset` into the first.
    /// Throws a Refusal if its picture cannot be read, as does the next.
    Box addTile(Tile tile, const QString& tint, QPoint inset);
    /// The sheet's pixels that show the tile object over `pixelsOf(object)`.
    QRect addSprite(const ArtObject& object, const QString& tint);

    /// Paints the sheet and lists it. Null if nothing was added.
    const Catalogue::Sheet* finish(Catalogue& catalogue);

private:
    /// A tile, its tint, where it lies in its block, and for a sprite its size and angle.
    using Look = std::tuple<Tile, QString, std::array<double, 5>>;

    Box allot(Tile tile, QSize pixels);

    Art m_art;
    int m_grid;
    int m_uid;
    std::map<Look, Box> m_blocks;
    std::set<const Picture*> m_readable;
    Box m_used;
    Cell m_next;
};

/// The size of the flipped tile.
QSize sizeOf(const Tilesets& tilesets, Tile tile);
/// The whole pixels that the object covers.
QRect pixelsOf(const ArtObject& object);

} // namespace dungeon::plugins::ldtk
