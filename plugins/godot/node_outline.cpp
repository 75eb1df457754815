#include "godot/node_outline.h"

#include "reading/tilesets.h"

#include <QtMath>

#include <format>

namespace dungeon::godot {

using plugins::ArtObject;
using plugins::Tile;

namespace {

using Shape = ArtObject::Shape;

QRectF centredBox(QPointF size) {
    return {-size / 2, size / 2};
}

/// From the two ends of each segment.
QPolygonF chainOf(const Node& node, const QPolygonF& ends) {
    QPolygonF chain;
    for (qsizetype index = 0; index + 1 < ends.size(); index += 2) {
        if (chain.empty()) {
            chain << ends[index];
        } else if (chain.constLast() != ends[index]) {
            node.decline("the segments of this shape do not follow on from each other. Use a "
                         "CollisionPolygon2D for each wall");
        }
        chain << ends[index + 1];
    }
    return chain;
}

} // namespace

/// A node's shape in its own pixels: a box, or points.
struct Outliner::Outline {
    Shape shape = Shape::Point;
    QRectF box;
    QPolygonF points;
};

/// Any number of nodes may share one shape.
QPolygonF Outliner::pointsOf(const Node& node, const Fields& fields, std::string_view key) {
    const QPolygonF points = fields.points(key);
    m_points += points.size();
    if (m_points > plugins::mostSourceValues) {
        node.refuse(
            std::format("the scene's shapes have more than {} points", plugins::mostSourceValues));
    }
    return points;
}

Outliner::Outline Outliner::colliderOutline(const Node& node) {
    if (node.type == "CollisionPolygon2D") {
        QPolygonF points = pointsOf(node, node.from("polygon"), "polygon");
        const bool isHollow = node.integer("build_mode", 0) == 1 && !points.empty();
        if (isHollow) {
            points.append(points.constFirst());
        }
        return {points.empty() ? Shape::Point
                : isHollow     ? Shape::Polyline
                               : Shape::Polygon,
                {},
                points};
    }
    const Part shape = m_project.resource(node.setter("shape"), "shape");
    const Fields& fields = shape.fields();
    const std::string type = shape.type();
    const double across = 2 * fields.number("radius", 10);
    if (type == "RectangleShape2D") {
        return {Shape::Rectangle,
                centredBox(fields.point("size", 2 * fields.point("extents", {10, 10})))};
    }
    if (type == "CircleShape2D" || type == "CapsuleShape2D") {
        const double high = type == "CircleShape2D" ? across : fields.number("height", 30);
        return {Shape::Ellipse, centredBox({across, high})};
    }
    if (type == "SegmentShape2D") {
        return {Shape::Polyline, {}, QList{fields.point("a"), fields.point("b", {0, 10})}};
    }
    if (type == "ConcavePolygonShape2D") {
        const QPolygonF chain = chainOf(node, pointsOf(node, fields, "segments"));
        return {chain.empty() ? Shape::Point : Shape::Polyline, {}, chain};
    }
    const QPolygonF points = pointsOf(node, fields, "points");
    return {points.empty() ? Shape::Point : Shape::Polygon, {}, points};
}

Outliner::Outline Outliner::spriteOutline(const Node& node, ArtObject& object) {
    Texture texture = m_tileSets.texture(node.setter("texture"), "texture");
    QRect& region = texture.region;
    if (node.flag("region_enabled", false)) {
        region = node.from("region_rect").rect("region_rect").toRect().translated(region.topLeft());
    }
    const int columns = std::max(1, node.integer("hframes", 1));
    const int rows = std::max(1, node.integer("vframes", 1));
    const int frame = std::max(0, node.integer("frame", 0));
    region.setSize({region.width() / columns, region.height() / rows});
    region.translate(frame % columns * region.width(), frame / columns % rows * region.height());
    if (texture.picture.isNull() || !region.isValid()) {
        object.missingImage = texture.picture.size.isValid() ? QString() : texture.picture.file;
        return {};
    }
    object.tile = {plugins::indexIn(m_room, m_tileSets.sprite(texture)), 0,
                   static_cast<std::uint8_t>((node.flag("flip_h", false) ? Tile::Horizontal : 0) |
                                             (node.flag("flip_v", false) ? Tile::Vertical : 0))};
    QRectF box(node.point("offset"), region.size());
    if (node.flag("centered", true)) {
        box.moveCenter(box.topLeft());
    }
    return {Shape::Tile, box};
}

Outliner::Outline Outliner::outlineOf(const Node& node, ArtObject& object) {
    if (isCollider(node)) {
        return colliderOutline(node);
    }
    if (node.type == "Sprite2D") {
        return spriteOutline(node, object);
    }
    for (const char* key : {"points", "polygon"}) {
        if (const QPolygonF points = pointsOf(node, node.from(key), key); !points.empty()) {
            return {node.type == "Line2D" ? Shape::Polyline : Shape::Polygon,
                    {},
                    points.translated(node.point("offset"))};
        }
    }
    // A control has its size, and an area or a body that of its shapes.
    QRectF box(0, 0, node.number("offset_right", 0) - node.number("offset_left", 0),
               node.number("offset_bottom", 0) - node.number("offset_top", 0));
    for (const Node& child : node.children) {
        if (isCollider(child) && node.type != "StaticBody2D") {
            const Outline part = colliderOutline(child);
            box |= child.transform().mapRect(part.box | part.points.boundingRect());
        }
    }
    return box.isValid() ? Outline{Shape::Rectangle, box} : Outline{};
}

void Outliner::shape(ArtObject& object, const PlacedNode& placed) {
    const Outline outline = outlineOf(*placed.node, object);
    object.shape = outline.shape;
    placeBox(object, outline.box, placed.transform);
    object.points = QTransform()
                        .rotate(-object.rotation)
                        .map(placed.transform.map(outline.points).translated(-object.position));
}

void placeBox(ArtObject& object, const QRectF& box, const QTransform& transform) {
    const bool isMirrored = transform.determinant() < 0;
    object.rotation = qRadiansToDegrees(std::atan2(transform.m12(), transform.m11()));
    object.position = transform.map(isMirrored ? box.bottomLeft() : box.topLeft());
    object.size = {box.width() * std::hypot(transform.m11(), transform.m12()),
                   box.height() * std::hypot(transform.m21(), transform.m22())};
    if (isMirrored && object.shape == Shape::Tile) {
        object.tile.flips ^= Tile::Vertical;
    }
}

} // namespace dungeon::godot
