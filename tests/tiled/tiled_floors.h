#pragma once

#include "api/export.h"
#include "tiled/tiled_files.h"

namespace tiled_files {

/// Every way in which a map can draw something, and every kind of object and property.
inline constexpr std::string_view busyMap = R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="6" height="4" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="art/ground.tsx"/>
 <tileset firstgid="20" name="tall" tilewidth="8" tileheight="16" objectalignment="center">
  <tileoffset x="2" y="-1"/>
  <image source="art/tall.png" trans="000040" width="16" height="16"/>
  <tile id="0" type="Torch" probability="0.5">
   <objectgroup><object id="1" name="flame" x="1" y="2" width="4" height="4"><ellipse/></object></objectgroup>
   <animation><frame tileid="0" duration="90"/><frame tileid="1" duration="80"/></animation>
  </tile>
 </tileset>
 <tileset firstgid="30" name="things" tilewidth="12" tileheight="6">
  <tile id="2"><image source="art/thing.png"/></tile>
  <tile id="7" x="2" y="1" width="8" height="4"><image source="art/thing.png"/></tile>
 </tileset>
 <layer id="1" name="Ground" class="Soil" width="6" height="4"><data encoding="csv">
1,2,3,4,5,6,
2147483649,1073741826,536870915,3221225476,2684354565,1610612742,
3758096385,2,3,4,5,6,
6,5,4,3,2,1
</data></layer>
 <imagelayer id="2" name="Rug" offsetx="30" offsety="3"><image source="art/thing.png"/></imagelayer>
 <group id="3" name="Above" offsetx="1" tintcolor="#ffc080">
  <layer id="4" name="Props" width="6" height="4" offsety="2" opacity="0.5"><data encoding="csv">
0,0,0,0,0,0,
0,20,0,0,0,0,
0,0,536870933,0,32,0,
0,0,0,0,0,0
</data></layer>
 </group>
 <layer id="5" name="Hidden" width="6" height="4" visible="0"><data encoding="csv">
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1
</data></layer>
 <objectgroup id="6" name="Sprites">
  <object id="1" name="large" gid="32" x="2" y="30" width="24" height="12"/>
  <object id="2" name="under" gid="2147483685" x="6" y="21"/>
  <object id="3" name="turned" gid="1073741844" x="36" y="20" width="8" height="16" rotation="90"/>
  <object id="4" name="diagonal" gid="536870944" x="20" y="14" width="12" height="6"/>
 </objectgroup>
 <objectgroup id="7" name="Logic" visible="0">
  <object id="5" name="lever" type="Switch" x="4" y="6">
   <properties>
    <property name="opens" type="object" value="6"/>
    <property name="nothing" type="object" value="0"/>
    <property name="sound" type="file" value="art/click.ogg"/>
    <property name="glow" type="color" value="#80112233"/>
    <property name="speed" type="float" value="2"/>
    <property name="uses" type="int" value="-3"/>
    <property name="on" type="bool" value="true"/>
    <property name="note">two &lt;lines&gt;
&amp; "quotes" é</property>
    <property name="loot" type="class" propertytype="Loot"><properties>
     <property name="gold" type="int" value="5"/>
     <property name="odds" type="list"><item type="float" value="0.5"/></property>
    </properties></property>
    <property name="trap" type="class" propertytype="Trap"><properties>
     <property name="springs" type="object" value="6"/>
     <property name="sounds" type="list"><item type="file" value="art/click.ogg"/></property>
    </properties></property>
    <property name="also" type="list"><item type="object" value="7"/></property>
   </properties>
   <point/>
  </object>
  <object id="6" name="pit" x="8" y="8" width="16" height="8"><ellipse/></object>
  <object id="7" name="path" x="8" y="8"><polyline points="0,0 4.5,8"/></object>
  <object id="8" name="sign" x="0" y="0" width="20" height="8"><text wrap="1" color="#ff0000">A &lt;b&gt;</text></object>
 </objectgroup>
</map>
)";

/// Writes "rooms/busy.tmx" and its art, and gives its path.
inline QString writeBusyMap(const fixtures::Scratch& folder) {
    QDir().mkpath(folder.qtPath("rooms/art"));
    speckled(31, 21).save(folder.qtPath("rooms/art/ground.png"));
    speckled(16, 16, 64).save(folder.qtPath("rooms/art/tall.png"));
    speckled(12, 6, 200).save(folder.qtPath("rooms/art/thing.png"));
    folder.write("rooms/art/ground.tsx", R"(<tileset name="ground" tilewidth="8" tileheight="8"
        margin="1" spacing="2"><image source="ground.png" width="31" height="21"/></tileset>)");
    folder.write("rooms/busy.tmx", busyMap);
    return folder.qtPath("rooms/busy.tmx");
}

/// A room with no doors, as a floor of its own in each of the eight orientations, side by side.
struct EightWays {
    Library library;
    Floor floor;

    explicit EightWays(const SourceRoom& source) {
        const auto [width, height] = source.bounds.size();
        const std::vector cells(height, std::string(width, wallCell));
        const RoomArt art{.source = std::make_shared<SourceRoom>(source), .cells = cells};
        library = fixtures::pairLibrary();
        library.rooms = {{.id = "room",
                          .cells = cells,
                          .source = RoomSource{.file = source.file.toStdString(),
                                               .art = std::make_shared<RoomArt>(art)}}};
        const int pitch = std::max(width, height);
        floor = {.recipe = 0, .size = {8 * pitch, pitch}};
        for (int way = 0; way < 8; ++way) {
            floor.rooms.push_back({.room = 0,
                                   .at = {way * pitch, 0},
                                   .size = way % 2 == 0 ? Size{width, height} : Size{height, width},
                                   .orientation = {way % 4 * 90, way >= 4}});
        }
    }
};

/// The error, if there is one.
inline QString exportTiled(const Library& library, const Floor& floor, const QString& file,
                           const QVariantMap& options = {}) {
    return exportFloor(tiledFormat(), library, floor, {.pattern = file, .options = options}).error;
}

/// Tiles as LDtk and Godot have them, which no Tiled atlas can hold as they are.
inline SourceRoom foreignRoom(const fixtures::Scratch& folder) {
    const Picture picture{.file = folder.qtPath("sheet.png"), .size = {28, 24}};
    speckled(28, 24).save(picture.file);
    // LDtk counts the part of a column at the right.
    Tileset ragged{.key = "a",
                   .format = "other",
                   .picture = picture,
                   .tileSize = {8, 8},
                   .columns = 4,
                   .count = 14};
    ragged.tiles[5] = {.kind = "Rock", .collision = {{{0, 0}, {8, 0}, {8, 4}, {0, 4}}}};
    ragged.tiles[12] = {.region = {8, 0, 16, 8}};
    ragged.tiles[13] = {.region = {0, 8, 8, 8}, .offset = {3, -2}};
    const Tileset uneven{.key = "b",
                         .format = "other",
                         .picture = picture,
                         .tileSize = {8, 8},
                         .columns = 3,
                         .count = 6,
                         .margin = {1, 2},
                         .spacing = {0, 3}};
    const ArtObject guard{
        .id = "guard",
        .name = "guard",
        .properties = {{"patrol", QVariantList{QPointF(4, 2)}, ArtProperty::Type::Place},
                       {"mood", "Calm", ArtProperty::Type::Plain, "Mood"},
                       {"score", 5'000'000'000LL}},
        .visible = false};
    SourceRoom room{
        {.cellSize = {8, 8},
         .tilesets = {std::make_shared<Tileset>(ragged), std::make_shared<Tileset>(uneven)},
         .layers = {{.kind = Layer::Kind::Values,
                     .name = "Grid",
                     .values = {{{1, 0}, 7}},
                     .valueKinds = {{2, {"water", "#0000ff"}}, {7, {"lava", "#ff0000"}}}},
                    {.name = "Tiles",
                     .tiles = {{{0, 0}, {0, 5}},
                               {{1, 0}, {0, 12}},
                               {{1, 1}, {0, 13, Tile::Vertical}},
                               {{0, 1}, {1, 4}},
                               {{0, 1}, {0, 9}},
                               {{2, 1}, {1, 5}}}},
                    {.kind = Layer::Kind::Objects, .name = "Actors", .objects = {guard}}}}};
    room.format = "other";
    room.bounds = Box::of({}, {3, 2});
    return room;
}

} // namespace tiled_files
