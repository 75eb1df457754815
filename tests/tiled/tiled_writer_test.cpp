#include "art/art_painter.h"
#include "art/floor_art.h"
#include "support/suite.h"
#include "tiled/tiled_floors.h"

using namespace fixtures;
using namespace tiled_files;

namespace {

const ArtObject& objectOf(const SourceRoom& map, QAnyStringView layer, QAnyStringView name) {
    return named<ArtObject>(named<Layer>(map.layers, layer.toString()).objects, name.toString());
}

} // namespace

class TiledWriterTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;

    SourceRoom readBack(const Library& library, const Floor& floor) const {
        QFETCH_GLOBAL(QString, name);
        QFETCH_GLOBAL(bool, compress);
        const QString file = m_folder->qtPath(name);
        const QString error = exportTiled(library, floor, file, {{"compress", compress}});
        return roomIn(error.isEmpty() ? readTiled(file) : ImportedFile{.error = error});
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("compress");
        QTest::newRow("XML") << "floor.tmx" << false;
        QTest::newRow("JSON") << "floor.TMJ" << false;
        QTest::newRow("compressed XML") << "floor.tmx" << true;
        QTest::newRow("compressed JSON") << "floor.tmj" << true;
    }

    void init() { m_folder = std::make_unique<Scratch>(); }

    void writesDrawnRoomsWithTheirFacts() {
        Floor floor = pairFloor();
        floor.seed = maxima::seed;
        floor.keys = {{"brass", 0, {2, 1}}};
        floor.connections[0].lock = 0;
        const SourceRoom map = readBack(pairLibrary(), floor);
        QCOMPARE(map.bounds, Box::of({}, floor.size));
        QCOMPARE(artImage(map, floor.size),
                 artImage(composeFloor(pairLibrary(), floor), floor.size));
        QCOMPARE(valueOf(map.properties, "seed"), "9007199254740991");

        const ArtObject& hall = objectOf(map, "Dungeon Rooms", "hall");
        QCOMPARE(hall.kind, "DungeonRoom");
        QCOMPARE(std::ranges::count(hall.properties, "dungeon_room", &ArtProperty::name), 0);
        QCOMPARE(hall.size, QSizeF(7 * map.cellSize.width(), 4 * map.cellSize.height()));
        QCOMPARE(valueOf(hall.properties, "music"), "drums");
        QVariantMap joined;
        for (const ArtObject& door : named<Layer>(map.layers, "Dungeon Doors").objects) {
            if (door.kind == "DungeonDoor" && valueOf(door.properties, "room") == 0) {
                joined[valueOf(door.properties, "door").toString()] =
                    valueOf(door.properties, "joined");
                QCOMPARE(door.visible, valueOf(door.properties, "joined").toBool());
            }
        }
        QCOMPARE(joined, (QVariantMap{{"e", true}, {"s", false}}));
        QCOMPARE(valueOf(objectOf(map, "Dungeon Doors", "brass").properties, "opened_by"),
                 objectOf(map, "Dungeon Keys", "brass").id);
        const Tile wall = named<Layer>(map.layers, "Walls").tiles.at(0).tile;
        QVERIFY(!map.tilesets.at(wall.tileset)->tiles.at(wall.id).collision.empty());
    }

    void keepsTextAsText() {
        const char* text = "</map>\"'&amp; \\ \t%1\r\n]]> é";
        Library library = pairLibrary();
        library.rooms[0].id = text;
        library.rooms[0].properties[text] = std::string(text);
        const SourceRoom map = readBack(library, pairFloor());
        QCOMPARE(valueOf(objectOf(map, "Dungeon Rooms", text).properties, text), text);
    }

    void refusesTextThatXmlCannotHold() {
        Library library = pairLibrary();
        library.rooms[0].id = "bell\a";
        VERIFY_HAS(exportTiled(library, pairFloor(), m_folder->qtPath("a.tmx")).toStdString(),
                   "u0007\" has a control character");
        QCOMPARE(m_folder->fileCount(), 0);
        QCOMPARE(exportTiled(library, pairFloor(), m_folder->qtPath("a.tmj")), "");
    }

    void carriesTiledRoomsOver() {
        const SourceRoom source = roomIn(readTiled(writeBusyMap(*m_folder)));
        const EightWays ways(source);
        const SourceRoom map = readBack(ways.library, ways.floor);
        QCOMPARE(artImage(map, ways.floor.size),
                 artImage(composeFloor(ways.library, ways.floor), ways.floor.size));
        QCOMPARE(named<Layer>(map.layers, "Props").groups, QStringList{"Above"});
        QCOMPARE(named<Layer>(map.layers, "Ground").native, source.layers.at(0).native);
        QCOMPARE(map.tilesets.at(0)->file, m_folder->qtPath("rooms/art/ground.tsx"));
        const Tile torch = objectOf(map, "Sprites", "turned").tile;
        QCOMPARE(map.tilesets.at(torch.tileset)->tiles.at(0).native["tiled"],
                 source.tilesets.at(1)->tiles.at(0).native["tiled"]);

        for (const ArtObject& before : named<Layer>(source.layers, "Logic").objects) {
            const ArtObject& after = objectOf(map, "Logic", before.name);
            QCOMPARE(after.shape, before.shape);
            QCOMPARE(after.outline(), before.outline());
            QCOMPARE(after.kind + after.text, before.kind + before.text);
            QCOMPARE(after.native, before.native);
            for (const ArtProperty& property : before.properties) {
                const auto& kept = named<ArtProperty>(after.properties, property.name);
                QCOMPARE(kept.type, property.type);
                QCOMPARE(kept.typeName, property.typeName);
                QCOMPARE(kept.value.typeId(), property.value.typeId());
                if (property.type != ArtProperty::Type::Object && property.links.empty()) {
                    QCOMPARE(kept.value, property.value);
                }
            }
        }
    }

    void pointsEachCopyAtItsOwnObjects() {
        const EightWays ways(roomIn(readTiled(writeBusyMap(*m_folder))));
        const SourceRoom map = readBack(ways.library, ways.floor);
        const std::vector<ArtObject>& logic = named<Layer>(map.layers, "Logic").objects;
        QCOMPARE(std::ssize(logic), 8 * 4);
        for (int lever = 0; lever < std::ssize(logic); lever += 4) {
            QCOMPARE(valueOf(logic[lever].properties, "opens"), logic[lever + 1].id);
            QCOMPARE(valueOf(logic[lever].properties, "also"), QVariantList{logic[lever + 2].id});
            const QVariantMap trap = valueOf(logic[lever].properties, "trap").toMap();
            QCOMPARE(trap["springs"].toString(), logic[lever + 1].id);
            QCOMPARE(trap["sounds"], QVariantList{"rooms/art/click.ogg"});
            QCOMPARE(valueOf(logic[lever].properties, "nothing"), "");
            QCOMPARE(valueOf(logic[lever].properties, "dungeon_room"), lever / 4);
        }
    }

    void namesNoAbsolutePath() {
        QFETCH_GLOBAL(QString, name);
        const EightWays ways(roomIn(readTiled(writeBusyMap(*m_folder))));
        QCOMPARE(exportTiled(ways.library, ways.floor, m_folder->qtPath("rooms/art/" + name)), "");
        const std::string text = m_folder->read("rooms/art/" + name.toStdString());
        VERIFY_HAS(text, "\"ground.tsx\"");
        QCOMPARE(text.find(m_folder->path().filename().string()), std::string::npos);
    }

    void translatesWhatOtherEditorsHave() {
        const EightWays ways(foreignRoom(*m_folder));
        const SourceRoom map = readBack(ways.library, ways.floor);
        QCOMPARE(artImage(map, ways.floor.size),
                 artImage(composeFloor(ways.library, ways.floor), ways.floor.size));

        const auto factsOf = [&](const QString& layer) {
            const Tile tile = named<Layer>(map.layers, layer).tiles.at(0).tile;
            return map.tilesets.at(tile.tileset)->tiles.at(tile.id);
        };
        QCOMPARE(factsOf("Grid").kind, "lava");
        QCOMPARE(valueOf(factsOf("Grid").properties, "value"), 7);
        QCOMPARE(factsOf("Tiles").kind, "Rock");
        QCOMPARE(factsOf("Tiles").collision.value(0).value(2), QPointF(8, 4));

        const ArtProperties& guard = objectOf(map, "Actors", "guard").properties;
        QCOMPARE(valueOf(guard, "patrol"), "[{\"x\":4,\"y\":2}]");
        QCOMPARE(valueOf(guard, "score"), "5000000000");
        QCOMPARE(named<ArtProperty>(guard, "mood").typeName, "");
    }
};

TEST_SUITE(TiledWriterTest, QCoreApplication);

#include "tiled_writer_test.moc"
