#include "ldtk/write_tiles.h"

#include "ldtk/sheets.h"

namespace dungeon::plugins::ldtk {
namespace {

constexpr unsigned plainFlips = Tile::Horizontal | Tile::Vertical;

template <class Visit>
void forEachTile(std::span<const Layer> stack, Visit visit) {
    for (const Layer& layer : stack) {
        std::ranges::for_each(layer.tiles, visit);
    }
}

} // namespace

TileDealer::TileDealer(Draft& draft) : m_draft(draft) {
    for (const auto& tileset : draft.art.tilesets) {
        m_sources.push_back({Atlas::of(*tileset)});
    }
}

const TileDealer::Look& TileDealer::lookOf(Tile tile) {
    const auto [look, isNew] = m_looks.try_emplace(Tile{tile.tileset, tile.id}.key());
    if (isNew) {
        const Tileset& tileset = *m_draft.art.tilesets[tile.tileset];
        const std::optional<Atlas>& atlas = m_sources[tile.tileset].atlas;
        const QRect region = tileset.regionOf(tile.id);
        look->second.fillsCell = region.size() == m_draft.art.cellSize &&
                                 m_draft.cellSpan == Size{1, 1} &&
                                 tileset.offsetOf(tile.id).isNull();
        const bool isOnAtlas = atlas && &tileset.pictureOf(tile.id) == &tileset.picture;
        if (const int id = isOnAtlas ? atlas->idAt(region) : noIndex; id != noIndex) {
            look->second.source = Cell{id % atlas->columns(), id / atlas->columns()};
        }
    }
    return look->second;
}

const Catalogue::Sheet* TileDealer::sheetOf(int tileset) {
    Source& source = m_sources[tileset];
    if (source.sheet == nullptr) {
        const Tileset& own = *m_draft.art.tilesets[tileset];
        Catalogue::Sheet& sheet = m_draft.catalogue.add(*source.atlas);
        for (const auto& [id, facts] : own.tiles) {
            if (facts.picture.isNull()) {
                m_draft.catalogue.describe(sheet, sheet.atlas.idAt(own.regionOf(id)), own, id);
            }
        }
        source.sheet = &sheet;
    }
    return source.sheet;
}

std::vector<TileLayer> TileDealer::deal(std::span<const Layer> stack) {
    const Layer& first = stack.front();
    bool allFillCells = true;
    std::vector<std::uint8_t> isUsed(m_sources.size());
    std::vector<std::uint8_t> isBaked(m_sources.size());
    forEachTile(stack, [&](const CellTile& placed) {
        const Look& look = lookOf(placed.tile);
        allFillCells = allFillCells && look.fillsCell;
        isUsed[placed.tile.tileset] = 1;
        if (!look.source || (placed.tile.flips & Tile::Diagonal) != 0) {
            isBaked[placed.tile.tileset] = 1;
        }
    });
    if (!allFillCells) {
        return {cutUp(stack)};
    }
    // Tiles that lie on each other keep their order only within one layer.
    const bool bakesAll =
        !first.tint.isEmpty() || (stack.size() > 1 && std::ranges::count(isUsed, 1) > 1);

    std::vector<TileLayer> layers;
    std::vector<std::size_t> layerOf(m_sources.size());
    for (int tileset = 0; tileset < std::ssize(m_sources); ++tileset) {
        if (isUsed[tileset] != 0) {
            const auto* sheet = bakesAll || isBaked[tileset] != 0 ? nullptr : sheetOf(tileset);
            layerOf[tileset] = std::ranges::find(layers, sheet, &TileLayer::sheet) - layers.begin();
            if (layerOf[tileset] == layers.size()) {
                layers.push_back({sheet, first.offset});
            }
        }
    }
    std::unordered_map<std::uint64_t, Cell> bakedCells;
    forEachTile(stack, [&](const CellTile& placed) {
        TileLayer& layer = layers[layerOf[placed.tile.tileset]];
        const auto flips = static_cast<int>(placed.tile.flips & plainFlips);
        if (layer.sheet != nullptr) {
            layer.tiles.push_back({placed.cell, *lookOf(placed.tile).source, flips});
            return;
        }
        Tile unflipped = placed.tile;
        unflipped.flips &= Tile::Diagonal;
        const auto [source, isNew] = bakedCells.try_emplace(unflipped.key());
        if (isNew) {
            source->second = m_draft.baked.addTile(unflipped, first.tint, {}).topLeft();
        }
        layer.tiles.push_back({placed.cell, source->second, flips});
    });
    return layers;
}

/// LDtk misplaces a flipped tile that is not of the grid's size, so such tiles are cut into cells.
TileLayer TileDealer::cutUp(std::span<const Layer> stack) {
    const Layer& first = stack.front();
    const int grid = m_draft.grid;
    TileLayer layer;
    // The block on the baked sheet, and the level's cell for its corner if the tile were at 0, 0.
    std::unordered_map<std::uint64_t, std::pair<Box, Cell>> cuts;
    forEachTile(stack, [&](const CellTile& placed) {
        const auto [cut, isNew] = cuts.try_emplace(placed.tile.key());
        if (isNew) {
            const Tilesets& tilesets = m_draft.art.tilesets;
            const int rise = sizeOf(tilesets, placed.tile).height() - m_draft.art.cellSize.height();
            const QPoint corner = first.offset - QPoint(0, rise) +
                                  tilesets[placed.tile.tileset]->offsetOf(placed.tile.id);
            const Cell cell{cellOf(corner.x(), grid), cellOf(corner.y(), grid)};
            const QPoint inset = corner - QPoint(cell.x, cell.y) * grid;
            cut->second = {m_draft.baked.addTile(placed.tile, first.tint, inset), cell};
        }
        const Box& block = cut->second.first;
        const Cell shift =
            cut->second.second - block.topLeft() +
            Cell{placed.cell.x * m_draft.cellSpan.width, placed.cell.y * m_draft.cellSpan.height};
        block.forEachCell([&](Cell source) {
            if (m_draft.cells.contains(source + shift)) {
                layer.tiles.push_back({source + shift, source});
            }
        });
    });
    return layer;
}

void writeTiles(JsonText& out, const TileLayer& layer, const Atlas& atlas, const Draft& draft) {
    const int columns = atlas.columns();
    const int stride = atlas.side + atlas.spacing;
    const int width = draft.cells.size().width;
    for (const auto& [cell, source, flips] : layer.tiles) {
        out.next() << "\n"
                      R"({"px":[)"
                   << cell.x * draft.grid << "," << cell.y * draft.grid << R"(],"src":[)"
                   << atlas.padding + source.x * stride << "," << atlas.padding + source.y * stride
                   << R"(],"f":)" << flips << R"(,"t":)" << source.y * columns + source.x
                   << R"(,"d":[)" << cell.y * width + cell.x << R"(],"a":1})";
    }
}

} // namespace dungeon::plugins::ldtk
