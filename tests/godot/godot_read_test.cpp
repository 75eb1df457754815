#include "support/suite.h"
#ifndef Q_MOC_RUN
#include "godot/scenes.h"
#endif

#include <QDirIterator>

namespace godot_tests {

// moc cannot read raw strings, so the slots are defined apart and scenes.h is hidden from it.
class GodotReadTest : public QObject {
    Q_OBJECT

private slots:
    void cellsInEverySpelling_data();
    void cellsInEverySpelling();
    void alternativesKeepTheirOwnFacts();
    void theMainLayerSetsTheGrid();
    void aScaledLayerOfArtBecomesObjects();
    void instancedAndInheritedScenes();
    void spritesAndStaticShapes();
    void aMovedFileIsFoundByItsUid();
    void asWindowsSavesIt();
    void refusals_data();
    void refusals();
    void godot3IsRefusedByName();
    void everySampleReadsOrIsRefusedWithItsReason();
};

namespace {

using namespace dungeon;
using namespace dungeon::plugins;

const QByteArray box = tileLayer("Walls", tileData({"###", "#.#", "###"}));

ImportedFile readScene(const QString& file) {
    return format().read({file}).at(0);
}

/// Throws the reason if the scene is refused.
SourceRoom roomOf(const QString& file) {
    const ImportedFile read = readScene(file);
    if (!read.error.isEmpty()) {
        throw std::runtime_error(read.error.toStdString());
    }
    return read.rooms.at(0);
}

/// "x,y=id/flips" for each tile.
QString tilesOf(const Layer& layer) {
    QStringList tiles;
    for (const CellTile& one : layer.tiles) {
        tiles << QString("%1,%2=%3/%4")
                     .arg(one.cell.x)
                     .arg(one.cell.y)
                     .arg(one.tile.id)
                     .arg(+one.tile.flips);
    }
    return tiles.join(' ');
}

ArtObject objectOf(const SourceRoom& room, const QString& id) {
    for (const Layer& layer : room.layers) {
        if (const auto found = std::ranges::find(layer.objects, id, &ArtObject::id);
            found != layer.objects.end()) {
            return *found;
        }
    }
    throw std::runtime_error("no object " + id.toStdString());
}

QVariantMap valuesOf(const ArtProperties& properties) {
    QVariantMap values;
    for (const ArtProperty& property : properties) {
        values[property.name] = property.value;
    }
    return values;
}

} // namespace

void GodotReadTest::cellsInEverySpelling_data() {
    QTest::addColumn<QByteArray>("layer");
    QTest::newRow("base64") << tileLayer(
        "L", tileData({{-2, -1, 3, 1, 0, 4096}, {1, 2, 3, 0, 0, 24576}}));
    QTest::newRow("bytes") << tileLayer(
        "L", "tile_map_data = PackedByteArray(0, 0, 254, 255, 255, 255, 3, 0, 1, 0, 0, 0, 0, 16,"
             " 1, 0, 2, 0, 3, 0, 0, 0, 0, 0, 0, 96)\n");
    QTest::newRow("TileMap") << QByteArray(R"([node name="Map" type="TileMap" parent="."]
tile_set = ExtResource("tiles")
format = 2
layer_0/name = "L"
layer_0/tile_data = PackedInt32Array(-2, 65539, 268435456, 131073, 3, 1610612736)
)");
}

void GodotReadTest::cellsInEverySpelling() {
    QFETCH(QByteArray, layer);
    const GodotProject project;
    const SourceRoom room = roomOf(project.writeScene("a.tscn", roomRoot + layer));
    QCOMPARE(room.cellSize, QSize(16, 16));
    QCOMPARE(room.layers.at(0).name, "L");
    QCOMPARE(tilesOf(room.layers.at(0)), "-2,-1=1/1 1,2=0/6");
    const Tileset& tileset = *room.tilesets.at(0);
    QCOMPARE(tileset.picture.file, project.path("tiles.png"));
    QCOMPARE(tileset.count, 8);
    QVERIFY(tileset.factsOf(0) == nullptr);
    QCOMPARE(tileset.factsOf(1)->collision.at(0),
             (QList<QPointF>{{0, 0}, {16, 0}, {16, 16}, {0, 16}}));
}

void GodotReadTest::alternativesKeepTheirOwnFacts() {
    const GodotProject project;
    project.writeTileSet("0:0/1 = 1\n0:0/1/flip_h = true\n"
                         "1:0/1 = 1\n1:0/1/custom_data_0 = true\n"
                         "2:0/size_in_atlas = Vector2i(1, 2)\n2:0/0 = 0\n"
                         "2:0/0/texture_origin = Vector2i(3, 8)\n",
                         "custom_data_layer_0/name = \"secret\"\n");
    const ImportedFile read = readScene(
        project.writeScene("a.tscn", roomRoot + tileLayer("L", tileData({{0, 0, 3, 0, 0, 16385},
                                                                         {1, 0, 3, 1, 0, 1},
                                                                         {3, 3, 3, 2, 0, 0},
                                                                         {4, 4, 3, 3, 1, 0}}))));
    const SourceRoom& room = read.rooms.at(0);
    QCOMPARE(tilesOf(room.layers.at(0)), "0,0=0/6 1,0=0/0 3,3=2/0");
    const Tileset& secret = *room.tilesets.at(1);
    QCOMPARE(secret.regionOf(0), QRect(16, 0, 16, 16));
    QVERIFY(secret.factsOf(0)->collision.empty());
    QCOMPARE(valuesOf(secret.factsOf(0)->properties), (QVariantMap{{"secret", true}}));
    QCOMPARE(room.tilesets[0]->regionOf(2), QRect(32, 0, 16, 32));
    QCOMPARE(room.tilesets[0]->offsetOf(2), QPoint(-3, 0));
    QVERIFY(read.warnings.join(' ').endsWith("not in its TileSet: 1"));
}

void GodotReadTest::theMainLayerSetsTheGrid() {
    const GodotProject project;
    const SourceRoom room = roomOf(project.writeScene(
        "a.tscn", roomRoot + "scale = Vector2(2, 2)\n" + box + "position = Vector2(35, 0)\n" +
                      tileLayer("Turned", tileData({"#."})) +
                      "position = Vector2(4, 0)\nrotation = 1.5708\nz_index = -1\n"
                      "[node name=\"M\" type=\"Marker2D\" parent=\"Walls\"]\n"
                      "position = Vector2(8, 8)\n"));
    QCOMPARE(tilesOf(room.layers.at(0)), "-1,0=1/5 -1,1=0/5");
    QCOMPARE(room.layers[0].offset, QPoint(1, 0));
    QVERIFY(tilesOf(room.layers.at(1)).startsWith("2,0=1/0 "));
    QCOMPARE(room.layers[1].offset, QPoint());
    QCOMPARE(objectOf(room, "Walls/M").position, QPointF(40, 8));
}

void GodotReadTest::aScaledLayerOfArtBecomesObjects() {
    const GodotProject project;
    const ImportedFile read = readScene(project.writeScene(
        "a.tscn", roomRoot + box + tileLayer("Dust", tileData({"....", "....", "...."})) +
                      "position = Vector2(4, 0)\nscale = Vector2(0.5, 0.25)\n" +
                      tileLayer("Far", tileData({" #"})) +
                      "scale = Vector2(-2, 2)\ncollision_enabled = false\n"));
    QCOMPARE(read.warnings + QStringList(read.error), QStringList(""));
    const SourceRoom& room = read.rooms.at(0);
    QCOMPARE(room.layers.at(0).tiles.size(), 9U);
    QCOMPARE(objectOf(room, "Dust:3,2").bounds(), QRectF(28, 8, 8, 4));
    QCOMPARE(objectOf(room, "Far:1,0").bounds().toRect(), QRect(-64, 0, 32, 32));
    QCOMPARE(objectOf(room, "Far:1,0").tile, (Tile{0, 1, Tile::Vertical}));
}

void GodotReadTest::instancedAndInheritedScenes() {
    const GodotProject project;
    project.write("door.tscn", R"([gd_scene format=3]
[ext_resource type="Script" path="res://gate.gd" id="s"]
[sub_resource type="RectangleShape2D" id="r"]
size = Vector2(4, 16)
[node name="Door" type="Area2D" groups=["exits"]]
script = ExtResource("s")
width = 1
scripts = [ExtResource("s")]
loot = {"gate": ExtResource("s")}
label = "a \"b\"; \u00e9"
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("r")
)");
    project.writeScene("base.tscn", R"([ext_resource type="PackedScene" path="door.tscn" id="d"]
)" + roomRoot + box + R"([node name="North" parent="." instance=ExtResource("d")]
position = Vector2(24, 0)
rotation = -1.5708
)");
    const QString file = project.write("rooms/a.tscn", R"([gd_scene format=4]
[ext_resource type="PackedScene" path="res://base.tscn" id="b"]
[node name="A" instance=ExtResource("b")]
[node name="Walls" parent="." index="0"]
)" + tileData({"#", "", "  ."}) + R"([node name="North" parent="." index="1"]
width = 2
metadata/to = NodePath("../Walls")
)");
    const SourceRoom room = roomOf(file);
    QCOMPARE(tilesOf(room.layers.at(0)), "0,0=1/0 2,2=0/0");
    const ArtObject door = objectOf(room, "North");
    QCOMPARE(door.aliases, (QStringList{"exits", "gate", "door"}));
    QCOMPARE(door.rotation, -90.0);
    QCOMPARE(door.bounds().toRect(), QRect(16, -2, 16, 4));
    QCOMPARE(valuesOf(door.properties),
             (QVariantMap{{"width", 2},
                          {"label", "a \"b\"; é"},
                          {"to", "Walls"},
                          {"scripts", QVariantList{project.path("gate.gd")}},
                          {"loot", QVariantMap{{"gate", "res://gate.gd"}}}}));
    QCOMPARE(std::ranges::count(door.properties, ArtProperty::Type::File, &ArtProperty::type), 1);
    for (const char* name : {"base.tscn", "door.tscn", "tiles.tres"}) {
        QVERIFY(readScene(file).filesRead.contains(project.path(name)));
    }
}

void GodotReadTest::spritesAndStaticShapes() {
    const GodotProject project;
    const SourceRoom room = roomOf(project.writeScene(
        "a.tscn", R"([ext_resource type="Texture2D" path="res://tiles.png" id="p"]
)" + roomRoot + R"([node name="Rug" type="Sprite2D" parent="."]
texture = ExtResource("p")
hframes = 2
frame = 1
scale = Vector2(1, -1)
)" + box + R"([node name="Body" type="StaticBody2D" parent="."]
[node name="Wall" type="CollisionPolygon2D" parent="Body"]
polygon = PackedVector2Array(0, 0, 8, 0, 8, 4)
[node name="Off" type="CollisionPolygon2D" parent="Body"]
polygon = PackedVector2Array(0, 0, 8, 0, 8, 4)
disabled = true
)"));
    const ArtObject rug = room.layers.at(0).objects.at(0);
    QCOMPARE(rug.bounds(), QRectF(-16, -16, 32, 32));
    QCOMPARE(rug.tile.flips, Tile::Vertical);
    QCOMPARE(room.tilesets.at(rug.tile.tileset)->regionOf(0), QRect(32, 0, 32, 32));
    QVERIFY(objectOf(room, "Body/Wall").solid);
    QVERIFY(!objectOf(room, "Body/Off").solid);
}

void GodotReadTest::aMovedFileIsFoundByItsUid() {
    const GodotProject project;
    const QString file = project.write("a.tscn", R"([gd_scene format=4]
[ext_resource type="TileSet" uid="uid://b3tiles" path="res://old.tres" id="tiles"]
)" + roomRoot + box);
    QCOMPARE(roomOf(file).layers.at(0).tiles.size(), 9U);
}

void GodotReadTest::asWindowsSavesIt() {
    const GodotProject project;
    QByteArray text = "\xEF\xBB\xBF[gd_scene format=4]\n\n; note\n"
                      "[ext_resource type=\"TileSet\" path=\"tiles.tres\" id=\"tiles\"]\n" +
                      roomRoot + box;
    QCOMPARE(roomOf(project.write("a.TSCN", text.replace("\n", " \r\n"))).layers.at(0).tiles.size(),
             9U);
}

void GodotReadTest::refusals_data() {
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QByteArray>("tileSet");
    QTest::addColumn<QString>("cause");
    const auto row = [](const char* cause, const QByteArray& body, const QByteArray& set = {}) {
        QTest::newRow(cause) << body << set << QString(cause);
    };
    row("tiles.tres: line 9: the TileSet is isometric", roomRoot + box, "tile_shape = 1\n");
    row("the TileSet is hexagonal", roomRoot + box, "tile_shape = 3\n");
    row("tile_size must be from 1", roomRoot + box, "tile_size = Vector2i(0, 4)\n");
    row("line 5: the scene holds itself: a.tscn > a.tscn",
        "[ext_resource type=\"PackedScene\" path=\"a.tscn\" id=\"a\"]\n" + roomRoot +
            "[node name=\"A\" parent=\".\" instance=ExtResource(\"a\")]\n");
    row("line 4: the scene that this one inherits is missing",
        "[ext_resource type=\"PackedScene\" path=\"b.tscn\" id=\"b\"]\n"
        "[node name=\"A\" instance=ExtResource(\"b\")]\n");
    row("line 8: the scene that 'Gate' instances is missing",
        "[ext_resource type=\"PackedScene\" path=\"b.tscn\" id=\"b\"]\n" + roomRoot + box +
            "[node name=\"Gate\" parent=\".\" instance=ExtResource(\"b\")]\n");
    row("the scene that 'Gate' instances is no .tscn",
        "[ext_resource type=\"PackedScene\" path=\"tiles.png\" id=\"b\"]\n" + roomRoot + box +
            "[node name=\"Gate\" parent=\".\" instance=ExtResource(\"b\")]\n");
    row("line 10: the Shape2D is missing",
        "[ext_resource type=\"Shape2D\" path=\"gone.tres\" id=\"s\"]\n" + roomRoot + box +
            "[node name=\"B\" type=\"StaticBody2D\" parent=\".\"]\n"
            "[node name=\"S\" type=\"CollisionShape2D\" parent=\"B\"]\nshape = "
            "ExtResource(\"s\")\n");
    row("the TileSet is missing",
        "[ext_resource type=\"TileSet\" path=\"gone.tres\" id=\"tiles\"]\n" + roomRoot + box);
    row("line 4: this string is never closed", roomRoot + "a = \"b\n");
    row("line 4: a merge conflict", roomRoot + "<<<<<<< HEAD\n");
    row("line 7: ExtResource 'x' is not declared", roomRoot + box + "a = ExtResource(\"x\")\n");
    row("nested more than 64 deep", roomRoot + "a = " + QByteArray(100'000, '['));
    row("line 6: tile_map_data ends in the middle of a cell",
        roomRoot + tileLayer("L", "tile_map_data = PackedByteArray(0, 0, 1)\n"));
    row("is not valid base64",
        roomRoot + tileLayer("L", "tile_map_data = PackedByteArray(\"?\")\n"));
    row("the layer is slanted", roomRoot + box + "rotation = 0.3\n");
    row("the layer has walls, but it is slanted",
        roomRoot + box + tileLayer("Post", tileData(QByteArrayList{"#"})) +
            "scale = Vector2(2, 2)\n");
    row("not a room: it has no tiles", roomRoot);
}

void GodotReadTest::refusals() {
    QFETCH(QByteArray, body);
    QFETCH(QByteArray, tileSet);
    QFETCH(QString, cause);
    const GodotProject project;
    project.writeTileSet({}, tileSet);
    const ImportedFile read = readScene(project.writeScene("a.tscn", body));
    QVERIFY2(read.error.contains(cause), qPrintable(read.error));
    QCOMPARE(read.isForeign, cause.contains("not a room"));
}

void GodotReadTest::godot3IsRefusedByName() {
    const GodotProject project;
    QVERIFY(readScene(project.write("a.tscn", "[gd_scene load_steps=2 format=2]\n"))
                .error.contains("line 1: this file is from Godot 3"));
}

void GodotReadTest::everySampleReadsOrIsRefusedWithItsReason() {
    const QString folder = QDir::cleanPath(PROJECT_SOURCE_DIR "/../shared/formats/samples/godot");
    if (!QFileInfo::exists(folder)) {
        QSKIP("There are no samples.");
    }
    QStringList rooms;
    for (QDirIterator files(folder, {"*.tscn"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        const ImportedFile read = readScene(file);
        if (file.contains("isometric")) {
            QVERIFY(read.error.contains("is isometric"));
        } else if (read.isUnsupported) {
            // The samples are parts of projects.
            QVERIFY2(read.error.contains(" is missing: "), qPrintable(read.error));
        } else if (!read.isForeign) {
            QCOMPARE(read.error, QString());
            QCOMPARE(read.warnings, QStringList());
            rooms << read.rooms.at(0).name;
        }
    }
    rooms.sort();
    QCOMPARE(rooms.join(' '), "Dungeon1 Dungeon2 room scene_room");
}

TEST_SUITE(GodotReadTest, QCoreApplication);

} // namespace godot_tests

#include "godot_read_test.moc"
