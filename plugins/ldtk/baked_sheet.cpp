#include "ldtk/baked_sheet.h"

#include "art/art_painter.h"

namespace dungeon::plugins::ldtk {
namespace {

constexpr int shelfCells = 32;
/// LDtk loads a sheet as one texture, and graphics cards take none larger.
constexpr int mostSheetSide = 16384;

} // namespace

BakedSheet::BakedSheet(const Tilesets& tilesets, int grid, int uid)
    : m_art{.cellSize = {grid, grid}, .tilesets = tilesets}, m_grid(grid), m_uid(uid) {}

Box BakedSheet::allot(Tile tile, QSize pixels) {
    const Tileset& tileset = *m_art.tilesets[tile.tileset];
    const Picture& picture = tileset.pictureOf(tile.id);
    if (m_readable.insert(&picture).second && imageOf(picture).isNull()) {
        throw Refusal(
            QString("LDtk cannot show tile %1 of '%2' as it lies on this floor, and no turned or "
                    "cut copy can be made, as its picture cannot be read: %3")
                .arg(QString::number(tile.id), tileset.name,
                     picture.isNull() ? "it has none" : picture.file));
    }
    const Size cells{std::max(1, (pixels.width() + m_grid - 1) / m_grid),
                     std::max(1, (pixels.height() + m_grid - 1) / m_grid)};
    if (m_next.x > 0 && m_next.x + cells.width > std::max(shelfCells, m_used.right + 1)) {
        m_next = {0, m_used.bottom + 1};
    }
    const Box block = Box::of(m_next, cells);
    m_next.x += cells.width;
    m_used = m_used.united(block);
    if (std::max(m_used.right, m_used.bottom) >= mostSheetSide / m_grid) {
        throw Refusal(QString("the turned and cut copies of the art need a sheet of over %1 "
                              "pixels a side, which LDtk cannot load")
                          .arg(mostSheetSide));
    }
    return block;
}

Box BakedSheet::addTile(Tile tile, const QString& tint, QPoint inset) {
    const QPointF at = inset;
    const auto [block, isNew] = m_blocks.try_emplace({tile, tint, {at.x(), at.y()}});
    if (isNew) {
        const QSize size = sizeOf(m_art.tilesets, tile);
        block->second = allot(tile, size + QSize(inset.x(), inset.y()));
        const QPoint corner = QPoint(block->second.left, block->second.top) * m_grid + inset;
        m_art.layers.push_back({.offset = corner + QPoint(0, size.height() - m_grid) -
                                          m_art.tilesets[tile.tileset]->offsetOf(tile.id),
                                .tint = tint,
                                .tiles = {{.tile = tile}}});
    }
    return block->second;
}

QRect BakedSheet::addSprite(const ArtObject& object, const QString& tint) {
    const QRect pixels = pixelsOf(object);
    const QPointF at = object.position - pixels.topLeft();
    const auto [block, isNew] = m_blocks.try_emplace(
        {object.tile,
         tint,
         {at.x(), at.y(), object.size.width(), object.size.height(), object.rotation}});
    if (isNew) {
        block->second = allot(object.tile, pixels.size());
    }
    const QPoint corner = QPoint(block->second.left, block->second.top) * m_grid;
    if (isNew) {
        const ArtObject sprite{.shape = ArtObject::Shape::Tile,
                               .position = corner + at,
                               .size = object.size,
                               .rotation = object.rotation,
                               .tile = object.tile};
        m_art.layers.push_back({.kind = Layer::Kind::Objects, .tint = tint, .objects = {sprite}});
    }
    return {corner, pixels.size()};
}

const Catalogue::Sheet* BakedSheet::finish(Catalogue& catalogue) {
    if (m_used.empty()) {
        return nullptr;
    }
    const Picture picture = asPng(artImage(m_art, m_used.size()));
    Catalogue::Sheet& sheet = catalogue.add({"Turned_tiles", picture, m_grid}, m_uid);
    for (const auto& [look, block] : m_blocks) {
        const Tile tile = std::get<Tile>(look);
        block.forEachCell([&](Cell cell) {
            catalogue.describe(sheet, cell.y * m_used.size().width + cell.x,
                               *m_art.tilesets[tile.tileset], tile.id);
        });
    }
    return &sheet;
}

QSize sizeOf(const Tilesets& tilesets, Tile tile) {
    return flippedSize(tilesets[tile.tileset]->regionOf(tile.id).size(), tile.flips);
}

QRect pixelsOf(const ArtObject& object) {
    // The sine of a quarter turn is not exact, and must not cost a row of pixels.
    constexpr double slack = 1e-4;
    constexpr QRectF reachable(-mostPixels, -mostPixels, 2.0 * mostPixels, 2.0 * mostPixels);
    const QRectF bounds = object.bounds();
    if (!reachable.contains(bounds.topLeft()) || !reachable.contains(bounds.bottomRight())) {
        throw Refusal(QString("object '%1' reaches past %2 pixels").arg(object.id).arg(mostPixels));
    }
    QRect pixels = bounds.adjusted(slack, slack, -slack, -slack).toAlignedRect();
    pixels.setSize(pixels.size().expandedTo({1, 1}));
    return pixels;
}

} // namespace dungeon::plugins::ldtk
