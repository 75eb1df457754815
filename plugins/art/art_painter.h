#pragma once

#include "api/art.h"

#include <QImage>

#include <unordered_map>

class QPainter;

namespace dungeon::plugins {

/// Null if it cannot be read. Kept for the next call until its file changes. Safe on any thread.
QImage imageOf(const Picture& picture);

/// Throws std::bad_alloc for a null image, which is what Qt makes when memory runs out.
Picture asPng(const QImage& image);

/// The tile as it looks, flipped. Null if its picture cannot be read.
QImage imageOf(const Tilesets& tilesets, Tile tile);

/// Paints parts of one piece of art, again and again. The art must outlive it.
class ArtPainter {
public:
    explicit ArtPainter(const Art& art);

    /// Paints the visible tiles and tile objects that touch these pixels, one unit to a pixel.
    void paint(QPainter& painter, const QRect& exposed);

    /// Those pixels on a clear ground, halved in size this many times. A tile lands on whole pixels
    /// of the result, which makes this far quicker than to paint and then shrink.
    QImage reduced(const QRect& exposed, int halvings);

private:
    struct Stamp {
        QImage image;
        QImage small; ///< As last reduced.
        QPoint shift; ///< From a cell's bottom left to the image's top left.
    };
    struct LayerCache {
        std::unordered_map<std::uint64_t, Stamp> stamps;
        bool isInRows = false;
    };

    Stamp& stampOf(std::size_t layer, Tile tile);
    template <class Visit>
    void forEachTile(std::size_t layer, const QRect& exposed, Visit visit);
    void paintObjects(QPainter& painter, std::size_t layer, const QRect& exposed);

    const Art& m_art;
    int m_reach = 0; ///< How far from its cell any tile may be drawn, in pixels.
    std::vector<LayerCache> m_caches;
    std::map<const Picture*, QImage> m_pictures;
};

/// How often to halve art of this cell size to come nearest to that many pixels a cell.
int halvingsFor(QSize cellSize, double pixelsPerCell);

/// The art of the cells from 0, 0, on a clear ground.
QImage artImage(const Art& art, Size cells);

} // namespace dungeon::plugins
