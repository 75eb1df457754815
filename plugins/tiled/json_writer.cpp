#include "tiled/syntax.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dungeon::plugins::tiled {
namespace {

/// A line for each layer, object, tile and row of cells, where Qt would give one to each cell.
void appendJson(QByteArray& text, QJsonObject object, int depth) {
    std::vector<std::pair<const char*, QJsonArray>> lists;
    for (const char* key : {"tilesets", "tiles", "layers", "objects"}) {
        if (const QJsonValue list = object.take(QLatin1String(key)); list.isArray()) {
            lists.emplace_back(key, list.toArray());
        }
    }
    const QString csv = object.contains(u"encoding") ? QString() : object.take(u"data").toString();
    text.append(QJsonDocument(object).toJson(QJsonDocument::Compact)).chop(1);
    if (!csv.isEmpty()) {
        text.append(",\"data\":[").append(csv.toLatin1()).append(']');
    }
    for (const auto& [key, list] : lists) {
        text.append(",\"").append(key).append("\":[");
        for (qsizetype index = 0; index < list.size(); ++index) {
            text.append(index == 0 ? "\n" : ",\n").append(depth + 1, ' ');
            appendJson(text, list[index].toObject(), depth + 1);
        }
        text.append(']');
    }
    text.append('}');
}

} // namespace

QByteArray mapAsJson(const QJsonObject& map) {
    QByteArray text;
    appendJson(text, map, 0);
    return text.append('\n');
}

} // namespace dungeon::plugins::tiled
