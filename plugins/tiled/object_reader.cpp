#include "tiled/object_reader.h"

#include "tiled/native.h"
#include "tiled/node.h"
#include "tiled/property_reader.h"

namespace dungeon::plugins::tiled {
namespace {

QJsonObject textStyle(const Node& text) {
    QJsonObject style;
    for (const char16_t* key : {u"fontfamily", u"color", u"halign", u"valign"}) {
        if (text.has(key)) {
            style[key] = text.text(key);
        }
    }
    for (const char16_t* key :
         {u"wrap", u"bold", u"italic", u"underline", u"strikeout", u"kerning"}) {
        if (text.has(key)) {
            style[key] = text.flag(key);
        }
    }
    if (text.has(u"pixelsize")) {
        style[u"pixelsize"] = text.pixels(u"pixelsize");
    }
    return style;
}

void readOutline(const Node& node, ArtObject& object) {
    using enum ArtObject::Shape;
    QJsonObject kept = keptKeys(object.native);
    if (node.has(u"polygon") || node.has(u"polyline")) {
        object.shape = node.has(u"polygon") ? Polygon : Polyline;
        object.points.clear();
        for (const Node& point : node.list(object.shape == Polygon ? u"polygon" : u"polyline")) {
            object.points << point.point();
        }
    } else if (node.has(u"text")) {
        object.shape = Text;
        object.text = node.child(u"text").text(u"text");
        kept[u"text"] = textStyle(node.child(u"text"));
    } else if (node.flag(u"ellipse")) {
        object.shape = Ellipse;
    } else if (node.flag(u"point")) {
        object.shape = Point;
    } else if (node.flag(u"capsule")) {
        kept[u"capsule"] = true;
    }
    if (node.has(u"opacity")) {
        kept[u"opacity"] = node.number(u"opacity");
    }
    keepKeys(object.native, kept);
}

} // namespace

ArtObject readShape(const Node& node, ArtObject base) {
    ArtObject object = std::move(base);
    const qint64 id = node.whole(u"id", 0, unlimited, 0);
    object.id = id == 0 ? QString() : QString::number(id);
    if (const QString name = node.text(u"name"); !name.isEmpty()) {
        object.name = name;
    }
    if (const QString kind = node.kind(); !kind.isEmpty()) {
        object.kind = kind;
    }
    object.position = node.point();
    if (const QPointF size = node.point(u"width", u"height"); !size.isNull()) {
        object.size = {size.x(), size.y()};
    }
    object.rotation = node.number(u"rotation", object.rotation);
    object.visible = node.flag(u"visible", object.visible);
    const ArtProperties ofTemplate = std::exchange(object.properties, readProperties(node));
    inherit(object.properties, ofTemplate);
    readOutline(node, object);
    return object;
}

} // namespace dungeon::plugins::tiled
