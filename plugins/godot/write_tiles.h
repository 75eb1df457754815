#pragma once

#include "godot/scene_files.h"
#include "godot/tile_cells.h"

#include <set>
#include <unordered_map>

namespace dungeon::godot {

/// The value of a TileMapLayer's `tile_map_data`.
QByteArray tileMapData(const std::vector<StoredCell>& cells);

/// Makes one TileSet of all the tilesets that the art's tile layers use.
class TileSetWriter {
public:
    TileSetWriter(const plugins::Art& art, SceneText& scene, SceneFiles& files);

    /// The value of `tile_set`.
    const QByteArray& reference() const { return m_reference; }
    std::vector<StoredCell> cellsOf(const plugins::Layer& layer) const;

private:
    struct AtlasTile {
        int id = 0;
        /// The flips for which it has an alternative, whose id is those flips.
        std::set<std::uint8_t> alternatives;
    };

    /// Tiles of one size on one grid of one picture.
    struct Atlas {
        int tileset = 0;
        QSize size;
        QPoint margin;
        QPoint spacing;
        /// Its tiles are copied to a picture of their own, as Godot cannot show them as they lie.
        bool isRecut = false;
        std::map<std::pair<int, int>, AtlasTile> tiles; ///< By column and row.
    };

    enum class Cut : std::uint8_t { OnGrid, Alone, Recut };

    void admit(plugins::Tile tile);
    QPoint originOf(const Atlas& atlas, int id, std::uint8_t flips) const;
    QByteArray textureOf(const Atlas& atlas);
    void writeTile(Lines& lines, const Atlas& atlas, const QByteArray& key, int id,
                   std::uint8_t flips);
    QByteArray writeAtlas(const Atlas& atlas);

    const plugins::Art& m_art;
    SceneText& m_scene;
    SceneFiles& m_files;
    std::vector<Atlas> m_atlases;
    std::map<std::tuple<int, Cut, int, int>, int> m_atlasIndices;
    std::unordered_map<std::uint64_t, StoredCell> m_cells; ///< By tile.
    QStringList m_dataLayers{"kind"};
    QByteArray m_reference;
};

} // namespace dungeon::godot
