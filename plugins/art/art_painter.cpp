#include "art/art_painter.h"

#include <QBuffer>
#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

#include <cmath>
#include <mutex>

namespace dungeon::plugins {
namespace {

constexpr auto paintFormat = QImage::Format_ARGB32_Premultiplied;
constexpr int mostPictureMegabytes = 512;

QImage decoded(const Picture& picture) {
    QImageReader::setAllocationLimit(mostPictureMegabytes);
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
    const bool down = (tile.flips & Tile::Vertical) != 0;
    return image.transformed(QTransform::fromScale(across ? -1 : 1, down ? -1 : 1));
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

/// For images of a few pixels, QPainter takes ten times as long to set out as to draw.
struct Pixels {
    QRgb* first;
    QSize size;

    /// Shares are out of 256.
    static QRgb faded(QRgb colour, unsigned share) {
        constexpr QRgb mask = 0x00ff00ff;
        return ((colour & mask) * share >> 8U & mask) | ((colour >> 8U & mask) * share & ~mask);
    }

    void blend(const QImage& image, QPoint at, unsigned share) const {
        const int width = image.width();
        const auto* const source = reinterpret_cast<const QRgb*>(image.constBits());
        const int right = std::min(at.x() + width, size.width());
        const int bottom = std::min(at.y() + image.height(), size.height());
        for (int y = std::max(at.y(), 0); y < bottom; ++y) {
            for (int x = std::max(at.x(), 0); x < right; ++x) {
                const QRgb colour = faded(source[(y - at.y()) * width + x - at.x()], share);
                QRgb& pixel = first[qsizetype{y} * size.width() + x];
                pixel = colour + faded(pixel, 256 - qAlpha(colour));
            }
        }
    }
};

} // namespace

QImage imageOf(const Picture& picture) {
    static std::mutex mutex;
    static QCache<QByteArray, QImage> cache(mostPictureMegabytes * 1024 + 1);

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

Picture asPng(const QImage& image) {
    constexpr int quickest = 80; // That still compresses.
    Picture picture{.size = image.size()};
    // Otherwise the bytes, and so the file's name, would follow the screen's resolution.
    constexpr int dotsPerMetre = 3780;
    QImage plain = image;
    plain.setDotsPerMeterX(dotsPerMetre);
    plain.setDotsPerMeterY(dotsPerMetre);
    if (QBuffer buffer(&picture.png); !plain.save(&buffer, "png", quickest)) {
        throw std::bad_alloc();
    }
    return picture;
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

ArtPainter::Stamp& ArtPainter::stampOf(std::size_t layer, Tile tile) {
    const auto [stamp, isNew] = m_caches[layer].stamps.try_emplace(tile.key());
    if (const Tileset* tileset = isNew ? tilesetOf(m_art.tilesets, tile) : nullptr) {
        const auto [picture, isUnread] = m_pictures.try_emplace(&tileset->pictureOf(tile.id));
        if (isUnread) {
            picture->second = imageOf(*picture->first);
        }
        const QImage image =
            tinted(cutOut(picture->second, *tileset, tile), QColor(m_art.layers[layer].tint));
        stamp->second = {image, {}, tileset->offsetOf(tile.id) - QPoint(0, image.height())};
    }
    return stamp->second;
}

/// Gives the stamp, the top left and the opacity of each tile that may touch these pixels.
template <class Visit>
void ArtPainter::forEachTile(std::size_t layer, const QRect& exposed, Visit visit) {
    const Layer& drawn = m_art.layers[layer];
    const QSize grid = drawn.grid.isEmpty() ? m_art.cellSize : drawn.grid;
    const auto footOf = [&](const CellTile& placed) {
        return drawn.offset +
               QPoint(placed.cell.x * grid.width(), (placed.cell.y + 1) * grid.height());
    };
    const QRect nearby = exposed.adjusted(-m_reach, -m_reach, m_reach, m_reach);
    std::span tiles(drawn.tiles);
    if (m_caches[layer].isInRows) {
        const auto row = [&](const CellTile& placed) { return footOf(placed).y(); };
        tiles = {std::ranges::lower_bound(tiles, nearby.top(), {}, row),
                 std::ranges::upper_bound(tiles, nearby.bottom(), {}, row)};
    }
    for (const CellTile& placed : tiles) {
        const QPoint foot = footOf(placed);
        if (foot.x() >= nearby.left() && foot.x() <= nearby.right()) {
            if (Stamp& stamp = stampOf(layer, placed.tile); !stamp.image.isNull()) {
                visit(stamp, foot + stamp.shift, drawn.opacity * placed.opacity);
            }
        }
    }
}

void ArtPainter::paintObjects(QPainter& painter, std::size_t layer, const QRect& exposed) {
    for (const ArtObject& object : m_art.layers[layer].objects) {
        if (object.shape == ArtObject::Shape::Tile && object.visible &&
            object.bounds().intersects(exposed)) {
            painter.save();
            painter.setOpacity(painter.opacity() * m_art.layers[layer].opacity);
            painter.translate(object.position);
            painter.rotate(object.rotation);
            painter.drawImage(QRectF({}, object.size), stampOf(layer, object.tile).image);
            painter.restore();
        }
    }
}

void ArtPainter::paint(QPainter& painter, const QRect& exposed) {
    const double whole = painter.opacity();
    for (std::size_t layer = 0; layer < m_art.layers.size(); ++layer) {
        if (m_art.layers[layer].visible) {
            forEachTile(layer, exposed, [&](const Stamp& stamp, QPoint at, double opacity) {
                painter.setOpacity(whole * opacity);
                painter.drawImage(at, stamp.image);
            });
            painter.setOpacity(whole);
            paintObjects(painter, layer, exposed);
        }
    }
}

QImage ArtPainter::reduced(const QRect& exposed, int halvings) {
    const int divisor = 1 << halvings;
    const auto shrunk = [&](QSize size) {
        return QSize((size.width() + divisor - 1) >> halvings,
                     (size.height() + divisor - 1) >> halvings);
    };
    QImage image(shrunk(exposed.size()), paintFormat);
    if (image.isNull()) {
        return image;
    }
    image.fill(Qt::transparent);
    const Pixels target{reinterpret_cast<QRgb*>(image.bits()), image.size()};
    QPainter painter(&image);
    painter.scale(1.0 / divisor, 1.0 / divisor);
    painter.translate(-exposed.topLeft());
    if (halvings == 0) {
        paint(painter, exposed);
        return image;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QRect reach = exposed.adjusted(-divisor, -divisor, divisor, divisor);
    for (std::size_t layer = 0; layer < m_art.layers.size(); ++layer) {
        if (!m_art.layers[layer].visible) {
            continue;
        }
        forEachTile(layer, reach, [&](Stamp& stamp, QPoint at, double opacity) {
            if (const QSize size = shrunk(stamp.image.size()); stamp.small.size() != size) {
                stamp.small =
                    stamp.image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            }
            at -= exposed.topLeft();
            target.blend(stamp.small, {at.x() >> halvings, at.y() >> halvings},
                         static_cast<unsigned>(std::clamp(opacity, 0.0, 1.0) * 256));
        });
        paintObjects(painter, layer, exposed);
    }
    return image;
}

int halvingsFor(QSize cellSize, double pixelsPerCell) {
    return std::max(0, qRound(std::log2(cellSize.width() / pixelsPerCell)));
}

QImage artImage(const Art& art, Size cells) {
    return ArtPainter(art).reduced(
        {0, 0, cells.width * art.cellSize.width(), cells.height * art.cellSize.height()}, 0);
}

} // namespace dungeon::plugins
