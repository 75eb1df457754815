#pragma once

#include "tiled/cell_data.h"
#include "tiled/property_writer.h"

#include <set>
#include <unordered_map>

namespace dungeon::plugins::tiled {

/// Numbers the tiles of a floor, and writes the tilesets that they need.
///
/// A Tiled atlas is an even grid with one offset. Tiles of other editors that break that rule go
/// to collections, in which each tile has a rectangle of its own: one for each offset.
class TilesetWriter {
public:
    TilesetWriter(const Art& art, const PropertyWriter& properties, Destination& destination);

    /// Of a tile that the art has. 0 for one that has no picture.
    Gid gidOf(Tile tile) const;
    QJsonArray write() const;

private:
    /// A tileset of the map.
    struct Sheet {
        int tileset = noIndex;
        bool isAtlas = false;
        QPoint offset;
        Gid firstGid = 0;
        std::set<int> usedIds;
    };

    struct Usage {
        int highestId = -1;
        QSize imageSize;
        QSize grid; ///< As Tiled will cut the atlas.
    };

    Gid number(int tileset, int id);
    std::optional<int> idInAtlas(int tileset, int id) const;
    QJsonObject writeSheet(const Sheet& sheet) const;
    QJsonObject writeTile(const Tileset& tileset, int id, bool withPicture) const;
    void writePicture(const Picture& picture, QSize size, const QString& stem,
                      QJsonObject& owner) const;

    const Tilesets& m_tilesets;
    const PropertyWriter& m_properties;
    Destination& m_destination;
    std::vector<Usage> m_usage;
    std::vector<Sheet> m_sheets;
    std::unordered_map<std::uint64_t, Gid> m_gids; ///< By the keys of unflipped tiles.
    qint64 m_nextGid = 1;
};

} // namespace dungeon::plugins::tiled
