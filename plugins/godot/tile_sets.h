#pragma once

#include "godot/project.h"
#include "godot/tile_cells.h"

namespace dungeon::godot {

/// The part of a picture that a texture shows.
struct Texture {
    plugins::Picture picture; ///< Null for a texture that has no file, such as a gradient.
    QRect region;             ///< Invalid if the picture cannot be read.
};

/// Turns TileSets and sprites' textures into tilesets, which all rooms of one reading share.
class TileSets {
public:
    /// What a cell shows: a tile, a scene, or neither if the TileSet no longer has it.
    struct Content {
        std::shared_ptr<const plugins::Tileset> tileset;
        int id = 0;
        std::uint8_t flips = 0;
        QString scene;
    };

    explicit TileSets(Project& project) : m_project(project) {}

    /// Refuses a TileSet that is not of squares.
    static QSize tileSize(const Part& tileSet);
    /// `flips` are the cell's own, and those of its layer's transform.
    const Content& content(const Part& tileSet, const StoredCell& cell, std::uint8_t flips);

    Texture texture(const Part& owner, std::string_view key);
    /// A tileset whose only tile is that.
    std::shared_ptr<const plugins::Tileset> sprite(const Texture& texture);

private:
    std::shared_ptr<const plugins::Tileset> atlas(const Part& tileSet, const Part& source,
                                                  int sourceId);
    plugins::TileFacts facts(const Part& tileSet, const Part& source, const plugins::Tileset& set,
                             QPoint at, int alternative);
    Content atlasContent(const Part& tileSet, const Part& source, const StoredCell& cell,
                         std::uint8_t flips);

    Project& m_project;
    std::map<std::pair<const Section*, int>, std::shared_ptr<const plugins::Tileset>> m_atlases;
    std::map<std::pair<const Section*, std::uint64_t>, Content> m_contents;
    QHash<QString, QSize> m_pictureSizes;
    QHash<QString, std::shared_ptr<const plugins::Tileset>> m_sprites;
};

} // namespace dungeon::godot
