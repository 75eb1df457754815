#include "import/room_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace room_files {

using namespace dungeon;

namespace {

QByteArray pixels(double cells) {
    return QByteArray::number(cells * 16);
}

/// From 1 up, and 0 for none.
int numberOf(char tile) {
    return static_cast<int>(tileCharacters.find(tile) + 1);
}

QJsonObject ldtkLevel(const LdtkLevel& level, int uid) {
    const qsizetype width = level.rows.first().size();
    QJsonArray values;
    QJsonArray tiles;
    for (const char cell : level.rows.join()) {
        if (const qsizetype at = values.size(); cell != ' ') {
            tiles << QJsonObject{{"px", QJsonArray{at % width * 16, at / width * 16}},
                                 {"src", QJsonArray{(numberOf(cell) - 1) % 4 * 16, 0}},
                                 {"f", 0}};
        }
        values << numberOf(cell);
    }
    QJsonArray exits;
    for (const QRect& exit : level.exits) {
        exits << QJsonObject{{"__identifier", "Gate"},
                             {"iid", QString("gate-%1-%2").arg(uid).arg(exits.size())},
                             {"defUid", 30},
                             {"px", QJsonArray{exit.x() * 16, exit.y() * 16}},
                             {"width", exit.width() * 16},
                             {"height", exit.height() * 16},
                             {"fieldInstances", QJsonArray()}};
    }
    const QJsonObject things{{"__identifier", "Things"},
                             {"__type", "Entities"},
                             {"__gridSize", 16},
                             {"layerDefUid", 1},
                             {"entityInstances", exits}};
    const QJsonObject grid{
        {"__identifier", "Grid"}, {"__type", "IntGrid"},         {"__gridSize", 16},
        {"__cWid", width},        {"__cHei", level.rows.size()}, {"layerDefUid", 2},
        {"intGridCsv", values},   {"autoLayerTiles", tiles}};
    return {{"identifier", QString("Level_%1").arg(uid)},
            {"iid", QString("level-%1").arg(uid)},
            {"uid", uid},
            {"pxWid", width * 16},
            {"pxHei", level.rows.size() * 16},
            {"fieldInstances", QJsonArray()},
            {"layerInstances", QJsonArray{things, grid}}};
}

} // namespace

QByteArray TiledMap::text() const {
    const QByteArray size = "width=\"" + QByteArray::number(rows.first().size()) + "\" height=\"" +
                            QByteArray::number(rows.size()) + '"';
    QByteArray text = R"(<map version="1.10" orientation="orthogonal" )" + size +
                      R"( tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="4">
<image source="tiles.png" width="64" height="32"/>)" +
                      tiles + "</tileset>\n";
    int id = 1;
    for (const auto& [name, held] : layers) {
        QByteArrayList gids;
        for (const char cell : rows.join()) {
            gids << QByteArray::number(held.contains(cell) ? numberOf(cell) : 0);
        }
        text += "<layer id=\"" + QByteArray::number(++id) + "\" name=\"" + name + "\" " + size +
                "><data encoding=\"csv\">" + gids.join(',') + "</data></layer>\n";
    }
    QByteArray numbered = objects;
    for (qsizetype at = 0; (at = numbered.indexOf("<object x", at)) >= 0;) {
        numbered.insert(at + 8, "id=\"" + QByteArray::number(++id) + "\" ");
    }
    return text + R"(<objectgroup id="1" name=")" + objectLayer + "\">" + numbered +
           "</objectgroup>\n</map>\n";
}

QByteArray object(const QByteArray& attributes, const QRectF& cells, const QByteArray& within) {
    return "<object x=\"" + pixels(cells.x()) + "\" y=\"" + pixels(cells.y()) + "\" width=\"" +
           pixels(cells.width()) + "\" height=\"" + pixels(cells.height()) + "\" " + attributes +
           '>' + within + (cells.isNull() ? "<point/>" : "") + "</object>\n";
}

QByteArray tiledProperty(const QByteArray& name, const QByteArray& value) {
    return "<properties><property name=\"" + name + (value == "true" ? R"(" type="bool)" : "") +
           "\" value=\"" + value + "\"/></properties>";
}

QByteArray node(const QByteArray& name, const QByteArray& type, QPointF cells,
                const QByteArray& more, const QByteArray& parent) {
    return "[node name=\"" + name + "\" type=\"" + type + "\" parent=\"" + parent +
           "\"]\nposition = Vector2(" + pixels(cells.x()) + ", " + pixels(cells.y()) + ")\n" +
           more + '\n';
}

QByteArray scene(const Rows& rows, const QByteArray& nodes) {
    using namespace godot_tests;
    return roomRoot + tileLayer("Tiles", tileData(rows)) + nodes;
}

QByteArray ldtkProject(const std::vector<LdtkLevel>& levels, const QStringList& valueNames) {
    QJsonObject project = QJsonDocument::fromJson(R"({
        "jsonVersion": "1.5.3", "defaultGridSize": 16, "flags": [],
        "defs": {
          "enums": [],
          "tilesets": [{"identifier": "Tiles", "uid": 10, "relPath": "tiles.png", "pxWid": 64,
                        "pxHei": 32, "tileGridSize": 16}],
          "entities": [{"identifier": "Gate", "uid": 30, "width": 16, "height": 16, "pivotX": 0,
                        "pivotY": 0, "fieldDefs": []}]}})")
                              .object();
    QJsonArray kinds;
    for (int value = 1; value <= std::ssize(tileCharacters); ++value) {
        kinds << QJsonObject{{"value", value}, {"identifier", valueNames.value(value - 1)}};
    }
    QJsonObject definitions = project["defs"].toObject();
    definitions["layers"] = QJsonArray{
        QJsonObject{{"__type", "Entities"}, {"identifier", "Things"}, {"uid", 1}, {"gridSize", 16}},
        QJsonObject{{"__type", "IntGrid"},
                    {"identifier", "Grid"},
                    {"uid", 2},
                    {"gridSize", 16},
                    {"tilesetDefUid", 10},
                    {"intGridValues", kinds}}};
    project["defs"] = definitions;
    QJsonArray all;
    for (const LdtkLevel& level : levels) {
        all << ldtkLevel(level, static_cast<int>(all.size()));
    }
    project["levels"] = all;
    return QJsonDocument(project).toJson(QJsonDocument::Compact);
}

Rows closedRoom(int width, int height) {
    Rows rows(height, '#' + QByteArray(width - 2, '.') + '#');
    rows.first() = rows.last() = QByteArray(width, '#');
    return rows;
}

QString doorsOf(const Room& room) {
    QStringList doors;
    for (const Door& door : room.doors) {
        doors << QString::fromUtf8(nameOf(door.facing)) +
                     QString(" %1,%2").arg(door.at.x).arg(door.at.y) +
                     (door.width > 1 ? QString(" x%1").arg(door.width) : "") +
                     (door.depth > 1 ? QString(" d%1").arg(door.depth) : "");
    }
    return doors.join("; ");
}

QString cellsOf(const Room& room) {
    QStringList rows;
    for (const std::string& row : room.cells) {
        rows << QString::fromStdString(row.substr(0, row.find_last_not_of(outsideCell) + 1));
    }
    return rows.join('/');
}

const plugins::Registry& installed() {
    static const plugins::Registry registry;
    return registry;
}

const plugins::ImportReport& Project::import(const ImportChoices& given) {
    return report = plugins::importRooms(library, {path()}, installed(), given);
}

const plugins::ImportReport& Project::follow() {
    return report = plugins::followSources(library, installed());
}

Room& Project::room(std::string_view id) {
    const int index = indexOf(library.rooms, id);
    if (index == noIndex) {
        qWarning() << report.errors << report.warnings << report.passedOver;
    }
    return library.rooms.at(index);
}

} // namespace room_files
