#pragma once

#include "import/import.h"
#ifndef Q_MOC_RUN // It cannot read raw strings.
#include "godot/scenes.h"
#endif

/// Rooms as Tiled, LDtk and Godot save them, from sketches. Cells are 16 pixels a side.
namespace room_files {

/// A tile's id is the place of its character here. A space is no tile.
inline constexpr std::string_view tileCharacters = ".#D~H";

using Rows = QByteArrayList;

struct TiledMap {
    Rows rows;
    /// What goes in the object layer.
    QByteArray objects;
    /// Each tile layer's name, and the characters that it holds.
    std::vector<std::pair<QByteArray, QByteArray>> layers{{"Ground", ".D"}, {"Walls", "#H"}};
    /// The tileset's <tile> elements.
    QByteArray tiles;
    QByteArray objectLayer = "Things";

    QByteArray text() const;
};

/// A Tiled object with these attributes, at a place that is given in cells.
QByteArray object(const QByteArray& attributes, const QRectF& cells, const QByteArray& within = {});
QByteArray tiledProperty(const QByteArray& name, const QByteArray& value);

/// A Godot node at a place that is given in cells.
QByteArray node(const QByteArray& name, const QByteArray& type, QPointF cells,
                const QByteArray& more = {}, const QByteArray& parent = ".");
/// A scene's body: the rows as one layer, whose walls have collision, and then these nodes.
QByteArray scene(const Rows& rows, const QByteArray& nodes = {});

struct LdtkLevel {
    Rows rows; ///< Each cell's IntGrid value is its tile's id plus one.
    QList<QRect> exits;
};
/// `valueNames` are those of the values from 1 up.
QByteArray ldtkProject(const std::vector<LdtkLevel>& levels, const QStringList& valueNames = {});

/// A wall round a floor.
Rows closedRoom(int width, int height);
/// Such as "north 3,0 x2" for a door that is 2 wide, with "d2" for its depth.
QString doorsOf(const dungeon::Room& room);
QString cellsOf(const dungeon::Room& room);

/// A folder with the tiles' picture, and a library that is imported from it.
class Project : public godot_tests::GodotProject {
public:
    /// The whole folder.
    const dungeon::plugins::ImportReport& import(const dungeon::ImportChoices& given = {});
    const dungeon::plugins::ImportReport& follow();
    /// Throws if there is none.
    dungeon::Room& room(std::string_view id = "room");

    dungeon::Library library = dungeon::plugins::libraryForImport();
    dungeon::plugins::ImportReport report;
};

const dungeon::plugins::Registry& installed();

} // namespace room_files
