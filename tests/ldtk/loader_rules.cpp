#include "ldtk/loader_rules.h"

#include "ldtk/cave.h"

#include <QRegularExpression>

#include <set>

namespace ldtk_tests {
namespace {

#define RULE(condition) require(condition, #condition)

QJsonArray pair(int x, int y) {
    return {x, y};
}

bool hasItem(const QJsonValue& list, const char* key, const QJsonValue& value) {
    const QJsonArray items = list.toArray();
    return std::any_of(items.begin(), items.end(),
                       [&](const QJsonValue& item) { return item[key] == value; });
}

class Loader {
public:
    explicit Loader(const QString& file)
        : m_folder(QFileInfo(file).dir()),
          m_project(QJsonDocument::fromJson(contentsOf(file)).object()) {}

    QStringList faults() {
        const QJsonValue defs = m_project["defs"];
        RULE(m_project["levels"].toArray().size() == 1);
        for (const char* list : {"tilesets", "enums", "layers", "entities", "levelFields"}) {
            define(defs[list]);
        }
        for (const QJsonValue tileset : defs["tilesets"].toArray()) {
            checkTileset(tileset);
        }
        for (const QJsonValue entity : defs["entities"].toArray()) {
            define(entity["fieldDefs"]);
            RULE(entity["tilesetId"] ==
                 (entity["tileRect"].isNull() ? QJsonValue() : entity["tileRect"]["tilesetUid"]));
        }
        define(m_project["levels"]);
        m_level = m_project["levels"][0];
        const QJsonArray layers = m_level["layerInstances"].toArray();
        RULE(layers.size() == defs["layers"].toArray().size());
        for (const QJsonValue layer : layers) {
            addIid(layer, layer);
            for (const QJsonValue entity : layer["entityInstances"].toArray()) {
                addIid(entity, layer);
            }
        }
        for (int index = 0; index < layers.size(); ++index) {
            checkLayer(layers[index], defs["layers"][index]);
        }
        checkFields(m_level, defs["levelFields"], {});
        m_faults.removeDuplicates();
        return m_faults;
    }

private:
    void require(bool holds, const char* rule) {
        if (!holds) {
            m_faults << m_place + ": " + rule;
        }
    }

    QJsonValue definition(const QJsonValue& uid) const { return m_defined.value(uid.toInt(-1)); }

    void define(const QJsonValue& list) {
        static const QRegularExpression valid("^[A-Za-z_][A-Za-z0-9_]*$");
        QSet<QString> names;
        for (const QJsonValue item : list.toArray()) {
            m_place = item["identifier"].toString();
            RULE(valid.match(m_place).hasMatch() && !names.contains(m_place));
            RULE(item["uid"].isDouble() && !m_defined.contains(item["uid"].toInt()));
            RULE(item["uid"].toInt() < m_project["nextUid"].toInt());
            names << m_place;
            m_defined[item["uid"].toInt()] = item;
        }
    }

    void addIid(const QJsonValue& item, const QJsonValue& layer) {
        RULE(!m_layerIids.contains(item["iid"].toString()));
        m_layerIids[item["iid"].toString()] = layer["iid"];
    }

    void checkTileset(const QJsonValue& tileset) {
        m_place = tileset["identifier"].toString();
        const QString path = tileset["relPath"].toString();
        const QSize size(tileset["pxWid"].toInt(), tileset["pxHei"].toInt());
        const double stride = tileset["tileGridSize"].toInt() + tileset["spacing"].toInt();
        RULE(tileset["__cWid"] ==
             std::ceil((size.width() - 2 * tileset["padding"].toInt()) / stride));
        if (tileset["embedAtlas"].isNull()) {
            RULE(QDir::isRelativePath(path));
            RULE(QImage(m_folder.filePath(path)).size() == size);
        }
        for (const QJsonValue tag : tileset["enumTags"].toArray()) {
            RULE(hasItem(definition(tileset["tagsSourceEnumUid"])["values"], "id",
                         tag["enumValueId"]));
        }
    }

    void checkLayer(const QJsonValue& layer, const QJsonValue& def) {
        m_place = def["identifier"].toString();
        const int grid = def["gridSize"].toInt();
        const int width = (m_level["pxWid"].toInt() + grid - 1) / grid;
        const int height = (m_level["pxHei"].toInt() + grid - 1) / grid;
        RULE(layer["layerDefUid"] == def["uid"] && layer["levelId"] == m_level["uid"]);
        RULE(layer["__identifier"] == def["identifier"] && layer["__type"] == def["type"]);
        RULE(layer["__cWid"] == width && layer["__cHei"] == height && layer["__gridSize"] == grid);
        RULE(layer["__opacity"] == def["displayOpacity"]);
        RULE(layer["__pxTotalOffsetX"] == def["pxOffsetX"] && layer["pxOffsetX"] == 0);
        RULE(layer["__pxTotalOffsetY"] == def["pxOffsetY"] && layer["pxOffsetY"] == 0);
        RULE(layer["__tilesetDefUid"] == def["tilesetDefUid"]);
        // LDtk would run rules again, and drops auto tiles that have none.
        RULE(def["autoRuleGroups"].toArray().empty() && layer["autoLayerTiles"].toArray().empty());

        const QJsonArray values = layer["intGridCsv"].toArray();
        RULE(values.size() == (def["type"] == "IntGrid" ? width * height : 0));
        std::set<int> used;
        for (const QJsonValue value : values) {
            used.insert(value.toInt());
        }
        for (const int value : used) {
            RULE(value == 0 || hasItem(def["intGridValues"], "value", value));
        }
        checkTiles(layer, definition(def["tilesetDefUid"]));
        for (const QJsonValue entity : layer["entityInstances"].toArray()) {
            checkEntity(entity, definition(entity["defUid"]), {width, height});
        }
    }

    void checkTiles(const QJsonValue& layer, const QJsonValue& tileset) {
        const int grid = layer["__gridSize"].toInt();
        const int width = layer["__cWid"].toInt();
        const int columns = tileset["__cWid"].toInt(1);
        const int padding = tileset["padding"].toInt();
        const int stride = grid + tileset["spacing"].toInt();
        const int cells = width * layer["__cHei"].toInt();
        const int ids = columns * tileset["__cHei"].toInt();
        if (!layer["gridTiles"].toArray().empty()) {
            RULE(tileset["tileGridSize"] == grid);
            RULE(layer["__tilesetRelPath"] == tileset["relPath"]);
        }
        for (const QJsonValue tile : layer["gridTiles"].toArray()) {
            const int cell = tile["d"][0].toInt(-1);
            const int id = tile["t"].toInt(-1);
            RULE(cell >= 0 && cell < cells && id >= 0 && id < ids);
            RULE(tile["px"] == pair(cell % width * grid, cell / width * grid));
            RULE(tile["src"] ==
                 pair(padding + id % columns * stride, padding + id / columns * stride));
            RULE(tile["f"].toInt(4) < 4 && tile["a"] == 1);
        }
    }

    void checkEntity(const QJsonValue& entity, const QJsonValue& def, QSize cells) {
        m_place = entity["__identifier"].toString();
        RULE(entity["__identifier"] == def["identifier"]);
        RULE(entity["__pivot"] == QJsonArray({def["pivotX"], def["pivotY"]}));
        RULE(entity["width"].toInt() > 0 && entity["height"].toInt() > 0);
        RULE(entity["width"] == def["width"] || def["resizableX"] == true);
        RULE(entity["height"] == def["height"] || def["resizableY"] == true);
        RULE(def["maxCount"] == 0);
        const QJsonValue tile = checkFields(entity, def["fieldDefs"], cells);
        RULE(entity["__tile"] == (tile.isNull() ? def["tileRect"] : tile));
        RULE(entity["__tile"].isNull() || definition(entity["__tile"]["tilesetUid"]).isObject());
    }

    /// Gives the first tile that a field lends its entity.
    QJsonValue checkFields(const QJsonValue& owner, const QJsonValue& defs, QSize cells) {
        QJsonValue tile;
        const QJsonArray fields = owner["fieldInstances"].toArray();
        RULE(fields.size() == defs.toArray().size());
        for (int index = 0; index < fields.size(); ++index) {
            const QJsonValue field = fields[index];
            const QJsonValue def = defs[index];
            m_place = def["identifier"].toString();
            RULE(field["defUid"] == def["uid"] && field["__identifier"] == def["identifier"]);
            RULE(field["__type"] == def["__type"]);
            QJsonArray values;
            for (const QJsonValue kept : field["realEditorValues"].toArray()) {
                values.append(editorValue(def, kept, cells));
            }
            const QJsonValue first = values.empty() ? QJsonValue() : values.at(0);
            RULE(field["__value"] == (def["isArray"] == true ? QJsonValue(values) : first));
            RULE(!values.empty() || def["isArray"] == true || def["defaultOverride"].isNull());
            if (tile.isNull() && def["editorDisplayMode"] == "EntityTile" && !first.isNull()) {
                tile = first.isObject() ? first : enumValue(def, first)["tileRect"];
            }
        }
        return tile;
    }

    QJsonValue enumValue(const QJsonValue& def, const QJsonValue& id) const {
        const int uid = def["type"].toString().remove("F_Enum(").remove(')').toInt();
        for (const QJsonValue value : definition(uid)["values"].toArray()) {
            if (value["id"] == id) {
                return value;
            }
        }
        return {};
    }

    QJsonValue editorValue(const QJsonValue& def, const QJsonValue& kept, QSize cells) {
        static const QHash<QString, QString> wrappers{
            {"F_Int", "V_Int"}, {"F_Color", "V_Int"}, {"F_Float", "V_Float"}, {"F_Bool", "V_Bool"}};
        const QString type = def["type"].toString();
        QJsonValue value = kept["params"][0];
        const auto part = [&](int index) {
            return value.toString().section(',', index, index).toInt();
        };
        RULE(kept["id"] == wrappers.value(type, "V_String"));
        RULE(value.isString() == !wrappers.contains(type));
        RULE(kept["id"] != "V_Int" || value == value.toInt());
        RULE(!type.startsWith("F_Enum") || enumValue(def, value).isObject());
        if (type == "F_Text") {
            return value.toString().replace("\\\\", "\\").replace("\\n", "\n");
        }
        if (type == "F_Color") {
            return QString::asprintf("#%06X", value.toInt());
        }
        if (type == "F_Point") {
            RULE(QRect({}, cells).contains(part(0), part(1)));
            return QJsonObject{{"cx", part(0)}, {"cy", part(1)}};
        }
        if (type == "F_Tile") {
            RULE(definition(def["tilesetUid"])["tileGridSize"].isDouble());
            return QJsonObject{{"tilesetUid", def["tilesetUid"]},
                               {"x", part(0)},
                               {"y", part(1)},
                               {"w", part(2)},
                               {"h", part(3)}};
        }
        if (type == "F_EntityRef") {
            RULE(m_layerIids.contains(value.toString()));
            return QJsonObject{{"entityIid", value},
                               {"layerIid", m_layerIids.value(value.toString())},
                               {"levelIid", m_level["iid"]},
                               {"worldIid", m_project["dummyWorldIid"]}};
        }
        RULE(type != "F_Path" || QDir::isRelativePath(value.toString()));
        return value;
    }

    QDir m_folder;
    QJsonValue m_project;
    QJsonValue m_level;
    QHash<int, QJsonValue> m_defined;
    QHash<QString, QJsonValue> m_layerIids;
    QString m_place;
    QStringList m_faults;
};

} // namespace

QStringList loaderFaults(const QString& file) {
    return Loader(file).faults();
}

} // namespace ldtk_tests
