#include "api/art.h"

#include <QRegularExpression>
#include <QtMath>

namespace dungeon::plugins {
namespace {

void changeAt(QVariant& value, const QStringList& path,
              const std::function<QVariant(const QVariant&)>& change) {
    if (path.empty()) {
        changeEach(value, std::cref(change));
    } else if (isList(value)) {
        QVariantList items = value.toList();
        changeAt(items[path.front().toInt()], path.mid(1), change);
        value = items;
    } else {
        QVariantMap members = value.toMap();
        changeAt(members[path.front()], path.mid(1), change);
        value = members;
    }
}

} // namespace

void ArtProperty::changeLinks(const std::function<QVariant(Type, const QVariant&)>& change) {
    for (const auto& link : std::as_const(links)) {
        changeAt(value, link.first, [&](const QVariant& old) { return change(link.second, old); });
    }
}

bool namesDirection(const QString& property) {
    // A word ends at what is no letter, and where a capital follows a small letter.
    static const QRegularExpression word(
        R"((?<gap>(?<!\pL)|(?!\pL)|(?<=\p{Ll})(?=\p{Lu}))(?i:(door)?)"
        R"((direction|dir|facing|face|side|orientation|heading|wall|edge|door|exit)s?)(?&gap))");
    return word.match(property).hasMatch();
}

const TileFacts* Tileset::factsOf(int id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? nullptr : &found->second;
}

const Picture& Tileset::pictureOf(int id) const {
    const TileFacts* facts = factsOf(id);
    return facts != nullptr && !facts->picture.isNull() ? facts->picture : picture;
}

QRect Tileset::regionOf(int id) const {
    if (const TileFacts* facts = factsOf(id)) {
        if (facts->region.isValid()) {
            return facts->region;
        }
        if (!facts->picture.isNull() && facts->picture.size.isValid()) {
            return {{}, facts->picture.size};
        }
    }
    if (columns <= 0) {
        return {{}, tileSize};
    }
    // A map may name a tile far past the end of its atlas.
    const auto pixels = [](qint64 place, int stride) {
        return static_cast<int>(std::min<qint64>(place * stride, 1 << 29));
    };
    return {margin + QPoint(pixels(id % columns, tileSize.width() + spacing.x()),
                            pixels(id / columns, tileSize.height() + spacing.y())),
            tileSize};
}

QPoint Tileset::offsetOf(int id) const {
    const TileFacts* facts = factsOf(id);
    return facts == nullptr ? offset : offset + facts->offset;
}

std::uint8_t orientedFlips(std::uint8_t flips, Orientation orientation) {
    unsigned bits = orientation.mirror ? flips ^ Tile::Horizontal : flips;
    for (int turn = 0; turn < orientation.turn; turn += 90) {
        // A quarter turn swaps the axes, and so the two flips, and then flips left and right.
        const unsigned swapped = (bits & Tile::Horizontal) << 1U | (bits & Tile::Vertical) >> 1U;
        bits = (swapped | (bits & Tile::Diagonal)) ^ Tile::Diagonal ^ Tile::Horizontal;
    }
    return static_cast<std::uint8_t>(bits);
}

QList<QPointF> ArtObject::outline() const {
    QList<QPointF> corners = points;
    if (corners.empty()) {
        corners = {{}, {size.width(), 0}, {size.width(), size.height()}, {0, size.height()}};
    }
    const double cosine = std::cos(qDegreesToRadians(rotation));
    const double sine = std::sin(qDegreesToRadians(rotation));
    for (QPointF& corner : corners) {
        corner = position + QPointF(corner.x() * cosine - corner.y() * sine,
                                    corner.x() * sine + corner.y() * cosine);
    }
    return corners;
}

QList<QPointF> ArtObject::area() const {
    if (shape != Shape::Ellipse) {
        return outline();
    }
    constexpr int corners = 24;
    ArtObject round{.position = position, .rotation = rotation};
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = qDegreesToRadians(360.0 * corner / corners);
        round.points.append(
            QPointF(size.width() * (1 + std::cos(angle)), size.height() * (1 + std::sin(angle))) /
            2);
    }
    return round.outline();
}

QRectF ArtObject::bounds() const {
    const QList<QPointF> corners = outline();
    const auto [left, right] = std::ranges::minmax(corners, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

} // namespace dungeon::plugins
