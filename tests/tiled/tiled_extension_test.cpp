#include "art/floor_art.h"
#include "support/engines.h"
#include "support/suite.h"
#include "tiled/tiled_floors.h"
#include "tiled/tiled_program.h"

using namespace fixtures;
using namespace tiled_files;

namespace {

/// A walled room with a door on each side, padded with two empty columns at the left.
std::string crossroads(const std::string& northDoorFaces) {
    const auto door = [](int id, int x, int y, const std::string& facing) {
        return QString::asprintf("<object id='%d' type='Door' x='%d' y='%d' width='8' height='8'>"
                                 "<properties><property name='facing' value='%s'/></properties>"
                                 "</object>",
                                 id, x * 8, y * 8, facing.c_str())
            .toStdString();
    };
    return "<map orientation='orthogonal' width='7' height='5' tilewidth='8' tileheight='8'>"
           "<tileset firstgid='1' source='art/ground.tsx'/>"
           "<layer id='1' name='Walls' width='7' height='5'><data encoding='csv'>"
           "0,0,1,1,1,1,1, 0,0,1,0,0,0,1, 0,0,1,0,0,0,1, 0,0,1,0,0,0,1, 0,0,1,1,1,1,1"
           "</data></layer><objectgroup id='2' name='Doors'>" +
           door(1, 4, 0, northDoorFaces) + door(2, 6, 2, "east") + door(3, 4, 4, "south") +
           door(4, 2, 2, "west") + "</objectgroup></map>";
}

/// The export once Tiled has read it and saved it as XML, or else the error.
std::string savedByTiled(const Library& library, const Floor& floor, const Scratch& folder,
                         const QString& name) {
    TiledProgram tiled(support::engine("tiled"),
                       {"--export-map", "tmx", folder.qtPath(name), folder.qtPath("saved")});
    QString error = exportTiled(library, floor, folder.qtPath(name));
    error += tiled.run();
    return error.isEmpty() ? folder.read("saved") : error.toStdString();
}

} // namespace

class TiledExtensionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (support::engine("tiled").isEmpty()) {
            QSKIP("There is no Tiled.");
        }
    }

    void auditsJumpsAndGenerates() {
        const Scratch folder;
        QVERIFY(QFile::remove(writeBusyMap(folder)));
        folder.write("rooms/good.tmx", crossroads("north"));
        std::string bad = crossroads("south");
        bad.replace(bad.find("1,0,0,0,1"), 3, "1,1"); // So that it is no duplicate once mended.
        folder.write("rooms/bad é.tmx", bad);
        TiledProgram import(
            QCoreApplication::applicationDirPath() + "/dungeon",
            {"import", folder.qtPath("rooms"), "-o", folder.qtPath("my game.dungeon.json")});
        QCOMPARE(import.run(), "");
        folder.write("my game.dungeon.json",
                     replaced(folder.read("my game.dungeon.json"), "\"recipes\"", "\"Recipes\""));

        TiledProgram tiled(support::engine("tiled"),
                           {"--new-instance", folder.qtPath("rooms/good.tmx")});
        tiled.addExtension(
            "const extensionFile = '" PROJECT_SOURCE_DIR
            "/plugins/tiled/extension/dungeon-editor.js';\n" +
            readFile(PROJECT_SOURCE_DIR "/tests/tiled/extension_driver.js", maxima::libraryBytes));
        const std::string printed = tiled.runUntil("@ done").toStdString();
        const std::string before = printed.substr(0, printed.find("@ mended"));
        QVERIFY2(!before.contains("@ warn:"), printed.c_str());
        VERIFY_HAS(before, "refused:");
        VERIFY_HAS(before, "@ error: bad é.tmx: ");
        VERIFY_HAS(before, "@ jumped to bad é.tmx 4,0 1x1");
        const std::string after = printed.substr(before.size());
        VERIFY_HAS(after, "@ warn: warning: the sources of bad é have changed");
        VERIFY_HAS(after, "@ alert: The audit found nothing wrong in my game.dungeon.json");
        VERIFY_HAS(after, "@ alert: The last audit no longer found this");
        VERIFY_HAS(after, "@ opened SEED.tmx: 12 Dungeon Rooms");
        VERIFY_HAS(after, "@ chose 77.tmx");
        QVERIFY(!QFile::exists(folder.qtPath("floors/-77.tmx")));
    }

    void tiledReadsTheSameFromBothSyntaxes() {
        const Scratch folder;
        const auto [library, floor] = EightWays(roomIn(readTiled(writeBusyMap(folder))));
        const std::string saved = savedByTiled(library, floor, folder, "floor.tmx");
        VERIFY_HAS(saved, "<property name=\"sound\" type=\"file\" value=\"rooms/art/click.ogg\"/>");
        VERIFY_HAS(saved, "<frame tileid=\"1\" duration=\"80\"/>");
        const std::string fromJson = savedByTiled(library, floor, folder, "floor.tmj");
        QCOMPARE(QString::fromStdString(fromJson).split('\n'),
                 QString::fromStdString(saved).split('\n'));
    }

    void theWallsOfDrawnRoomsAreATerrain() {
        const Scratch folder;
        const FloorArt art = composeFloor(pairLibrary(), pairFloor());
        const int topLeftCorner = named<Layer>(art.layers, "Walls").tiles.at(0).tile.id;
        for (const char* name : {"floor.tmx", "floor.tmj"}) {
            const std::string saved = savedByTiled(pairLibrary(), pairFloor(), folder, name);
            VERIFY_HAS(saved, "<wangset name=\"Walls\" type=\"mixed\"");
            VERIFY_HAS(saved, "<wangtile tileid=\"" + std::to_string(topLeftCorner) +
                                  "\" wangid=\"0,0,1,0,1,0,0,0\"/>");
        }
    }
};

TEST_SUITE(TiledExtensionTest, QCoreApplication);

#include "tiled_extension_test.moc"
