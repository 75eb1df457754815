#pragma once

#include <QImage>

#include <functional>
#include <iosfwd>

namespace dungeon::plugins {

/// Writes a PNG band by band, so that it is never whole in memory. `paint` gives the pixels of each
/// band, as RGB32 or ARGB32_Premultiplied.
void writePng(std::ostream& out, QSize size, bool hasAlpha,
              const std::function<QImage(const QRect& band)>& paint);

} // namespace dungeon::plugins
