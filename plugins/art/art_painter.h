#pragma once

#include "api/art.h"

#include <QImage>

#include <unordered_map>

class QPainter;

namespace dungeon::plugins {

/// Null if it cannot be read. Kept for the next call until its file changes. Safe on any thread.
QImage imageOf(const Picture& picture);

/// The tile as it looks, flipped. Null if its picture cannot be read.
QImage imageOf(const Tilesets& tilesets, Tile tile);

/// Paints parts of one piece of art, again and again. The art must outlive it.
class ArtPainter {
public:
    explicit ArtPainter(const Art& art);

    /// As `paintArt`, but passes over what does not touch these pixels.
    void paint(QPainter& painter, const QRect& exposed);

private:
    struct Stamp {
        QImage image;
        QPoint shift; ///< From a cell's bottom left to the image's top left.
    };
    struct LayerCache {
        std::unordered_map<std::uint64_t, Stamp> stamps;
        bool isInRows = false;
    };

    const Stamp& stampOf(const Layer& layer, LayerCache& cache, Tile tile);
    void paintTiles(QPainter& painter, const Layer& layer, LayerCache& cache, const QRect& exposed);
    void paintObjects(QPainter& painter, const Layer& layer, LayerCache& cache,
                      const QRect& exposed);

    const Art& m_art;
    int m_reach = 0; ///< How far from its cell any tile may be drawn, in pixels.
    std::vector<LayerCache> m_caches;
    std::map<const Picture*, QImage> m_pictures;
};

/// Paints the visible tiles and tile objects, one unit to a pixel, and no background.
void paintArt(QPainter& painter, const Art& art);

/// The art of the cells from 0, 0, on a clear ground.
QImage artImage(const Art& art, Size cells);

} // namespace dungeon::plugins
