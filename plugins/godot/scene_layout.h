#pragma once

#include "godot/tile_cells.h"

#include <QTransform>

namespace dungeon::godot {

/// What the exporter must know to instance a scene. The importer leaves it in `SourceRoom::native`.
/// Nodes are named by their paths from the root, and transforms lead to the room's pixels.
struct SceneLayout {
    struct TileLayer {
        QString node;
        int index = noIndex; ///< In a TileMap; none for a TileMapLayer.
        QSize tileSize;
        QTransform transform;
        std::vector<StoredCell> cells;
        bool isOffGrid = false; ///< It is slanted, or scaled unlike the room.
    };

    QString project;  ///< What `res://` stands for.
    QTransform frame; ///< From the root's parent. It undoes the main layer's scale and offset.
    std::vector<TileLayer> layers;
    /// Nodes that do not follow their parent, as it is a plain Node or they are `top_level`.
    std::vector<std::pair<QString, QTransform>> detached;
    QStringList instances;
    QStringList scripted;
    std::uint32_t shapeWallLayers = 0; ///< The physics layers of its static collision shapes.

    static constexpr const char* key = "layout";
};

} // namespace dungeon::godot

Q_DECLARE_METATYPE(std::shared_ptr<const dungeon::godot::SceneLayout>)
