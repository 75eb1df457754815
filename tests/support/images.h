#pragma once

#include <dungeon/cell.h>

#include <QImage>
#include <QStringList>

namespace support {

/// The first few pixels that differ. Empty if the images are the same.
inline QString difference(const QImage& theirs, const QImage& ours) {
    if (theirs.size() != ours.size() || ours.isNull()) {
        return "the sizes differ";
    }
    QStringList pixels;
    dungeon::Box::of({}, {ours.width(), ours.height()}).forEachCell([&](dungeon::Cell at) {
        if (theirs.pixel(at.x, at.y) != ours.pixel(at.x, at.y) && pixels.size() < 6) {
            pixels << QString::asprintf("%d,%d: %x, not %x", at.x, at.y, theirs.pixel(at.x, at.y),
                                        ours.pixel(at.x, at.y));
        }
    });
    return pixels.join("; ");
}

} // namespace support
