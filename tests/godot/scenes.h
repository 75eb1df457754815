#pragma once

#include "api/importer.h"
#include "api/registry.h"

#include <QImage>
#include <QTemporaryDir>

namespace godot_tests {

inline const dungeon::plugins::Format& format(const char* name = "godot") {
    static const dungeon::plugins::Registry registry;
    return *registry.named(name);
}

/// x, y, source, atlas column, atlas row and alternative.
using StoredCell = std::array<int, 6>;

inline QByteArray tileData(const std::vector<StoredCell>& cells) {
    QByteArray bytes(2, 0);
    for (const StoredCell& cell : cells) {
        for (const int word : cell) {
            bytes.append(static_cast<char>(word)).append(static_cast<char>(word >> 8));
        }
    }
    return "tile_map_data = PackedByteArray(\"" + bytes.toBase64() + "\")\n";
}

/// `#` is the wall tile, and `.` the floor tile. The first row and column are at `corner`.
inline QByteArray tileData(const QByteArrayList& rows, QPoint corner = {}) {
    std::vector<StoredCell> cells;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] != ' ') {
                cells.push_back(
                    {corner.x() + x, corner.y() + y, 3, rows[y][x] == '#' ? 1 : 0, 0, 0});
            }
        }
    }
    return tileData(cells);
}

/// A project with a TileSet, res://tiles.tres, whose source 3 has a floor and a solid wall.
class GodotProject {
public:
    GodotProject() {
        write("project.godot", "config_version=5\n");
        QImage tiles(64, 32, QImage::Format_ARGB32);
        for (int y = 0; y < tiles.height(); ++y) {
            for (int x = 0; x < tiles.width(); ++x) {
                tiles.setPixel(x, y, qRgb(x * 4, y * 8, x / 16 * 80));
            }
        }
        tiles.save(path("tiles.png"));
        writeTileSet();
    }

    QString path(const QString& name = {}) const { return m_folder.filePath(name); }

    QString write(const QString& name, const QByteArray& text) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? path(name) : QString();
    }

    void writeTileSet(const QByteArray& moreTiles = {}, const QByteArray& settings = {}) const {
        write("tiles.tres", R"([gd_resource type="TileSet" format=3 uid="uid://b3tiles"]
[ext_resource type="Texture2D" path="res://tiles.png" id="1"]
[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1")
0:0/0 = 0
1:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
)" + moreTiles + "[resource]\n" +
                                settings +
                                R"(physics_layer_0/collision_layer = 1
sources/3 = SubResource("atlas")
)");
    }

    /// The scene's third line is the first of `body`.
    QString writeScene(const QString& name, const QByteArray& body) const {
        return write(name, R"([gd_scene format=4]
[ext_resource type="TileSet" path="res://tiles.tres" id="tiles"]
)" + body);
    }

private:
    QTemporaryDir m_folder;
};

inline const QByteArray roomRoot = "[node name=\"Room\" type=\"Node2D\"]\n";

inline QByteArray tileLayer(const QByteArray& name, const QByteArray& data,
                            const QByteArray& parent = ".") {
    return "[node name=\"" + name + R"(" type="TileMapLayer" parent=")" + parent +
           "\"]\ntile_set = ExtResource(\"tiles\")\n" + data;
}

} // namespace godot_tests
