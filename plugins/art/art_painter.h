#pragma once

#include "api/art.h"

#include <QImage>

class QPainter;

namespace dungeon::plugins {

/// Null if it cannot be read. Kept for the next call until its file changes. Safe on any thread.
QImage imageOf(const Picture& picture);

/// The tile as it looks, flipped. Null if its picture cannot be read.
QImage imageOf(const Tilesets& tilesets, Tile tile);

/// Paints the visible tiles and tile objects, one unit to a pixel, and no background.
void paintArt(QPainter& painter, const Art& art);

/// The art of the cells from 0, 0, on a clear ground.
QImage artImage(const Art& art, Size cells);

} // namespace dungeon::plugins
