#include "reading/source_file.h"
#include "tiled/syntax.h"

#include <dungeon/maxima.h>

#include <QJsonArray>
#include <QXmlStreamReader>

#include <map>

namespace dungeon::plugins::tiled {
namespace {

/// An element whose children are being gathered.
struct OpenElement {
    QString name;
    QJsonObject keys;
    std::map<QString, QJsonArray> lists;
    QString text;

    void adopt(const QString& childName, QJsonObject child);
    QJsonObject finish();
};

/// "0,0 16,8" as a list of points. What is not a number is found when it is asked for.
QJsonArray pointList(const QJsonObject& polygon) {
    QJsonArray points;
    for (const QString& pair : polygon[u"points"].toString().simplified().split(' ')) {
        points.append(QJsonObject{{"x", pair.section(',', 0, 0)},
                                  {"y", pair.section(',', 1)},
                                  {lineKey.toString(), polygon[lineKey]}});
        if (!pair.contains(',')) {
            break;
        }
    }
    return points;
}

void OpenElement::adopt(const QString& childName, QJsonObject child) {
    static const std::map<QString, QString> listOf{
        {"property", "properties"}, {"item", "value"},       {"object", "objects"},
        {"tileset", "tilesets"},    {"tile", "tiles"},       {"chunk", "chunks"},
        {"frame", "animation"},     {"layer", "layers"},     {"group", "layers"},
        {"objectgroup", "layers"},  {"imagelayer", "layers"}};
    const auto list = listOf.find(childName);

    if (childName == u"properties" || childName == u"animation") {
        keys[childName] = child.value(childName);
    } else if (childName == u"data") {
        for (const char16_t* key : {u"encoding", u"compression", u"data", u"chunks"}) {
            keys[key] = child.value(key);
        }
    } else if (childName == u"image") {
        keys[u"image"] = child.value(u"source").toString();
        keys[u"imagedata"] = child.value(u"data");
        keys[u"imagewidth"] = child.value(u"width");
        keys[u"imageheight"] = child.value(u"height");
        keys[u"transparentcolor"] = child.value(u"trans");
    } else if (childName == u"polygon" || childName == u"polyline") {
        keys[childName] = pointList(child);
    } else if (childName == u"ellipse" || childName == u"point" || childName == u"capsule") {
        keys[childName] = true;
    } else if (list == listOf.end() || name == u"template" || name == u"tile") {
        keys[childName] = child;
    } else {
        if (list->second == u"layers") {
            child[u"type"] = childName == u"layer" ? "tilelayer" : childName;
        }
        lists[list->second].append(child);
    }
}

QJsonObject OpenElement::finish() {
    for (const auto& [key, list] : lists) {
        keys[key] = list;
    }
    if (name == u"data" || name == u"chunk") {
        keys[u"data"] = text;
    } else if (name == u"text") {
        keys[u"text"] = text;
    } else if ((name == u"property" || name == u"item") && !keys.contains(u"value")) {
        keys[u"value"] = text;
    }
    return keys;
}

/// Raises an error in the reader at the first element that is past a limit.
class Tally {
public:
    void count(QXmlStreamReader& xml, int depth) {
        if (depth > maxima::nesting) {
            xml.raiseError(QString("elements are nested more than %1 deep").arg(maxima::nesting));
            return;
        }
        const QStringView name = xml.name();
        const bool isCell = m_isInCells && name == u"tile";
        m_isInCells = isCell || name == u"data" || name == u"chunk";
        const auto add = [&](qsizetype& count, qsizetype more, qsizetype most, const char* what) {
            count += more;
            if (count > most) {
                xml.raiseError(QString("it has more than %1 %2").arg(most).arg(what));
            }
        };
        if (isCell) {
            add(m_cells, 1, mostSourceValues, "cells as XML elements. Set its layer format to CSV");
            return;
        }
        const QXmlStreamAttributes attributes = xml.attributes();
        add(m_elements, 1, mostSourceValues / valuesPerContainer, "elements");
        // A tile's collision shapes are in an object group too.
        const bool isLayer = !m_isInTileset && (name.endsWith(u"layer") || name.endsWith(u"group"));
        m_isInTileset = name == u"tileset" || name == u"tile" || (m_isInTileset && depth > 1);
        add(m_layers, isLayer ? 1 : 0, SourceRoom::mostLayers, "layers");
        add(m_objects, name == u"object" ? 1 : 0, SourceRoom::mostObjects, "objects");
        add(m_values,
            1 + attributes.size() + 2 * attributes.value(QLatin1String("points")).count(u','),
            mostSourceValues, "values besides its tile data");
    }

private:
    bool m_isInCells = false;
    bool m_isInTileset = false;
    qsizetype m_layers = 0;
    qsizetype m_cells = 0;
    qsizetype m_elements = 0;
    qsizetype m_objects = 0;
    qsizetype m_values = 0; ///< Elements, attributes and the numbers of points.
};

void skipToRoot(QXmlStreamReader& xml) {
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        // Old maps name a DTD. One in the file could make a few bytes stand for gigabytes.
        if (xml.isDTD() && xml.text().contains(u'[')) {
            xml.raiseError("it declares XML entities or defaults, which Tiled's files never do");
        }
    }
}

QJsonObject readElement(QXmlStreamReader& xml, int depth, Tally& tally) {
    tally.count(xml, depth);
    if (xml.hasError()) {
        return {};
    }
    OpenElement element{xml.name().toString()};
    element.keys[lineKey] = xml.lineNumber();
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element.keys[attribute.name()] = attribute.value().toString();
    }
    const bool holdsCells = element.name == u"data" || element.name == u"chunk";
    QString cells;
    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.hasError()) {
        if (xml.isCharacters()) {
            element.text += xml.text();
        } else if (xml.isStartElement() && holdsCells && xml.name() == u"tile") {
            tally.count(xml, depth + 1);
            // An element for each cell is only a long way to write CSV.
            const QString gid = xml.attributes().value("gid").toString();
            cells += (gid.isEmpty() ? "0" : gid) + ',';
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            const QString name = xml.name().toString();
            element.adopt(name, readElement(xml, depth + 1, tally));
        }
    }
    if (!cells.isEmpty()) {
        element.text = cells.chopped(1);
    }
    return element.finish();
}

} // namespace

void skimXml(QXmlStreamReader& xml) {
    Tally tally;
    int depth = 0;
    for (skipToRoot(xml); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement()) {
            tally.count(xml, depth++);
        } else if (xml.isEndElement()) {
            --depth;
        }
    }
}

QJsonObject readXml(QXmlStreamReader& xml) {
    skipToRoot(xml);
    if (!xml.isStartElement()) {
        return {};
    }
    const QString type = xml.name().toString();
    Tally tally;
    QJsonObject root = readElement(xml, 0, tally);
    root[u"type"] = type;
    while (!xml.atEnd()) {
        xml.readNext();
    }
    return root;
}

} // namespace dungeon::plugins::tiled
