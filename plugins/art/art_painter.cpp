#include "art/art_painter.h"

#include <QCache>
#include <QDateTime>
#include <QPainter>

#include <mutex>

namespace dungeon::plugins {
namespace {

constexpr auto paintFormat = QImage::Format_ARGB32_Premultiplied;

QImage decoded(const Picture& picture) {
    QImage image = picture.file.isEmpty() ? QImage::fromData(picture.png) : QImage(picture.file);
    image.convertTo(paintFormat);
    image.setDevicePixelRatio(1); // Qt halves a file that is named "@2x".
    if (const QColor key(picture.colourKey); key.isValid() && !image.isNull()) {
        auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
        std::replace(pixels, pixels + image.sizeInBytes() / sizeof(QRgb), key.rgb(), QRgb{0});
    }
    return image;
}

const Tileset* tilesetOf(const Tilesets& tilesets, Tile tile) {
    return tile.tileset >= 0 && tile.tileset < std::ssize(tilesets) ? tilesets[tile.tileset].get()
                                                                    : nullptr;
}

QImage cutOut(const QImage& picture, const Tileset& tileset, Tile tile) {
    const QRect region = tileset.regionOf(tile.id);
    if (region.isEmpty() || !picture.rect().intersects(region)) {
        return {};
    }
    QImage image = picture.copy(region);
    bool across = (tile.flips & Tile::Horizontal) != 0;
    if ((tile.flips & Tile::Diagonal) != 0) {
        // To swap the axes is to turn by a quarter and flip left and right.
        image = image.transformed(QTransform().rotate(90));
        across = !across;
    }
    return std::move(image).mirrored(across, (tile.flips & Tile::Vertical) != 0);
}

/// Multiplies the colours, and then the alpha, so that the result rounds as Tiled's does.
QImage tinted(const QImage& image, const QColor& tint) {
    if (image.isNull() || !tint.isValid() || tint == Qt::white) {
        return image;
    }
    QImage result = image.copy();
    QPainter painter(&result);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(result.rect(), QColor(tint.rgb()));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, image);
    painter.fillRect(result.rect(), tint);
    return result;
}

int reachOf(const Tileset& tileset) {
    const auto reach = [](QSize size, QPoint offset) {
        return std::max(size.width(), size.height()) + offset.manhattanLength();
    };
    int most = reach(tileset.tileSize, tileset.offset);
    for (const auto& [id, facts] : tileset.tiles) {
        most = std::max(most, reach(tileset.regionOf(id).size(), tileset.offsetOf(id)));
    }
    return most;
}

} // namespace

QImage imageOf(const Picture& picture) {
    constexpr int mostKilobytes = 512 * 1024;
    static std::mutex mutex;
    static QCache<QByteArray, QImage> cache(mostKilobytes);

    QByteArray key = picture.png;
    if (!picture.file.isEmpty()) {
        const QFileInfo file(picture.file);
        if (!file.isFile()) {
            return {};
        }
        key = picture.file.toUtf8() + '\0' + QByteArray::number(file.size()) + '\0' +
              QByteArray::number(file.lastModified().toMSecsSinceEpoch());
    }
    key += picture.colourKey.toUtf8();

    const std::scoped_lock lock(mutex);
    if (const QImage* kept = cache.object(key)) {
        return *kept;
    }
    QImage image = decoded(picture);
    cache.insert(key, new QImage(image), image.sizeInBytes() / 1024 + 1);
    return image;
}

QImage imageOf(const Tilesets& tilesets, Tile tile) {
    const Tileset* tileset = tilesetOf(tilesets, tile);
    return tileset == nullptr ? QImage()
                              : cutOut(imageOf(tileset->pictureOf(tile.id)), *tileset, tile);
}

ArtPainter::ArtPainter(const Art& art) : m_art(art) {
    for (const auto& tileset : art.tilesets) {
        m_reach = std::max(m_reach, reachOf(*tileset));
    }
    for (const Layer& layer : art.layers) {
        m_caches.push_back({.isInRows = std::ranges::is_sorted(
                                layer.tiles, {}, [](const CellTile& at) { return at.cell.y; })});
    }
}

const ArtPainter::Stamp& ArtPainter::stampOf(const Layer& layer, LayerCache& cache, Tile tile) {
    const std::uint64_t key = static_cast<std::uint64_t>(tile.tileset) << 40U |
                              std::uint64_t{tile.flips} << 32U |
                              static_cast<std::uint32_t>(tile.id);
    const auto [stamp, isNew] = cache.stamps.try_emplace(key);
    if (const Tileset* tileset = isNew ? tilesetOf(m_art.tilesets, tile) : nullptr) {
        const auto [picture, isUnread] = m_pictures.try_emplace(&tileset->pictureOf(tile.id));
        if (isUnread) {
            picture->second = imageOf(*picture->first);
        }
        const QImage image = tinted(cutOut(picture->second, *tileset, tile), QColor(layer.tint));
        stamp->second = {image, tileset->offsetOf(tile.id) - QPoint(0, image.height())};
    }
    return stamp->second;
}

void ArtPainter::paintTiles(QPainter& painter, const Layer& layer, LayerCache& cache,
                            const QRect& exposed) {
    const QSize grid = layer.grid.isEmpty() ? m_art.cellSize : layer.grid;
    const auto footOf = [&](const CellTile& placed) {
        return layer.offset +
               QPoint(placed.cell.x * grid.width(), (placed.cell.y + 1) * grid.height());
    };
    const QRect nearby = exposed.adjusted(-m_reach, -m_reach, m_reach, m_reach);
    std::span tiles(layer.tiles);
    if (cache.isInRows) {
        const auto row = [&](const CellTile& placed) { return footOf(placed).y(); };
        tiles = {std::ranges::lower_bound(tiles, nearby.top(), {}, row),
                 std::ranges::upper_bound(tiles, nearby.bottom(), {}, row)};
    }
    const double opacity = painter.opacity();
    for (const CellTile& placed : tiles) {
        const QPoint foot = footOf(placed);
        if (foot.x() >= nearby.left() && foot.x() <= nearby.right()) {
            const Stamp& stamp = stampOf(layer, cache, placed.tile);
            painter.setOpacity(opacity * placed.opacity);
            painter.drawImage(foot + stamp.shift, stamp.image);
        }
    }
}

void ArtPainter::paintObjects(QPainter& painter, const Layer& layer, LayerCache& cache,
                              const QRect& exposed) {
    const QTransform pixels = painter.transform();
    for (const ArtObject& object : layer.objects) {
        if (object.shape == ArtObject::Shape::Tile && object.visible &&
            object.bounds().intersects(exposed)) {
            painter.translate(object.position);
            painter.rotate(object.rotation);
            painter.drawImage(QRectF({}, object.size), stampOf(layer, cache, object.tile).image);
            painter.setTransform(pixels);
        }
    }
}

void ArtPainter::paint(QPainter& painter, const QRect& exposed) {
    for (std::size_t index = 0; index < m_art.layers.size(); ++index) {
        const Layer& layer = m_art.layers[index];
        if (!layer.visible) {
            continue;
        }
        painter.save();
        painter.setOpacity(painter.opacity() * layer.opacity);
        if (layer.kind == Layer::Kind::Objects) {
            paintObjects(painter, layer, m_caches[index], exposed);
        } else {
            paintTiles(painter, layer, m_caches[index], exposed);
        }
        painter.restore();
    }
}

void paintArt(QPainter& painter, const Art& art) {
    constexpr int distant = 1 << 29;
    ArtPainter(art).paint(painter, QRect(-distant, -distant, 2 * distant, 2 * distant));
}

QImage artImage(const Art& art, Size cells) {
    QImage image(cells.width * art.cellSize.width(), cells.height * art.cellSize.height(),
                 paintFormat);
    if (!image.isNull()) {
        image.fill(Qt::transparent);
        QPainter painter(&image);
        ArtPainter(art).paint(painter, image.rect());
    }
    return image;
}

} // namespace dungeon::plugins
