#include "art/layer_stack.h"

#include "api/unique_names.h"

#include <numeric>

namespace dungeon::plugins {
namespace {

bool mergesWith(const Layer& a, const Layer& b) {
    const auto isNamedAlike = [&](const auto& kind) {
        const auto other = b.valueKinds.find(kind.first);
        return other == b.valueKinds.end() || other->second.name == kind.second.name;
    };
    return a.kind == b.kind && a.name == b.name && a.visible == b.visible &&
           a.opacity == b.opacity && a.tint == b.tint &&
           std::ranges::is_permutation(a.properties, b.properties) &&
           std::ranges::all_of(a.valueKinds, isNamedAlike);
}

Layer emptyLike(const Layer& layer) {
    return {.kind = layer.kind,
            .name = layer.name,
            .groups = layer.groups,
            .opacity = layer.opacity,
            .tint = layer.tint,
            .visible = layer.visible,
            .properties = layer.properties,
            .native = layer.native};
}

/// A stable counting sort, as a floor may have millions of tiles.
template <class Item>
void sortIntoRows(std::vector<Item>& items, Size size) {
    if (std::ranges::is_sorted(
            items, {}, [](const Item& item) { return std::pair(item.cell.y, item.cell.x); })) {
        return;
    }
    std::vector<Item> sorted(items.size());
    for (const auto axis : {&Cell::x, &Cell::y}) {
        std::vector<std::size_t> starts(std::max(size.width, size.height) + 1);
        for (const Item& item : items) {
            ++starts[item.cell.*axis + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Item& item : items) {
            sorted[starts[item.cell.*axis]++] = item;
        }
        items.swap(sorted);
    }
}

/// Leaves the first tile of each cell, and returns the others.
std::vector<CellTile> takeStacked(std::vector<CellTile>& tiles) {
    std::vector<CellTile> stacked;
    std::size_t kept = 0;
    for (const CellTile& tile : tiles) {
        if (kept > 0 && tiles[kept - 1].cell == tile.cell) {
            stacked.push_back(tile);
        } else {
            tiles[kept++] = tile;
        }
    }
    tiles.resize(kept);
    return stacked;
}

std::vector<Layer> flattened(LayerStack::Merged& merged, Size size) {
    std::ranges::sort(merged.sheets, {}, [](const auto& sheet) {
        const auto& [level, opacity, offset] = sheet.first;
        return std::tuple(level, -opacity, offset.manhattanLength(), offset.y(), offset.x());
    });
    std::vector<Layer> layers;
    for (auto& [key, tiles] : merged.sheets) {
        sortIntoRows(tiles, size);
        while (!tiles.empty()) {
            Layer& layer = layers.emplace_back(emptyLike(merged.layer));
            layer.offset = key.offset;
            layer.opacity *= key.opacity;
            layer.tiles = std::move(tiles);
            tiles = takeStacked(layer.tiles);
        }
    }
    if (layers.empty()) {
        sortIntoRows(merged.layer.values, size);
        layers.push_back(std::move(merged.layer));
    }
    return layers;
}

/// The first layer of each name keeps it.
void nameApart(std::vector<Layer>& layers) {
    UniqueNames names(u' ');
    std::vector<Layer*> repeats;
    for (Layer& layer : layers) {
        layer.name = layer.name.isEmpty() ? "Layer" : layer.name;
        if (names.isTaken(layer.name)) {
            repeats.push_back(&layer);
        } else {
            layer.id = names.take(layer.name);
        }
    }
    for (Layer* layer : repeats) {
        layer->id = layer->name = names.take(layer->name);
    }
}

} // namespace

void LayerStack::Merged::add(const SheetKey& key, Cell cell, Tile tile) {
    const auto found =
        std::ranges::find_if(sheets, [&](const auto& sheet) { return sheet.first == key; });
    auto& sheet =
        found == sheets.end() ? sheets.emplace_back(key, std::vector<CellTile>{}) : *found;
    sheet.second.push_back({cell, tile});
}

std::vector<LayerStack::Merged*> LayerStack::admit(const std::vector<Layer>& layers) {
    std::vector<Merged*> places;
    auto above = m_layers.begin();
    for (const Layer& layer : layers) {
        auto place = std::find_if(above, m_layers.end(), [&](const Merged& merged) {
            return mergesWith(merged.layer, layer);
        });
        if (place == m_layers.end()) {
            place = m_layers.insert(above, {emptyLike(layer)});
        }
        place->layer.valueKinds.insert(layer.valueKinds.begin(), layer.valueKinds.end());
        places.push_back(&*place);
        above = std::next(place);
    }
    return places;
}

std::vector<int> LayerStack::admit(const Tilesets& tilesets) {
    std::vector<int> indices;
    for (const auto& tileset : tilesets) {
        const auto found = std::ranges::find_if(m_tilesets, [&](const auto& known) {
            return known == tileset || (!known->key.isEmpty() && known->key == tileset->key);
        });
        indices.push_back(static_cast<int>(found - m_tilesets.begin()));
        if (found == m_tilesets.end()) {
            m_tilesets.push_back(tileset);
        }
    }
    return indices;
}

void LayerStack::moveInto(Art& art, Size size) {
    art.tilesets = std::move(m_tilesets);
    for (Merged& merged : m_layers) {
        std::ranges::move(flattened(merged, size), std::back_inserter(art.layers));
    }
    nameApart(art.layers);
}

} // namespace dungeon::plugins
