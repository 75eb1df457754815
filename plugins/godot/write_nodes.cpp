#include "godot/write_nodes.h"

#include "godot/tile_cells.h"

namespace dungeon::godot {
namespace {

using plugins::ArtObject;
using plugins::ArtProperties;
using plugins::ArtProperty;

/// Godot takes no other name for metadata.
bool isIdentifier(const QString& name) {
    return !name.isEmpty() && !name.front().isDigit() &&
           std::ranges::all_of(name, [](QChar letter) {
               return letter == u'_' || (letter.unicode() < 128 && letter.isLetterOrNumber());
           });
}

QPointF halfOf(QSizeF size) {
    return QPointF(size.width(), size.height()) / 2;
}

/// From the object's own pixels to those of its room or floor.
QTransform frameOf(const ArtObject& object) {
    return QTransform().translate(object.position.x(), object.position.y()).rotate(object.rotation);
}

QTransform movedBy(QPointF offset) {
    return QTransform::fromTranslate(offset.x(), offset.y());
}

QByteArray curveThrough(SceneText& scene, const QList<QPointF>& points) {
    QList<QPointF> withHandles;
    for (const QPointF point : points) {
        withHandles << QPointF() << QPointF() << point;
    }
    Lines lines;
    lines.set("_data", spelt::dictionary({{"points", spelt::points(withHandles)}}));
    lines.set("point_count", QByteArray::number(points.size()));
    return scene.internal("Curve2D", lines);
}

bool hasCollider(const ArtObject& object) {
    using Shape = ArtObject::Shape;
    if (object.shape == Shape::Rectangle || object.shape == Shape::Ellipse) {
        return !object.size.isEmpty();
    }
    return (object.shape == Shape::Polygon && object.points.size() > 2) ||
           (object.shape == Shape::Polyline && object.solid);
}

} // namespace

void addCollider(SceneText& scene, const QString& body, const ArtObject& object,
                 const QTransform& transform) {
    using Shape = ArtObject::Shape;
    const QString path = scene.reserve(body, "Shape");
    const QTransform frame = frameOf(object) * transform;
    const QSizeF size = object.size;
    const bool isCircle = object.shape == Shape::Ellipse && size.width() == size.height();
    Lines lines;
    Lines shape;
    if (object.shape == Shape::Rectangle || isCircle) {
        lines.setTransform(movedBy(halfOf(size)) * frame);
        shape.set(isCircle ? "radius" : "size", isCircle
                                                    ? spelt::plain(size.width() / 2)
                                                    : spelt::vector({size.width(), size.height()}));
        lines.set("shape", scene.internal(isCircle ? "CircleShape2D" : "RectangleShape2D", shape));
    } else if (object.shape == Shape::Polyline) {
        QPolygonF segments;
        for (qsizetype end = 1; end < object.points.size(); ++end) {
            segments << object.points[end - 1] << object.points[end];
        }
        shape.set("segments", spelt::points(frame.map(segments)));
        lines.set("shape", scene.internal("ConcavePolygonShape2D", shape));
    } else {
        const QPolygonF polygon = object.shape == Shape::Ellipse
                                      ? ArtObject{.shape = Shape::Ellipse, .size = size}.area()
                                      : object.points;
        lines.set("polygon", spelt::points(frame.map(polygon)));
        scene.addNode(path, "CollisionPolygon2D", lines);
        return;
    }
    scene.addNode(path, "CollisionShape2D", lines);
}

void NodeWriter::reserve(const ArtObject& object, const QString& parent, const QString& name) {
    m_paths[object.id] = m_scene.reserve(parent, name);
}

QByteArray NodeWriter::valueOf(const ArtProperty& property, const QString& path) const {
    return m_files.valueOf(property, [&](const QString& id) {
        QString target = m_paths.value(id);
        if (const auto instance = m_instances.find(id.section(':', 0, 0).toInt());
            target.isEmpty() && id.contains(':') && instance != m_instances.end()) {
            target = *instance + '/' + id.section(':', 1);
        }
        const qsizetype depth = path == u"." ? 0 : path.count('/') + 1;
        return "NodePath(" +
               spelt::text(target.isEmpty() ? target : QString("../").repeated(depth) + target) +
               ')';
    });
}

QByteArray NodeWriter::dictionaryOf(const ArtProperties& properties, const QString& path) const {
    QList<std::pair<QString, QByteArray>> entries;
    for (const ArtProperty& property : properties) {
        entries.append({property.name, valueOf(property, path)});
    }
    return spelt::dictionary(entries);
}

void NodeWriter::setMetadata(Lines& lines, const ArtProperties& properties,
                             const QString& path) const {
    constexpr QStringView othersName = u"other_properties";
    ArtProperties others;
    for (const ArtProperty& property : properties) {
        if (isIdentifier(property.name) && property.name != othersName) {
            lines.set("metadata/" + property.name.toLatin1(), valueOf(property, path));
        } else {
            others.append(property);
        }
    }
    if (!others.empty()) {
        lines.set("metadata/" + othersName.toLatin1(), dictionaryOf(others, path));
    }
}

bool NodeWriter::setSprite(Lines& lines, const ArtObject& object, const QTransform& corner) {
    const plugins::Tile tile = object.tile;
    if (tile.tileset == noIndex || object.size.isEmpty()) {
        return false;
    }
    const plugins::Tileset& tileset = *m_art.tilesets[tile.tileset];
    QRect region = tileset.regionOf(tile.id);
    region = region.isEmpty() ? QRect({}, m_art.cellSize) : region;
    const QPointF right = flipped({1, 0}, tile.flips);
    const QPointF down = flipped({0, 1}, tile.flips);
    lines.setTransform(QTransform::fromScale(1.0 / region.width(), 1.0 / region.height()) *
                       QTransform(right.x(), right.y(), down.x(), down.y(), 0.5, 0.5) *
                       QTransform::fromScale(object.size.width(), object.size.height()) * corner);
    lines.set("texture", m_files.texture(tileset.pictureOf(tile.id), tileset.name,
                                         {region.right() + 1, region.bottom() + 1}));
    lines.set("region_enabled", "true");
    lines.set("region_rect", spelt::call("Rect2", {1.0 * region.x(), 1.0 * region.y(),
                                                   1.0 * region.width(), 1.0 * region.height()}));
    return true;
}

void NodeWriter::addObject(const ArtObject& object, const QStringList& groups) {
    using Shape = ArtObject::Shape;
    const QString path = m_paths.value(object.id);
    const QTransform corner = frameOf(object);
    const QTransform middle = movedBy(halfOf(object.size)) * corner;
    const char* type = "Marker2D";
    Lines lines;
    if (!object.visible) {
        lines.set("visible", "false");
    }
    if (object.shape == Shape::Tile && setSprite(lines, object, corner)) {
        type = "Sprite2D";
    } else if (object.shape == Shape::Text) {
        type = "Label";
        lines.setTransform(corner);
        lines.set("size", spelt::vector({object.size.width(), object.size.height()}));
        lines.set("text", spelt::text(object.text));
    } else {
        lines.setTransform(middle);
    }
    if (hasCollider(object)) {
        type = object.solid ? "StaticBody2D" : "Area2D";
        // An area notices bodies, and is not itself in the way of the game's rays and areas.
        lines.set("collision_layer", object.solid ? "1" : "0");
    } else if (object.shape == Shape::Polyline) {
        type = "Path2D";
        lines.set("curve", curveThrough(m_scene, object.points));
    }
    setMetadata(lines, object.properties, path);
    m_scene.addNode(path, type, lines, groups);
    if (hasCollider(object)) {
        addCollider(m_scene, path, object, middle.inverted());
    }
}

} // namespace dungeon::godot
