#include "reading/tilesets.h"

#include <dungeon/io.h>

#include <QFileInfo>

#include <format>

namespace dungeon::plugins {

int indexIn(Art& room, const std::shared_ptr<const Tileset>& tileset) {
    constexpr int mostTilesets = 4096;
    const auto found = std::ranges::find(room.tilesets, tileset->key, &Tileset::key);
    const auto index = static_cast<int>(found - room.tilesets.begin());
    if (index == mostTilesets) {
        throw FileError(std::format("the room has more than {} tilesets and sprites", index));
    }
    if (found == room.tilesets.end()) {
        room.tilesets.push_back(tileset);
    }
    return index;
}

std::shared_ptr<const Tileset> spriteOf(const Picture& picture, const QRect& region,
                                        const QString& format) {
    const bool isWhole = region == QRect({}, picture.size);
    const QString part = QString("_%1_%2_%3x%4")
                             .arg(region.x())
                             .arg(region.y())
                             .arg(region.width())
                             .arg(region.height());
    return std::make_shared<const Tileset>(
        Tileset{.key = format + ':' + picture.file + picture.colourKey + '#' + part,
                .name = QFileInfo(picture.file).completeBaseName() + (isWhole ? "" : part),
                .format = format,
                .tileSize = region.size(),
                .count = 1,
                .tiles = {{0, {.picture = picture, .region = isWhole ? QRect() : region}}}});
}

std::vector<ArtObject> repeatedOver(const QRect& area, const Picture& picture, QPoint origin,
                                    const QString& format, Art& room) {
    constexpr int mostCopies = 65'536;
    const QSize size = picture.size;
    const auto first = [](int edge, int start, int length) {
        return edge - ((edge - start) % length + length) % length;
    };
    std::vector<ArtObject> copies;
    for (int y = first(area.top(), origin.y(), size.height()); y <= area.bottom();
         y += size.height()) {
        for (int x = first(area.left(), origin.x(), size.width()); x <= area.right();
             x += size.width()) {
            if (std::ssize(copies) == mostCopies) {
                throw FileError(std::format("a picture repeats more than {} times", mostCopies));
            }
            const QRect shown = QRect({x, y}, size) & area;
            const auto sprite = spriteOf(picture, shown.translated(-x, -y), format);
            copies.push_back({.shape = ArtObject::Shape::Tile,
                              .position = shown.topLeft(),
                              .size = shown.size(),
                              .tile = {indexIn(room, sprite), 0}});
        }
    }
    return copies;
}

QColor multiplied(const QColor& a, const QColor& b) {
    return QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                            a.alphaF() * b.alphaF());
}

} // namespace dungeon::plugins
