#pragma once

#include "api/importer.h"
#include "api/registry.h"
#include "io/fixtures.h"

#include <QImage>

namespace tiled_files {

using namespace dungeon;
using namespace dungeon::plugins;

inline constexpr const char* samples = PROJECT_SOURCE_DIR "/../shared/formats/samples/";

inline const Format& tiledFormat() {
    static const Registry registry;
    return *registry.named("tiled");
}

inline ImportedFile readTiled(const QString& file) {
    return tiledFormat().read({QDir::cleanPath(file)}).at(0);
}

/// Throws if the map is refused, which fails the test.
inline SourceRoom roomIn(const ImportedFile& file) {
    if (!file.error.isEmpty()) {
        qWarning() << file.error;
    }
    return file.rooms.at(0);
}

/// No two pixels are alike, so a wrong tile or flip always shows.
inline QImage speckled(int width, int height, int blue = 0) {
    QImage image(width, height, QImage::Format_RGB32);
    Box::of({}, {width, height}).forEachCell([&](Cell at) {
        image.setPixel(at.x, at.y, qRgb(at.x * 255 / width, at.y * 255 / height, blue));
    });
    return image;
}

/// Such as "0,1=0:5/4" for tile 5 of tileset 0 with a diagonal flip.
inline QString tilesOf(const Layer& layer) {
    QStringList words;
    for (const auto& [cell, tile, opacity] : layer.tiles) {
        words << QString::asprintf("%d,%d=%d:%d/%d", cell.x, cell.y, tile.tileset, tile.id,
                                   tile.flips);
    }
    return words.join(' ');
}

template <class Item>
const Item& named(const auto& items, const QString& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    if (found == items.end()) {
        throw std::out_of_range("nothing is named " + name.toStdString());
    }
    return *found;
}

inline QVariant valueOf(const ArtProperties& properties, const QString& name) {
    return named<ArtProperty>(properties, name).value;
}

} // namespace tiled_files
