#include "art/art_painter.h"
#include "art/auto_tiles.h"
#include "art/builtin_sheets.h"
#include "art/fixtures.h"
#include "support/suite.h"

#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <QTemporaryDir>

using namespace dungeon;
using namespace dungeon::plugins;

namespace {

/// Whether just the cells that cannot be walked on collide, and every cell is painted over.
bool collisionMatchesCells(const Library& library, const Floor& floor) {
    const FloorArt art = composeFloor(library, floor);
    std::vector<std::string> found(floor.size.height, std::string(floor.size.width, outsideCell));
    for (const Layer& layer : art.layers) {
        for (const auto& [cell, tile, opacity] : layer.tiles) {
            const bool collides = !art.tilesets[tile.tileset]->factsOf(tile.id)->collision.empty();
            char& kind = found[cell.y][cell.x];
            kind = collides || kind == wallCell ? wallCell : floorCell;
        }
    }
    std::vector<std::string> expected = floorCells(library, floor);
    const QImage image = artImage(art, floor.size);
    bool isPainted = true;
    Box::of({}, floor.size).forEachCell([&](Cell cell) {
        char& kind = expected[cell.y][cell.x];
        if (kind != outsideCell) {
            kind = kind == doorCell || library.isWalkable(kind) ? floorCell : wallCell;
            isPainted &= qAlpha(image.pixel(cell.x * 16, cell.y * 16)) == 255;
        }
    });
    return isPainted && found == expected;
}

QString problemWith(const QString& tileset) {
    try {
        sheetOf({.tileset = tileset.toStdString()});
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class TilesetTest : public QObject {
    Q_OBJECT

private slots:
    void drawnRoomsCollideWhereTheyCannotBeWalkedOn() {
        for (const QString& name : sheet::builtInNames()) {
            Library library =
                loadLibrary(PROJECT_SOURCE_DIR "/resources/samples/crypt.dungeon.json");
            library.tileset = name.toStdString();
            const Plan plan(std::make_shared<const Library>(library), 0);
            Solver solver(plan);
            QVERIFY(solver.solve(name.size()));
            QVERIFY(collisionMatchesCells(library, solver.floor()));
        }
    }

    void rolledRoomsAndCorridorsGetWalls() {
        const auto library = std::make_shared<const Library>(
            loadLibrary(PROJECT_SOURCE_DIR "/resources/samples/warren.dungeon.json"));
        QVERIFY(!library->recipes.empty());
        for (int recipe = 0; recipe < std::ssize(library->recipes); ++recipe) {
            const Plan plan(library, recipe);
            Solver solver(plan);
            QVERIFY(solver.solve(1));
            QVERIFY(collisionMatchesCells(*library, solver.floor()));
        }
    }

    void aLadderGoesOnThroughAHatch() {
        const AutoTiles tiles(
            {.legend = {{'H', {.name = "ladder", .walkable = true}}, {'~', {.name = "water"}}}});
        const std::vector<std::string> cells{"H~H", "+++", "+++", "H~."};
        const Art art = tiles.artOf(cells, cells);
        std::vector<std::string> features(4, "   ");
        for (const auto& [cell, tile, opacity] : art.layers.at(1).tiles) {
            features[cell.y][cell.x] = art.tilesets[0]->factsOf(tile.id)->kind[0].toLatin1();
        }
        QCOMPARE(features, (std::vector<std::string>{"lwl", "l  ", "l  ", "lw "}));
    }

    void aSheetOfOnesOwnIsPutTogetherByQuarters() {
        const QImage own = imageOf(art_fixtures::noiseTileset("own", {6, 6})->picture);
        const QString file = m_folder.filePath("own.png");
        QVERIFY(own.save(file));
        const AutoTiles tiles({.legend = {{'~', {"water"}}}, .tileset = file.toStdString()});
        QCOMPARE(tiles.cellSize(), QSize(6, 6));
        const auto pictureOf = [&](const std::vector<std::string>& cells) {
            return artImage(tiles.artOf(cells, cells), {3, 3});
        };
        QCOMPARE(pictureOf({"###", "###", "###"}), own.copy(0, 0, 18, 18));
        const QImage cross = pictureOf({"~#+", "###", ".#."});
        QCOMPARE(cross.copy(6, 6, 6, 6), own.copy(18, 0, 6, 6));
        QCOMPARE(cross.copy(12, 0, 6, 6), own.copy(18, 6, 6, 6));
        QCOMPARE(cross.copy(0, 12, 6, 6), own.copy(18, 12, 6, 6));
        QCOMPARE(cross.copy(0, 0, 6, 6), own.copy(0, 18, 6, 6));
        QCOMPARE(pictureOf({"#"}).copy(3, 3, 3, 3), own.copy(15, 15, 3, 3));
    }

    void aSavedSheetGivesTheSameTiles() {
        Library library{.legend = {{'~', {"water"}}, {'o', {"pillar"}}}};
        const QImage builtIn = sheetOf(library);
        library.tileset = m_folder.filePath("copy.png").toStdString();
        for (const int height : {builtIn.height(), 48}) {
            QVERIFY(builtIn.copy(0, 0, 80, height).save(library.tileset.c_str()));
            QCOMPARE(sheetOf(library), builtIn);
        }
    }

    void aBadTilesetIsNamedWithItsCause() {
        QVERIFY(problemWith("marble").endsWith("one of: stone, sand, cave, blockout"));
        QCOMPARE(problemWith("Stone"), "");
        const QString file = m_folder.filePath("bad.png");
        QCOMPARE(problemWith(file), "the tileset '" + file + "' does not exist");
        QVERIFY(QFile(file).open(QFile::WriteOnly));
        QVERIFY(problemWith(file).contains("not a picture"));
        QImage square(64, 64, QImage::Format_RGB32);
        square.fill(Qt::red);
        QVERIFY(square.save(file));
        QVERIFY(
            problemWith(file).contains("is 64 by 64 pixels, and must be 5 square tiles across"));
    }

    void aColourKeyIsClearAndAMissingPictureIsNull() {
        QImage image(2, 1, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        image.setPixel(1, 0, 0xff102030);
        const QString file = m_folder.filePath("keyed.png");
        QVERIFY(image.save(file));
        const QImage keyed = imageOf({.file = file, .colourKey = "#ff00ff"});
        QCOMPARE(keyed.pixel(0, 0), 0U);
        QCOMPARE(keyed.pixel(1, 0), 0xff102030);
        QVERIFY(QFile::remove(file));
        QVERIFY(imageOf({.file = file, .colourKey = "#ff00ff"}).isNull());
    }

private:
    QTemporaryDir m_folder;
};

TEST_SUITE(TilesetTest, QCoreApplication);
#include "tileset_test.moc"
