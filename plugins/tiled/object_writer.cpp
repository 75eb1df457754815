#include "tiled/object_writer.h"

#include "tiled/native.h"
#include "tiled/property_reader.h"

#include <QJsonArray>

namespace dungeon::plugins::tiled {

QJsonObject writeShape(const ArtObject& object, int number, const PropertyWriter& properties) {
    using enum ArtObject::Shape;
    QJsonObject json = keptKeys(object.native);
    json[u"height"] = object.size.height();
    json[u"id"] = number;
    json[u"name"] = object.name;
    json[u"rotation"] = object.rotation;
    json[u"type"] = object.kind;
    json[u"visible"] = object.visible;
    json[u"width"] = object.size.width();
    json[u"x"] = object.position.x();
    json[u"y"] = object.position.y();
    if (object.shape == Polygon || object.shape == Polyline) {
        QJsonArray points;
        for (const QPointF point : object.points) {
            points.append(QJsonObject{{"x", point.x()}, {"y", point.y()}});
        }
        json[object.shape == Polygon ? u"polygon" : u"polyline"] = points;
    } else if (object.shape == Point || object.shape == Ellipse) {
        json[object.shape == Point ? u"point" : u"ellipse"] = true;
    } else if (object.shape == Text) {
        QJsonObject text = json.value(u"text").toObject();
        text[u"text"] = object.text;
        json[u"text"] = text;
    }
    ArtProperties all = object.properties;
    if (object.solid) {
        inherit(all, {{"solid", true}});
    }
    if (object.room != noIndex) {
        inherit(all, {{"dungeon_room", qlonglong{object.room}}});
    }
    properties.write(all, json);
    return json;
}

} // namespace dungeon::plugins::tiled
