#pragma once

#include "ldtk/draft.h"

#include <unordered_map>

namespace dungeon::plugins::ldtk {

/// The tiles of one LDtk layer, which all come from one sheet.
struct TileLayer {
    struct Entry {
        Cell cell;
        Cell source; ///< Its column and row on the sheet.
        int flips = 0;
    };

    const Catalogue::Sheet* sheet = nullptr; ///< Null for the baked one, which is listed last.
    QPoint offset;
    std::vector<Entry> tiles;
};

/// Finds each tile a sheet on which LDtk can show it: the designer's own where that will do.
class TileDealer {
public:
    explicit TileDealer(Draft& draft);

    /// The layers differ only in their tiles, and later ones lie on top.
    std::vector<TileLayer> deal(std::span<const Layer> stack);

private:
    struct Source {
        std::optional<Atlas> atlas;
        const Catalogue::Sheet* sheet = nullptr; ///< Once it is used.
    };
    struct Look {
        bool fillsCell = false;
        std::optional<Cell> source; ///< On its tileset's atlas.
    };

    const Look& lookOf(Tile tile);
    const Catalogue::Sheet* sheetOf(int tileset);
    TileLayer cutUp(std::span<const Layer> stack);

    Draft& m_draft;
    std::vector<Source> m_sources;
    std::unordered_map<std::uint64_t, Look> m_looks;
};

void writeTiles(JsonText& out, const TileLayer& layer, const Atlas& atlas, const Draft& draft);

} // namespace dungeon::plugins::ldtk
