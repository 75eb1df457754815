#include "api/registry.h"
#include "art/art_painter.h"
#include "art/fixtures.h"
#include "editor/drawing_editor.h"
#include "preview/floor_painter.h"
#include "rooms/canvas/room_canvas.h"
#include "rooms/library/tileset_picker.h"
#include "support/suite.h"
#include "widgets/room_painter.h"

#include <dungeon/io.h>

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QSvgRenderer>

using namespace dungeon;
using namespace dungeon::editor;
using namespace dungeon::plugins;

namespace {

Library cryptWith(const std::string& tileset) {
    Library library = loadLibrary(PROJECT_SOURCE_DIR "/resources/samples/crypt.dungeon.json");
    library.tileset = tileset;
    return library;
}

std::shared_ptr<const FloorScene> solved(const Library& library) {
    const Plan plan(std::make_shared<const Library>(library), 0);
    Solver solver(plan);
    return std::make_shared<const FloorScene>(plan, solver, 3, false);
}

QImage artOf(const FloorScene& scene) {
    return artImage(composeFloor(scene.library(), scene.floor()), scene.floor().size);
}

/// The mean difference of a channel, over the pixels that the art covers.
double distanceFromArt(const QImage& shown, const QImage& art) {
    const QImage expected =
        art.scaled(shown.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    double sum = 0;
    int count = 0;
    Box::of({}, {shown.width(), shown.height()}).forEachCell([&](Cell at) {
        if (const QRgb wanted = expected.pixel(at.x, at.y); qAlpha(wanted) == 255) {
            sum += std::abs(qGreen(wanted) - qGreen(shown.pixel(at.x, at.y)));
            ++count;
        }
    });
    return sum / count;
}

QImage previewOf(const std::shared_ptr<const FloorScene>& scene, int cell, FloorStyle style = {}) {
    const Size size = scene->floor().size;
    QImage image(size.width * cell, size.height * cell, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(cell, cell);
    FloorPainter(scene, style, Theme::dark()).paintCells(painter, rectOf(Box::of({}, size)));
    return image;
}

/// The bytes of the bare floor, or else the error.
QByteArray pictureFile(const QString& format, const FloorScene& scene, bool art = true) {
    std::ostringstream out;
    const ExportResult result = Registry().named(format)->write(
        out, scene.library(), scene.floor(),
        {{"caption", false}, {"markers", false}, {"labels", false}, {"art", art}});
    return result.ok() ? QByteArray::fromStdString(out.str()) : result.error.toUtf8();
}

QRgb colourOnCanvas(const support::DrawingEditor& editor, Cell cell) {
    return editor.canvas()->grab().toImage().pixel(editor.pixelOf(cell));
}

} // namespace

class EditorArtTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewShowsTheArtAtEachZoom() {
        const auto scene = solved(cryptWith("stone"));
        const QImage art = artOf(*scene);
        QCOMPARE(distanceFromArt(previewOf(scene, 16), art), 0);
        for (const int cell : {2, 4, 8}) {
            QVERIFY(distanceFromArt(previewOf(scene, cell), art) < 2);
        }
        QVERIFY(distanceFromArt(previewOf(scene, 8, {Colouring::Plain}), art) > 10);
        QCOMPARE(previewOf(solved(cryptWith("")), 4), previewOf(scene, 4, {Colouring::Tag}));
    }

    void picturesShowTheArt() {
        const auto scene = solved(cryptWith("sand"));
        const QImage art = artOf(*scene);
        QImage image = QImage::fromData(pictureFile("png", *scene));
        QCOMPARE(image.size(), art.size());
        QCOMPARE(distanceFromArt(image, art), 0);

        image.fill(Qt::black);
        QPainter painter(&image);
        QSvgRenderer(pictureFile("svg", *scene)).render(&painter);
        QCOMPARE(distanceFromArt(image, art), 0);
        QCOMPARE(pictureFile("png", *scene, false), pictureFile("png", *solved(cryptWith(""))));
    }

    void aTilesetThatCannotBeHadIsReported() {
        const auto scene = solved(cryptWith("marble"));
        QVERIFY(pictureFile("png", *scene).contains("the tileset 'marble' is not known"));
        QVERIFY(FloorPainter(scene, {}, Theme::dark()).legend().at(0).name.contains("'marble'"));
        const support::Editor editor(scene->library());
        QVERIFY(editor.find<QLabel>("tilesetProblem")->text().contains("'marble'"));
    }

    void theCanvasShowsAnImportedRoomsArtUntilItIsTurnedOff() {
        Library library = support::hallLibrary();
        Room& room = library.rooms[0];
        art_fixtures::link(room, art_fixtures::paintedSource(room, {4, -9}, 1), {4, -9});
        const QRgb floor = imageOf(room.source->art->source->tilesets, {0, 0}).pixel(0, 0);
        support::DrawingEditor editor(library);
        QCOMPARE(colourOnCanvas(editor, {2, 2}), floor);
        editor.trigger("view.art");
        QCOMPARE(colourOnCanvas(editor, {2, 2}), Theme::of(editor.canvas()).floor.rgb());
    }

    void aThumbnailShowsArtHoweverLargeItsRoom() {
        const Room room{.cells = std::vector(60, std::string(60, floorCell))};
        const auto pictureWith = [&](const char* tileset) {
            return roomPicture({.tileset = tileset}, room, {48, 48}, 1, Theme::dark()).toImage();
        };
        QVERIFY(pictureWith("sand") != pictureWith(""));
    }

    void aCopyOfTheSheetIsFollowedAsItIsPainted() {
        support::DrawingEditor editor;
        auto* choices = editor.find<QComboBox>("libraryTileset");
        QTest::keyClick(choices, Qt::Key_Down);
        QCOMPARE(editor.library().tileset, "stone");

        const QString file = editor.folder.filePath("tiles.png");
        editor.find<TilesetPicker>()->useCopyAt(file);
        QCOMPARE(choices->currentText(), "tiles.png");
        QImage sheet(file);
        QCOMPARE(sheet.size(), QSize(80, 48));
        sheet.fill(Qt::red);
        QVERIFY(sheet.save(file));
        QTRY_COMPARE(colourOnCanvas(editor, {2, 2}), qRgb(255, 0, 0));
        editor.trigger("edit.undo");
        QCOMPARE(choices->currentText(), "stone");
    }
};

TEST_SUITE(EditorArtTest, QApplication);
#include "editor_art_test.moc"
