#pragma once

#include "godot/scenes.h"

/// Rooms of seven by seven cells with a door in each wall, built in the ways that designers do.
namespace godot_tests {

inline QByteArray vectorAt(QPointF cells) {
    return QString("Vector2(%1, %2)").arg(cells.x() * 16).arg(cells.y() * 16).toUtf8();
}

inline QByteArray doorNodes(const QByteArray& holderType, QPointF corner = {},
                            const QByteArray& scene = "door") {
    QByteArray text = "[node name=\"Doors\" type=\"" + holderType + "\" parent=\".\"]\n";
    for (const auto& [name, at] : {std::pair("North", QPointF(2.5, 0.5)),
                                   {"East", {6.5, 3.5}},
                                   {"South", {4.5, 6.5}},
                                   {"West", {0.5, 1.5}}}) {
        text += "[node name=\"" + QByteArray(name) + "\" parent=\"Doors\" instance=ExtResource(\"" +
                scene + "\")]\nposition = " + vectorAt(corner + at) + '\n';
    }
    return text;
}

inline QByteArray legacyTiles(const QByteArrayList& rows) {
    QByteArrayList words;
    for (int cell = 0; cell < 49; ++cell) {
        const int column = rows[cell / 7][cell % 7] == '#' ? 1 : 0;
        words << QByteArray::number(cell / 7 << 16 | cell % 7)
              << QByteArray::number(column << 16 | 3) << "0";
    }
    return "[node name=\"Map\" type=\"TileMap\" parent=\".\"]\ntile_set = ExtResource(\"tiles\")\n"
           "format = 2\nlayer_0/tile_data = PackedInt32Array(" +
           words.join(", ") + ")\n";
}

inline QByteArray wallShape(const QByteArray& name, const QRectF& cells) {
    QByteArrayList numbers;
    for (const QPointF corner :
         {cells.topLeft(), cells.topRight(), cells.bottomRight(), cells.bottomLeft()}) {
        numbers << QByteArray::number(corner.x() * 16) << QByteArray::number(corner.y() * 16);
    }
    return "[node name=\"" + name + "\" type=\"CollisionPolygon2D\" parent=\"Walls\"]\n" +
           "polygon = PackedVector2Array(" + numbers.join(", ") + ")\n";
}

/// `rootLines` go to the root of each.
inline void writeRooms(const GodotProject& project, const QString& folder,
                       const QByteArray& rootLines = {}) {
    project.write("parts/door.gd", R"(extends Marker2D
var joined: bool = false
var joined_when_ready: Variant
func _ready() -> void:
	joined_when_ready = joined
)");
    project.write("parts/door.tscn", R"([gd_scene format=3]
[ext_resource type="Script" path="res://parts/door.gd" id="1"]
[node name="Door" type="Marker2D" groups=["test_door"]]
script = ExtResource("1")
)");
    project.write("parts/gate.gd", R"(extends StaticBody2D
var joined: bool = false
var joined_when_ready: Variant
func _ready() -> void:
	joined_when_ready = joined
	var shape: CollisionShape2D = $Shape
	if shape.disabled:
		push_error("The gate was opened behind its script's back.")
	shape.disabled = true
)");
    project.write("parts/gate.tscn", R"([gd_scene format=3]
[ext_resource type="Script" path="res://parts/gate.gd" id="1"]
[sub_resource type="RectangleShape2D" id="2"]
size = Vector2(16, 16)
[node name="Door" type="StaticBody2D" groups=["test_door"]]
script = ExtResource("1")
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("2")
)");
    const auto write = [&](const QString& name, const QByteArray& body) {
        project.writeScene(
            folder + '/' + name + ".tscn",
            "[ext_resource type=\"PackedScene\" path=\"res://parts/door.tscn\" id=\"door\"]\n"
            "[ext_resource type=\"PackedScene\" path=\"res://parts/gate.tscn\" id=\"gate\"]\n" +
                body);
    };
    const QByteArray root = roomRoot + rootLines;
    const QByteArrayList gaps{"##.####", "......#", "#.....#", "#..#...",
                              "#.....#", "#.....#", "####.##"};
    const QByteArrayList unbroken{"#######", "#.....#", "#.....#", "#.....#",
                                  "#.#...#", "#.....#", "#######"};
    write("gaps",
          root + tileLayer("Tiles", tileData(gaps, {-3, 2})) + doorNodes("Node2D", {-3, 2}));
    // Unless it is put away, the crate beside this room blocks a neighbour.
    write("gated", root + tileLayer("Tiles", tileData(gaps)) + doorNodes("Node2D", {}, "gate") +
                       "[node name=\"Crate\" type=\"AnimatableBody2D\" parent=\".\"]\nposition = " +
                       vectorAt({9.5, 3.5}) +
                       "\n[node name=\"Shape\" type=\"CollisionPolygon2D\" parent=\"Crate\"]\n"
                       "polygon = PackedVector2Array(-16, -16, 16, -16, 16, 16, -16, 16)\n");
    write("legacy", root + legacyTiles(unbroken) + doorNodes("Node2D"));
    write("layer as root",
          "[node name=\"Room\" type=\"TileMapLayer\"]\ntile_set = ExtResource(\"tiles\")\n" +
              rootLines + tileData(gaps) + doorNodes(rootLines.isEmpty() ? "Node" : "Node2D"));
    write("off-grid", root +
                          tileLayer("Tiles", "position = Vector2(24, -5)\n" + tileData(unbroken)) +
                          doorNodes("Node2D", {1.5, -5.0 / 16}));
    write("shapes", root + tileLayer("Ground", tileData(QByteArrayList(7, "......."))) +
                        "[node name=\"Walls\" type=\"StaticBody2D\" parent=\".\"]\n" +
                        wallShape("A", {0, 0, 2, 1}) + wallShape("B", {3, 0, 4, 1}) +
                        wallShape("C", {0, 5.9, 7, 1.2}) + wallShape("D", {0, 1, 1, 5}) +
                        wallShape("E", {6, 1, 1, 2}) + wallShape("F", {6, 4, 1, 2}) +
                        doorNodes("Node2D"));
    write("fenced", root + tileLayer("Tiles", tileData(unbroken)) +
                        "[node name=\"Walls\" type=\"StaticBody2D\" parent=\".\"]\n" +
                        wallShape("Fence", {0.9, 0.9, 5.2, 5.2}) + "build_mode = 1\n" +
                        doorNodes("Node2D"));
    QByteArrayList padded(9, "#########");
    for (int row = 0; row < unbroken.size(); ++row) {
        padded[row + 1].replace(1, 7, unbroken[row]);
    }
    write("padded", root + tileLayer("Tiles", tileData(padded, {-1, -1})) + doorNodes("Node2D"));
    project.write(folder + "/heir.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="gaps.tscn" id="1"]
[node name="Heir" instance=ExtResource("1")]
)");
}

} // namespace godot_tests
