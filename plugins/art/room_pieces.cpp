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

    /// A point or a line on the room's edge does, and a box that only abuts it does not.
    bool touchesRoom(const ArtObject& object) const {
        const QRectF bounds = object.bounds();
        const auto slack = [](double length) { return length < 1 ? 0.25 : -0.25; };
        const double x = slack(bounds.width());
        const double y = slack(bounds.height());
        const QRectF near =
            bounds.adjusted(-x, -y, x, y) & pixelsOf(m_footprint, m_source.cellSize);
        return !near.isEmpty() && touchesRoom(near.toAlignedRect());
    }

private:
    bool touchesRoom(const QRect& pixels) const {
        bool touches = false;
        forEachCellUnder(pixels, [&](Cell) { touches = true; });
        return touches;
    }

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
            if (touchesRoom(pixels)) {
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

QSet<QString> parkedObjects(const Room& room) {
    const RoomArt& link = *room.source->art;
    const PieceCutter cutter(room);
    QSet<QString> anchors;
    for (const auto& [door, markers] : link.doorObjects) {
        anchors.unite({markers.begin(), markers.end()});
    }
    QHash<QString, QString> parents;
    QSet<QString> parked;
    for (const Layer& layer : link.source->layers) {
        for (const ArtObject& object : layer.objects) {
            parents[object.id] = object.parent;
            // A point at the origin was never placed: it is a folder, or holds settings.
            if (object.shape != ArtObject::Shape::Point ||
                object.position.manhattanLength() > link.source->cellSize.width()) {
                (cutter.touchesRoom(object) ? anchors : parked).insert(object.id);
            }
        }
    }
    // What holds an object of the room, or is held by one, belongs to the room too.
    const auto lineOf = [&](QString id) {
        QSet<QString> line;
        for (; !id.isEmpty() && !line.contains(id); id = parents.value(id)) {
            line.insert(id);
        }
        return line;
    };
    erase_if(parked, [&](const QString& id) { return lineOf(id).intersects(anchors); });
    for (const QString& id : parked.empty() ? QSet<QString>() : anchors) {
        parked.subtract(lineOf(id));
    }
    return parked;
}

} // namespace dungeon::plugins
