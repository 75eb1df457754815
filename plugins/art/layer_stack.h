#pragma once

#include "api/art.h"

#include <list>

namespace dungeon::plugins {

/// Gathers the layers of many rooms into those of one floor.
class LayerStack {
public:
    /// What must be alike in the tiles of one layer of the floor.
    struct SheetKey {
        int level = 0;
        float opacity = 1;
        QPoint offset;

        friend bool operator==(const SheetKey&, const SheetKey&) = default;
    };

    /// The layers of one name.
    struct Merged {
        Layer layer; ///< With its values and objects.
        std::vector<std::pair<SheetKey, std::vector<CellTile>>> sheets;

        void add(const SheetKey& key, Cell cell, Tile tile);
    };

    /// Where each of a room's layers goes. Their order is kept, whatever that of other rooms.
    std::vector<Merged*> admit(const std::vector<Layer>& layers);
    /// The floor's index for each of a room's tilesets.
    std::vector<int> admit(const Tilesets& tilesets);

    /// Gives the art its tilesets and layers. Every cell must be within `size`.
    void moveInto(Art& art, Size size);

private:
    std::list<Merged> m_layers;
    Tilesets m_tilesets;
};

} // namespace dungeon::plugins
