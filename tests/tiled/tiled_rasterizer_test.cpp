#include "art/art_painter.h"
#include "art/fixtures.h"
#include "support/engines.h"
#include "support/images.h"
#include "support/suite.h"
#include "tiled/tiled_floors.h"
#include "tiled/tiled_program.h"

#include <QPainter>

using namespace fixtures;
using namespace tiled_files;
using support::difference;

namespace {

/// The map's own cells as Tiled draws them, without the facts.
QImage rasterized(const QString& file) {
    const Scratch folder;
    QStringList arguments{"--no-smoothing", file, folder.qtPath("map.png")};
    for (const char* facts : {"Rooms", "Doors", "Keys", "Markers"}) {
        arguments << "--hide-layer" << QString("Dungeon ") + facts;
    }
    if (const QString error = TiledProgram(support::engine("tmxrasterizer"), arguments).run();
        !error.isEmpty()) {
        qWarning() << error;
    }
    // The picture grows by the layers' offsets.
    const SourceRoom map = roomIn(readTiled(file));
    QPoint margin;
    for (const Layer& layer : map.layers) {
        margin = {std::max(margin.x(), -layer.offset.x()), std::max(margin.y(), -layer.offset.y())};
    }
    const auto [width, height] = map.bounds.size();
    return QImage(folder.qtPath("map.png"))
        .copy({margin, QSize(width * map.cellSize.width(), height * map.cellSize.height())})
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// Ours, on the kind of image that the rasterizer paints on: Qt rounds blends differently on each.
QImage painted(const Art& art, Size cells) {
    QImage image(cells.width * art.cellSize.width(), cells.height * art.cellSize.height(),
                 QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    ArtPainter(art).paint(painter, painter.viewport());
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

class TiledRasterizerTest : public QObject {
    Q_OBJECT

    static void endings() {
        QTest::addColumn<QString>("name");
        QTest::newRow("XML") << "floor.tmx";
        QTest::newRow("JSON") << "floor.tmj";
    }

private slots:
    void initTestCase() {
        if (support::engine("tmxrasterizer").isEmpty()) {
            QSKIP("There is no tmxrasterizer.");
        }
    }

    void drawsARoomAsWeReadIt() {
        const Scratch folder;
        const QString file = writeBusyMap(folder);
        QCOMPARE(difference(rasterized(file), painted(roomIn(readTiled(file)), {6, 4})), "");
    }

    void drawsTilesThatAreScaledToTheGridAsWeReadThem() {
        const Scratch folder;
        QVERIFY(speckled(11, 5).save(folder.qtPath("small.png")));
        QVERIFY(speckled(2, 4, 99).save(folder.qtPath("thin.png")));
        folder.write(
            "room.tmx",
            "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
            "<tileset firstgid='1' name='a' tilewidth='4' tileheight='4' margin='1' spacing='1' "
            "tilerendersize='grid'><image source='small.png'/></tileset>"
            "<tileset firstgid='9' name='b' tilewidth='2' tileheight='4' tilerendersize='grid' "
            "fillmode='preserve-aspect-fit'><tile id='0'><image "
            "source='thin.png'/></tile></tileset>"
            "<layer width='2' height='2'><data "
            "encoding='csv'>1,2147483650,9,2</data></layer></map>");
        const QString file = folder.qtPath("room.tmx");
        QCOMPARE(difference(rasterized(file), painted(roomIn(readTiled(file)), {2, 2})), "");
    }

    void drawsAllEightOrientationsAsWeDo_data() { endings(); }

    void drawsAllEightOrientationsAsWeDo() {
        QFETCH(QString, name);
        const Scratch folder;
        const QString file = writeBusyMap(folder);
        const auto [library, floor] = EightWays(roomIn(readTiled(file)));
        QCOMPARE(exportTiled(library, floor, folder.qtPath(name)), "");
        const QImage drawn = rasterized(folder.qtPath(name));
        QCOMPARE(difference(drawn, painted(composeFloor(library, floor), floor.size)), "");

        // With none of our code as the judge: each room is the source's picture, turned.
        const QImage upright = rasterized(file);
        for (const PlacedRoom& room : floor.rooms) {
            const QImage turned =
                upright.transformed(QTransform::fromScale(room.orientation.mirror ? -1 : 1, 1))
                    .transformed(QTransform().rotate(room.orientation.turn));
            QCOMPARE(difference(drawn.copy({QPoint(room.at.x * 8, 0), turned.size()}), turned), "");
        }
    }

    void drawsTheTilesOfOtherEditorsAsWeDo_data() { endings(); }

    void drawsTheTilesOfOtherEditorsAsWeDo() {
        QFETCH(QString, name);
        const Scratch folder;
        const auto [library, floor] = EightWays(foreignRoom(folder));
        QCOMPARE(exportTiled(library, floor, folder.qtPath(name), {{"compress", true}}), "");
        QCOMPARE(difference(rasterized(folder.qtPath(name)),
                            painted(composeFloor(library, floor), floor.size)),
                 "");
    }

    void drawsDrawnRoomsAsWeDoOnceTheFolderHasMoved() {
        const Scratch folder;
        QVERIFY(QDir().mkpath(folder.qtPath("here")));
        QCOMPARE(exportTiled(pairLibrary(), pairFloor(), folder.qtPath("here/floor.tmx")), "");
        QVERIFY(QDir().rename(folder.qtPath("here"), folder.qtPath("there")));
        QCOMPARE(difference(rasterized(folder.qtPath("there/floor.tmx")),
                            painted(composeFloor(pairLibrary(), pairFloor()), pairFloor().size)),
                 "");
    }

    void drawsACarvedFloorAsWeDo() {
        const Scratch folder;
        const auto [library, floor] = art_fixtures::carvedFloor();
        QCOMPARE(exportTiled(library, floor, folder.qtPath("floor.tmx")), "");
        const QImage drawn = rasterized(folder.qtPath("floor.tmx"));
        QCOMPARE(difference(drawn, painted(composeFloor(library, floor), floor.size)), "");
        const std::vector<std::string> cells = floorCells(library, floor);
        Box::of({}, floor.size).forEachCell([&](Cell at) {
            QCOMPARE(qAlpha(drawn.pixel(at.x * 8, at.y * 8)) == 255,
                     cells[at.y][at.x] != outsideCell);
        });
    }

    void drawsTheSamplesAsWeReadThem() {
        if (!QFileInfo::exists(samples)) {
            QSKIP("There are no samples.");
        }
        for (const char* name :
             {"tiled_flipped", "tiled_group_layers", "tiled_object_template", "ldk_tiled_export"}) {
            const QString file = QString(samples) + "tiled/rs-tiled/" + name + ".tmx";
            const SourceRoom room = roomIn(readTiled(file));
            QCOMPARE(name + difference(rasterized(file), painted(room, room.bounds.size())), name);
        }
    }
};

TEST_SUITE(TiledRasterizerTest, QCoreApplication);

#include "tiled_rasterizer_test.moc"
