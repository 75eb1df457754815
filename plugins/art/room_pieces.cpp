#include "art/room_pieces.h"

#include "art/placement.h"

#include <QHash>

namespace dungeon::plugins {
namespace {

class PieceCutter {
public:
    explicit PieceCutter(const Room& room)
        : m_room(room), m_source(*room.source->art->source), m_origin(room.source->origin),
          m_footprint(footprintBox(room).moved(m_origin)) {}

    LayerPieces cut(const Layer& layer) const {
        LayerPieces pieces{&layer, m_room.source->art->doorLayers.contains(layer.id)};
        cutTiles(pieces);
        cutValues(pieces);
        return pieces;
    }

private:
    QRect slotOf(const Layer& layer, Cell cell) const {
        const QSize grid = layer.grid.isEmpty() ? m_source.cellSize : layer.grid;
        return {cornerOf(cell, grid) + layer.offset, grid};
    }

    /// Visits the room's cells that these pixels touch.
    template <class Visit>
    void forEachCellUnder(const QRect& pixels, Visit visit) const {
        const Cell first = cellUnder(pixels.topLeft(), m_source.cellSize);
        const Cell last = cellUnder(pixels.bottomRight(), m_source.cellSize);
        Box{std::max(first.x, m_footprint.left), std::max(first.y, m_footprint.top),
            std::min(last.x, m_footprint.right), std::min(last.y, m_footprint.bottom)}
            .forEachCell([&](Cell cell) {
                if (m_room.cellAt(cell - m_origin) != outsideCell) {
                    visit(cell);
                }
            });
    }

    void cutTiles(LayerPieces& pieces) const {
        const Layer& layer = *pieces.layer;
        QHash<QPoint, int> heights;
        pieces.tiles.reserve(layer.tiles.size());
        for (const auto& [cell, tile, opacity] : layer.tiles) {
            if (tile.tileset < 0 || tile.tileset >= std::ssize(m_source.tilesets)) {
                continue;
            }
            const Tileset& tileset = *m_source.tilesets[tile.tileset];
            const QRect slot = slotOf(layer, cell);
            QSize size = flippedSize(tileset.regionOf(tile.id).size(), tile.flips);
            if (size.isEmpty()) {
                size = slot.size(); // Its picture is missing.
            }
            const QPoint offset = tileset.offsetOf(tile.id);
            const QRect pixels(slot.bottomLeft() + QPoint(0, 1 - size.height()) + offset, size);
            bool touchesRoom = false;
            forEachCellUnder(pixels, [&](Cell) { touchesRoom = true; });
            if (touchesRoom) {
                const Cell home = cellUnder(slot.center(), m_source.cellSize);
                const bool fillsCell =
                    offset.isNull() && pixels == pixelsOf(Box::of(home, {1, 1}), m_source.cellSize);
                pieces.tiles.push_back(
                    {pixels, home, tile, opacity, heights[{cell.x, cell.y}]++, fillsCell});
            }
        }
    }

    /// On another grid, a cell takes the value that lies under its middle.
    void cutValues(LayerPieces& pieces) const {
        for (const CellValue& value : pieces.layer->values) {
            const QRect slot = slotOf(*pieces.layer, value.cell);
            forEachCellUnder(slot, [&](Cell cell) {
                if (slot.contains(pixelsOf(Box::of(cell, {1, 1}), m_source.cellSize).center())) {
                    pieces.values.push_back({cell, value.value});
                }
            });
        }
    }

    const Room& m_room;
    const SourceRoom& m_source;
    Cell m_origin;
    Box m_footprint;
};

} // namespace

std::vector<LayerPieces> piecesOf(const Room& room) {
    const PieceCutter cutter(room);
    std::vector<LayerPieces> pieces;
    for (const Layer& layer : room.source->art->source->layers) {
        pieces.push_back(cutter.cut(layer));
    }
    return pieces;
}

} // namespace dungeon::plugins
