#include "api/seal.h"
#include "tiled/syntax.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dungeon::plugins::tiled {
namespace {

/// A line for each layer, object, tile and row of cells, where Qt would give one to each cell.
/// The object is left open.
void writeLines(std::ostream& out, const OutgoingMap& map, QJsonObject object, int depth) {
    std::vector<std::pair<const char*, QJsonArray>> lists;
    for (const char* key : {"tilesets", "tiles", "layers"}) {
        if (const QJsonValue list = object.take(QLatin1String(key)); list.isArray()) {
            lists.emplace_back(key, list.toArray());
        }
    }
    const auto put = [&](QByteArrayView text) { out.write(text.data(), text.size()); };
    const auto compact = [](const QJsonObject& keys) {
        return QJsonDocument(keys).toJson(QJsonDocument::Compact);
    };
    const char* separator = "";
    const auto open = [&](const char* key) {
        out << ",\"" << key << "\":[";
        separator = "\n";
    };
    const auto next = [&] {
        out << std::exchange(separator, ",\n") << std::string(depth + 1, ' ');
    };

    put(compact(object).chopped(1));
    const int id = object.value(u"id").toInt();
    const bool isLayer = object.contains(u"opacity"); // A tile's class may be called anything.
    if (isLayer && object.value(u"type") == "tilelayer") {
        const bool isText = object.contains(u"encoding");
        out << R"(,"data":)" << (isText ? '"' : '[');
        put(map.cells(id));
        out << (isText ? '"' : ']');
    } else if (isLayer && object.value(u"type") == "objectgroup") {
        open("objects");
        map.forEachObject(id, [&](const QJsonObject& each) {
            next();
            put(compact(each));
        });
        out << ']';
    }
    for (const auto& [key, list] : lists) {
        open(key);
        for (const auto item : list) {
            next();
            writeLines(out, map, item.toObject(), depth + 1);
            out << '}';
        }
        out << ']';
    }
}

} // namespace

void writeJson(std::ostream& out, const OutgoingMap& map) {
    SealedStream sealed(out);
    writeLines(sealed, map, map.keys, 0);
    sealed << ",\n\"seal\":\"";
    sealed.seal("\"}\n");
}

} // namespace dungeon::plugins::tiled
