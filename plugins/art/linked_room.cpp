#include "art/linked_room.h"

#include "art/floor_facts.h"

#include <QPainterPath>
#include <QRegion>
#include <QSet>
#include <QtMath>

namespace dungeon::plugins {
namespace {

enum CellRole : std::uint8_t { Replaced = 1, Donor = 2 };

QString idOnFloor(int room, const QString& id) {
    return id.isEmpty() ? id : QString::number(room) + ':' + id;
}

bool anyContains(const std::vector<Box>& boxes, Cell cell, int margin) {
    return std::ranges::any_of(boxes,
                               [&](const Box& box) { return box.grown(margin).contains(cell); });
}

/// What is left of a collision shape outside the opening. The first piece keeps its id.
std::vector<ArtObject> cutOpen(const ArtObject& solid, const QPainterPath& opening) {
    QPainterPath shape;
    shape.addPolygon(solid.area());
    shape.closeSubpath();
    std::vector<ArtObject> pieces;
    for (const QPolygonF& polygon : shape.subtracted(opening).toSubpathPolygons()) {
        ArtObject& piece = pieces.emplace_back(solid);
        piece.id += pieces.size() == 1 ? QString() : QString(" piece %1").arg(pieces.size());
        piece.shape = ArtObject::Shape::Polygon;
        piece.size = {0, 0};
        piece.rotation = 0;
        piece.points = polygon.translated(-solid.position).first(polygon.size() - 1);
    }
    return pieces;
}

/// The same for a chain of segments, to the nearest pixel.
std::vector<ArtObject> cutChainOpen(const ArtObject& chain, const QRegion& opening) {
    const QList<QPointF> corners = chain.outline();
    const auto isCut = [&](QPointF at) {
        return opening.contains(QPoint(qFloor(at.x()), qFloor(at.y())));
    };
    std::vector<ArtObject> pieces;
    bool isLaying = false;
    for (qsizetype corner = 1; corner < corners.size(); ++corner) {
        const QLineF segment(corners[corner - 1], corners[corner]);
        const int steps = static_cast<int>(std::clamp(segment.length(), 1.0, 4096.0));
        for (int step = 0; step < steps; ++step) {
            const bool wasLaying =
                std::exchange(isLaying, !isCut(segment.pointAt((step + 0.5) / steps)));
            if (isLaying && !wasLaying) {
                ArtObject& piece = pieces.emplace_back(chain);
                piece.id +=
                    pieces.size() == 1 ? QString() : QString(" piece %1").arg(pieces.size());
                piece.rotation = 0;
                piece.points.clear();
            }
            if (isLaying != wasLaying || (isLaying && step == 0)) {
                pieces.back().points.append(segment.pointAt(1.0 * step / steps) - chain.position);
            }
        }
    }
    if (isLaying) {
        pieces.back().points.append(corners.back() - chain.position);
    }
    return pieces;
}

} // namespace

Placement placementOf(const Room& room, const PlacedRoom& placed, UpWord upWord) {
    return {footprintBox(room).moved(room.source->origin), placed.orientation, placed.at,
            room.source->art->source->cellSize, upWord};
}

void followObjects(ArtProperties& properties, int room) {
    const auto follow = [&](ArtProperty::Type type, const QVariant& id) {
        return type != ArtProperty::Type::Object || id.toString().isEmpty()
                   ? id
                   : QVariant(idOnFloor(room, id.toString()));
    };
    for (ArtProperty& property : properties) {
        if (property.type == ArtProperty::Type::Object) {
            changeEach(property.value,
                       [&](const QVariant& id) { return follow(property.type, id); });
        }
        property.changeLinks(follow);
    }
}

LinkedRoom::LinkedRoom(const Library& library, const Room& room, const Floor& floor,
                       LayerStack* stack)
    : m_room(room), m_source(*room.source->art->source), m_floor(floor),
      m_footprint(footprintBox(room).moved(room.source->origin)), m_pieces(piecesOf(room)),
      m_parked(parkedObjects(room)), m_patches(library, room, m_pieces) {
    if (stack != nullptr) {
        m_targets = stack->admit(m_source.layers);
        m_tilesets = stack->admit(m_source.tilesets);
    }
    const auto solids = std::ranges::find_if(m_source.layers, [](const Layer& layer) {
        return std::ranges::any_of(layer.objects, &ArtObject::solid);
    });
    m_solidsLayer = solids == m_source.layers.end() ? nullptr : &*solids;
}

/// Calls `put` with each item and each cell where it shows, once the doorways are patched.
template <class Item, class Put>
void LinkedRoom::forEachPatched(const Copy& copy, const LayerPieces& layer,
                                const std::vector<Item>& items, Put put) const {
    // What is drawn on a coarser grid is more than one cell's worth, and stays.
    const bool isPatched = layer.layer->grid.width() <= m_source.cellSize.width();
    for (const Item& item : items) {
        if (layer.marksDoors) {
            if (anyContains(copy.doorways, item.cell, 0) ||
                !anyContains(copy.walledDoors, item.cell, doorTileReach)) {
                put(item, item.cell);
            }
            continue;
        }
        const unsigned role = isPatched ? copy.roles.valueOr(item.cell, 0) : 0;
        if ((role & Replaced) == 0) {
            put(item, item.cell);
        }
        if ((role & Donor) != 0) {
            for (const auto [to, from] : copy.patches) {
                if (from == item.cell) {
                    put(item, to);
                }
            }
        }
    }
}

void LinkedRoom::addTile(const Copy& copy, LayerStack::Merged& target, const TilePiece& piece,
                         Cell shownAt) const {
    const Tile tile{m_tilesets[piece.tile.tileset], piece.tile.id,
                    orientedFlips(piece.tile.flips, copy.placement.orientation())};
    if (piece.fillsCell) {
        target.add({piece.level, piece.opacity}, copy.placement(shownAt), tile);
        return;
    }
    // A tile hangs from its bottom left however it is turned, so its cell and offset may change.
    const QSize size = m_source.cellSize;
    const QRect pixels =
        copy.placement(piece.pixels.translated(cornerOf(shownAt - piece.cell, size)));
    const QPoint corner = pixels.bottomLeft() + QPoint(0, 1 - size.height()) -
                          m_source.tilesets[piece.tile.tileset]->offsetOf(tile.id);
    Cell cell = cellUnder(QRect(corner, size).center(), size);
    cell = {std::clamp(cell.x, 0, m_floor.size.width - 1),
            std::clamp(cell.y, 0, m_floor.size.height - 1)};
    target.add({piece.level, piece.opacity, corner - cornerOf(cell, size)}, cell, tile);
}

/// The layer's objects that belong to the room. Where collision is drawn as shapes, a walled door
/// needs one, and an opened one a gap.
std::vector<ArtObject> LinkedRoom::objectsOf(const Copy& copy, const Layer& layer) const {
    using Shape = ArtObject::Shape;
    std::vector<ArtObject> own = layer.objects;
    std::erase_if(own, [&](const ArtObject& object) { return m_parked.contains(object.id); });
    if (m_solidsLayer == nullptr) {
        return own;
    }
    std::vector<ArtObject> objects;
    QRegion walled;
    QRegion opened;
    for (const auto [to, from] : copy.patches) {
        if (m_patches.drawnAt(to) == m_patches.drawnAt(from)) {
            continue;
        }
        const QRect cell = pixelsOf(Box::of(to, {1, 1}), m_source.cellSize);
        if (m_patches.drawnAt(from) != DoorwayPatches::Ground::Open) {
            walled += cell;
            continue;
        }
        // The cut goes half a cell past the wall's faces, as a shape may be thicker than its cells.
        opened += cell;
        for (const Facing side : allFacings) {
            if (m_patches.drawnAt(to + step(side)) != DoorwayPatches::Ground::Solid) {
                opened += cell.translated(cornerOf(step(side), m_source.cellSize) / 2);
            }
        }
    }
    QPainterPath opening;
    opening.addRegion(opened);
    for (const ArtObject& object : own) {
        const bool hasArea = object.shape == Shape::Rectangle || object.shape == Shape::Polygon ||
                             object.shape == Shape::Ellipse;
        if (object.solid && hasArea && opened.intersects(object.bounds().toRect())) {
            std::ranges::move(cutOpen(object, opening), std::back_inserter(objects));
        } else if (object.solid && object.shape == Shape::Polyline &&
                   opened.intersects(object.bounds().adjusted(-1, -1, 1, 1).toRect())) {
            std::ranges::move(cutChainOpen(object, opened), std::back_inserter(objects));
        } else {
            objects.push_back(object);
        }
    }
    for (const QRect& wall : &layer == m_solidsLayer ? walled : QRegion()) {
        objects.push_back({.id = QString("wall at %1,%2").arg(wall.x()).arg(wall.y()),
                           .name = "Walled door",
                           .kind = std::ranges::find_if(layer.objects, &ArtObject::solid)->kind,
                           .shape = Shape::Rectangle,
                           .position = wall.topLeft(),
                           .size = wall.size(),
                           .solid = true});
    }
    return objects;
}

void LinkedRoom::addObjects(const Copy& copy, const Layer& layer,
                            LayerStack::Merged& target) const {
    QSet<QString> hidden;
    for (ArtObject& own : objectsOf(copy, layer)) {
        ArtObject object = copy.placement(std::move(own));
        const auto marker = copy.joinedMarkers.find(object.id);
        const bool marksDoor = marker != copy.joinedMarkers.end();
        if (marksDoor) {
            setProperty(object.properties, "joined", marker->second);
        }
        if ((marksDoor && !marker->second) || hidden.contains(object.parent)) {
            object.visible = false;
            hidden.insert(object.id);
        }
        const int tileset = object.tile.tileset;
        object.tile.tileset =
            tileset >= 0 && tileset < std::ssize(m_tilesets) ? m_tilesets[tileset] : noIndex;
        object.id = idOnFloor(copy.index, object.id);
        object.parent = idOnFloor(copy.index, object.parent);
        object.room = copy.index;
        followObjects(object.properties, copy.index);
        target.layer.objects.push_back(std::move(object));
    }
}

void LinkedRoom::place(int index, PlacedArt& art, UpWord upWord) {
    const RoomArt& link = *m_room.source->art;
    Copy copy{.index = index,
              .placement = placementOf(m_room, m_floor.rooms[index], upWord),
              .patches = art.copies,
              .roles = CellGrid<std::uint8_t>(m_footprint)};
    for (auto& [placed, objects] : art.doors) {
        const Door& door = m_room.doors[placed.door];
        const bool isJoined = placed.connection != noIndex;
        const Box box = doorwayBox(placed.at, placed.facing, placed.length, door.depth);
        (isJoined ? copy.doorways : copy.walledDoors).push_back(copy.placement.inSource(box));
        if (const auto found = link.doorObjects.find(door.id); found != link.doorObjects.end()) {
            objects = found->second;
        }
        for (const QString& id : std::as_const(objects)) {
            copy.joinedMarkers[id] |= isJoined;
        }
    }
    art.source = link.source;
    art.copies = m_patches.copiesFor(copy.doorways);
    for (const auto [to, from] : art.copies) {
        copy.roles[to] |= Replaced;
        copy.roles[from] |= Donor;
    }

    if (m_targets.empty() && m_solidsLayer != nullptr) {
        for (const Layer& layer : m_source.layers) {
            std::ranges::copy_if(objectsOf(copy, layer), std::back_inserter(art.solids),
                                 &ArtObject::solid);
        }
    }
    for (std::size_t layer = 0; layer < m_targets.size(); ++layer) {
        const LayerPieces& pieces = m_pieces[layer];
        LayerStack::Merged& target = *m_targets[layer];
        forEachPatched(copy, pieces, pieces.tiles,
                       [&](const TilePiece& piece, Cell at) { addTile(copy, target, piece, at); });
        forEachPatched(copy, pieces, pieces.values, [&](const CellValue& value, Cell at) {
            target.layer.values.push_back({copy.placement(at), value.value});
        });
        if (!pieces.layer->objects.empty()) {
            addObjects(copy, *pieces.layer, target);
        }
    }
}

} // namespace dungeon::plugins
