#include "api/seal.h"
#include "tiled/property_writer.h"
#include "tiled/syntax.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QXmlStreamWriter>

#include <ostream>

namespace dungeon::plugins::tiled {
namespace {

using Keys = std::initializer_list<const char*>;

QString attributeText(const QJsonValue& value) {
    if (value.isArray()) {
        return value.toVariant().toStringList().join(',');
    }
    if (!value.isDouble()) {
        return value.isBool() ? QString(value.toBool() ? u'1' : u'0') : value.toString();
    }
    const double number = value.toDouble();
    return number == static_cast<double>(value.toInteger())
               ? QString::number(value.toInteger())
               : QString::number(number, 'g', QLocale::FloatingPointShortest);
}

/// Whether the XML format leaves it out.
bool isUsual(QLatin1String key, const QJsonValue& value) {
    if (key == u"visible" || key == u"opacity") {
        return value.toBool() || value.toDouble() == 1;
    }
    if (key == u"rotation" || key == u"width" || key == u"height" || key == u"margin" ||
        key == u"spacing") {
        return value.toDouble() == 0;
    }
    return (key == u"type" || key == u"name") && value.toString().isEmpty();
}

class TmxWriter {
public:
    TmxWriter(std::ostream& out, const OutgoingMap& map) : m_out(out), m_map(map) {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    void map();

private:
    void open(const QString& name, const QJsonObject& json, Keys attributes);
    void close() { m_xml.writeEndElement(); }
    void attribute(const QString& key, const QString& text);
    void check(const QString& text) const;
    void flush();
    void properties(const QJsonArray& list);
    void property(const QString& name, const QJsonObject& json);
    void image(const QJsonObject& owner);
    void tileset(const QJsonObject& json);
    void tile(const QJsonObject& json);
    void terrainSet(const QJsonObject& json);
    void layer(const QJsonObject& json);
    void object(const QJsonObject& json);

    void each(const QJsonValue& list, void (TmxWriter::*write)(const QJsonObject&)) {
        for (const auto item : list.toArray()) {
            (this->*write)(item.toObject());
        }
    }

    std::ostream& m_out;
    const OutgoingMap& m_map;
    QString m_text; ///< To a device, Qt would encode and write each word by itself.
    QXmlStreamWriter m_xml{&m_text};
};

void TmxWriter::flush() {
    const QByteArray bytes = m_text.toUtf8();
    m_out.write(bytes.constData(), bytes.size());
    m_text.resize(0);
}

/// After that text has been written.
void TmxWriter::check(const QString& text) const {
    if (m_xml.hasError()) {
        const QByteArray quoted =
            QJsonDocument(QJsonArray{text.left(80)}).toJson(QJsonDocument::Compact);
        throw std::runtime_error("the text " + quoted.mid(1).chopped(1).toStdString() +
                                 " has a control character, which XML cannot hold. Remove it, or "
                                 "export a .tmj file");
    }
}

void TmxWriter::attribute(const QString& key, const QString& text) {
    m_xml.writeAttribute(key, text);
    check(text);
}

void TmxWriter::open(const QString& name, const QJsonObject& json, Keys attributes) {
    m_xml.writeStartElement(name);
    for (const char* word : attributes) {
        const QLatin1String key(word);
        if (const QJsonValue value = json[key]; !value.isUndefined() && !isUsual(key, value)) {
            attribute(key, attributeText(value));
        }
    }
    properties(json[u"properties"].toArray());
}

void TmxWriter::properties(const QJsonArray& list) {
    if (!list.empty()) {
        m_xml.writeStartElement(QStringLiteral("properties"));
        for (const auto item : list) {
            property(QStringLiteral("property"), item.toObject());
        }
        close();
    }
}

void TmxWriter::property(const QString& name, const QJsonObject& json) {
    m_xml.writeStartElement(name);
    for (const QString& key :
         {QStringLiteral("name"), QStringLiteral("propertytype"), QStringLiteral("type")}) {
        if (const QJsonValue given = json[key]; given.isString()) {
            if (const QString text = given.toString(); key != u"type" || text != u"string") {
                attribute(key, text);
            }
        }
    }
    const QJsonValue value = json[QLatin1String("value")];
    if (value.isArray()) {
        for (const auto item : value.toArray()) {
            property("item", item.toObject());
        }
    } else if (value.isObject()) {
        QJsonArray members;
        for (const QString& key : value.toObject().keys()) {
            members.append(
                QJsonObject{{"name", key}, {"type", typeOf(value[key])}, {"value", value[key]}});
        }
        properties(members);
    } else {
        attribute(QStringLiteral("value"),
                  value.isBool() ? value.toVariant().toString() : attributeText(value));
    }
    close();
}

void TmxWriter::image(const QJsonObject& owner) {
    if (owner.contains(u"image")) {
        QJsonObject keys{{"source", owner[u"image"]}};
        keys.insert(u"width", owner[u"imagewidth"]);
        keys.insert(u"height", owner[u"imageheight"]);
        if (owner.contains(u"transparentcolor")) {
            keys[u"trans"] = owner[u"transparentcolor"].toString().mid(1);
        }
        open("image", keys, {"source", "trans", "width", "height"});
        close();
    }
}

void TmxWriter::tileset(const QJsonObject& json) {
    open("tileset", json,
         {"firstgid", "source", "name", "class", "tilewidth", "tileheight", "spacing", "margin",
          "tilecount", "columns", "objectalignment", "tilerendersize", "fillmode"});
    if (json.contains(u"tileoffset")) {
        open("tileoffset", json[u"tileoffset"].toObject(), {"x", "y"});
        close();
    }
    image(json);
    each(json[u"tiles"], &TmxWriter::tile);
    if (json.contains(u"wangsets")) {
        m_xml.writeStartElement("wangsets");
        each(json[u"wangsets"], &TmxWriter::terrainSet);
        close();
    }
    close();
}

void TmxWriter::terrainSet(const QJsonObject& json) {
    open("wangset", json, {"name", "type", "tile"});
    for (const auto colour : json[u"colors"].toArray()) {
        open("wangcolor", colour.toObject(), {"name", "color", "tile", "probability"});
        close();
    }
    for (const auto entry : json[u"wangtiles"].toArray()) {
        open("wangtile", entry.toObject(), {"tileid", "wangid"});
        close();
    }
    close();
}

void TmxWriter::tile(const QJsonObject& json) {
    open("tile", json, {"id", "type", "x", "y", "width", "height", "probability"});
    image(json);
    if (json.contains(u"objectgroup")) {
        layer(json[u"objectgroup"].toObject());
    }
    if (json.contains(u"animation")) {
        m_xml.writeStartElement("animation");
        for (const auto frame : json[u"animation"].toArray()) {
            open("frame", frame.toObject(), {"tileid", "duration"});
            close();
        }
        close();
    }
    close();
}

void TmxWriter::layer(const QJsonObject& json) {
    const QString type = json[u"type"].toString();
    open(type == u"tilelayer" ? "layer" : type, json,
         {"id", "name", "class", "width", "height", "color", "draworder", "visible", "locked",
          "opacity", "tintcolor", "offsetx", "offsety", "mode"});
    const int id = json[u"id"].toInt();
    if (type == u"tilelayer") {
        m_xml.writeStartElement("data");
        m_xml.writeAttribute("encoding", json[u"encoding"].toString("csv"));
        if (json.contains(u"compression")) {
            m_xml.writeAttribute("compression", json[u"compression"].toString());
        }
        m_xml.writeCharacters({});
        // Cells need no escaping, which would take most of the time.
        flush();
        const QByteArray cells = m_map.cells(id);
        m_out.write(cells.constData(), cells.size());
        close();
    } else if (type == u"objectgroup" && id != 0) { // A tile's shapes have none.
        m_map.forEachObject(id, [&](const QJsonObject& each) {
            object(each);
            flush();
        });
    }
    each(json[u"layers"], &TmxWriter::layer);
    each(json[u"objects"], &TmxWriter::object);
    close();
}

void TmxWriter::object(const QJsonObject& json) {
    open(QStringLiteral("object"), json,
         {"id", "name", "type", "gid", "x", "y", "width", "height", "rotation", "opacity",
          "visible"});
    for (const char* shape : {"point", "ellipse", "capsule", "polygon", "polyline"}) {
        const QJsonValue outline = json[QLatin1String(shape)];
        if (!outline.isUndefined()) {
            m_xml.writeEmptyElement(shape);
        }
        if (outline.isArray()) {
            QStringList points;
            for (const auto item : outline.toArray()) {
                const QJsonObject point = item.toObject();
                points << attributeText(point[u"x"]) + ',' + attributeText(point[u"y"]);
            }
            m_xml.writeAttribute("points", points.join(' '));
        }
    }
    if (const QJsonObject text = json[u"text"].toObject(); !text.empty()) {
        open("text", text,
             {"fontfamily", "pixelsize", "wrap", "color", "bold", "italic", "underline",
              "strikeout", "kerning", "halign", "valign"});
        m_xml.writeCharacters(text[u"text"].toString());
        check(text[u"text"].toString());
        close();
    }
    close();
}

void TmxWriter::map() {
    const QJsonObject& json = m_map.keys;
    m_xml.writeStartDocument(); // It names no encoding, which means UTF-8.
    open("map", json,
         {"version", "tiledversion", "orientation", "renderorder", "width", "height", "tilewidth",
          "tileheight", "infinite", "backgroundcolor", "nextlayerid", "nextobjectid"});
    each(json[u"tilesets"], &TmxWriter::tileset);
    each(json[u"layers"], &TmxWriter::layer);
    m_xml.writeEndDocument();
    flush();
}

} // namespace

void writeXml(std::ostream& out, const OutgoingMap& map) {
    SealedStream sealed(out);
    TmxWriter(sealed, map).map();
    sealed << "<!-- ";
    sealed.seal(" -->\n");
}

} // namespace dungeon::plugins::tiled
