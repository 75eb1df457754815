#include "art/art_painter.h"
#include "art/floor_art.h"
#include "support/engines.h"
#include "support/suite.h"
#include "tiled/tiled_floors.h"
#include "tiled/tiled_program.h"

using namespace fixtures;
using namespace tiled_files;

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

/// Empty if they are the same.
QString difference(const QImage& theirs, const QImage& ours) {
    if (theirs.size() != ours.size() || ours.isNull()) {
        return "the sizes differ";
    }
    QStringList pixels;
    Box::of({}, {ours.width(), ours.height()}).forEachCell([&](Cell at) {
        if (theirs.pixel(at.x, at.y) != ours.pixel(at.x, at.y) && pixels.size() < 6) {
            pixels << QString::asprintf("%d,%d: %x, not %x", at.x, at.y, theirs.pixel(at.x, at.y),
                                        ours.pixel(at.x, at.y));
        }
    });
    return pixels.join("; ");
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
        QCOMPARE(difference(rasterized(file), artImage(roomIn(readTiled(file)), {6, 4})), "");
    }

    void drawsAllEightOrientationsAsWeDo_data() { endings(); }

    void drawsAllEightOrientationsAsWeDo() {
        QFETCH(QString, name);
        const Scratch folder;
        const QString file = writeBusyMap(folder);
        const auto [library, floor] = EightWays(roomIn(readTiled(file)));
        QCOMPARE(exportTiled(library, floor, folder.qtPath(name)), "");
        const QImage drawn = rasterized(folder.qtPath(name));
        QCOMPARE(difference(drawn, artImage(composeFloor(library, floor), floor.size)), "");

        // With none of our code as the judge: each room is the source's picture, turned.
        const QImage upright = rasterized(file);
        for (const PlacedRoom& room : floor.rooms) {
            const QImage turned = upright.mirrored(room.orientation.mirror, false)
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
                            artImage(composeFloor(library, floor), floor.size)),
                 "");
    }

    void drawsDrawnRoomsAsWeDoOnceTheFolderHasMoved() {
        const Scratch folder;
        QVERIFY(QDir().mkpath(folder.qtPath("here")));
        QCOMPARE(exportTiled(pairLibrary(), pairFloor(), folder.qtPath("here/floor.tmx")), "");
        QVERIFY(QDir().rename(folder.qtPath("here"), folder.qtPath("there")));
        QCOMPARE(difference(rasterized(folder.qtPath("there/floor.tmx")),
                            artImage(composeFloor(pairLibrary(), pairFloor()), pairFloor().size)),
                 "");
    }

    void drawsTheSamplesAsWeReadThem() {
        if (!QFileInfo::exists(samples)) {
            QSKIP("There are no samples.");
        }
        for (const char* name :
             {"tiled_flipped", "tiled_group_layers", "tiled_object_template", "ldk_tiled_export"}) {
            const QString file = samples + "tiled/rs-tiled/" + name + ".tmx";
            const SourceRoom room = roomIn(readTiled(file));
            QCOMPARE(name + difference(rasterized(file), artImage(room, room.bounds.size())), name);
        }
    }
};

TEST_SUITE(TiledRasterizerTest, QCoreApplication);

#include "tiled_rasterizer_test.moc"
