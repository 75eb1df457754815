#pragma once

#include "api/art.h"

#include <QColor>

namespace dungeon::plugins {

/// The tileset's index among the room's, to which it is added if need be. Throws a FileError if
/// there are too many.
int indexIn(Art& room, const std::shared_ptr<const Tileset>& tileset);

/// A collection whose only tile is that part of the picture.
std::shared_ptr<const Tileset> spriteOf(const Picture& picture, const QRect& region,
                                        const QString& format);

/// Tile objects that cover the area with copies of the picture, one of which is at `origin`. Those
/// at the edge are cut off. Throws a FileError if there are too many.
std::vector<ArtObject> repeatedOver(const QRect& area, const Picture& picture, QPoint origin,
                                    const QString& format, Art& room);

/// What one tint makes of another.
QColor multiplied(const QColor& a, const QColor& b);

} // namespace dungeon::plugins
