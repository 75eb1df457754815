#include "api/palette.h"
#include "api/registry.h"
#include "art/art_painter.h"
#include "art/floor_art.h"
#include "io/fixtures.h"
#include "support/suite.h"

#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonValue>
#include <QPainter>
#include <QSvgRenderer>

#include <ranges>
#include <sstream>

using namespace dungeon;
using namespace dungeon::plugins;
using namespace fixtures;

namespace {

/// The bytes that are written, or else the error.
QByteArray exported(const QString& format, const QVariantMap& options = {},
                    const Library& library = pairLibrary(), const Floor& floor = pairFloor()) {
    std::ostringstream out;
    const ExportResult result = Registry().named(format)->write(out, library, floor, options);
    return result.ok() ? QByteArray::fromStdString(out.str()) : result.error.toUtf8();
}

QImage pictureOf(const QString& format, const QVariantMap& options,
                 const Library& library = pairLibrary(), const Floor& floor = pairFloor()) {
    const QByteArray bytes = exported(format, options, library, floor);
    if (format == "png") {
        return QImage::fromData(bytes);
    }
    QSvgRenderer svg(bytes);
    QImage image(svg.viewBox().size(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

} // namespace

class ExportersTest : public QObject {
    Q_OBJECT

private slots:
    void textIsTheCells() {
        QCOMPARE(exported("text"), "##########\n#.....++.#\n#..~..####\n#######   \n");
    }

    void csvIsAGridOfNumbersOrNames() {
        QCOMPARE(exported("csv"), "1,1,1,1,1,1,1,1,1,1\n1,2,2,2,2,2,3,3,2,1\n"
                                  "1,2,2,126,2,2,1,1,1,1\n1,1,1,1,1,1,1,0,0,0\n");
        VERIFY_HAS(
            exported("csv", {{"values", "names"}}).toStdString(),
            "floor,water,floor,floor,wall,wall,wall,wall\nwall,wall,wall,wall,wall,wall,wall,,,\n");
    }

    void jsonCanLeaveOutTheCells() {
        QVERIFY(QJsonDocument::fromJson(exported("json"))["cells"].isArray());
        const QJsonDocument bare = QJsonDocument::fromJson(exported("json", {{"cells", false}}));
        QVERIFY(bare["rooms"].isArray() && bare["cells"].isUndefined());
    }

    void picturesShowEachCellInItsColour() {
        const QVariantMap bare{{"cell_size", 10},
                               {"caption", false},
                               {"markers", false},
                               {"theme", "dark"},
                               {"transparent", true}};
        const FloorPalette& palette = FloorPalette::dark();
        const std::vector<std::string> cells = floorCells(pairLibrary(), pairFloor());
        for (const char* format : {"png", "svg"}) {
            const QImage image = pictureOf(format, bare);
            QCOMPARE(image.size(), QSize(100, 40));
            Box::of({}, pairFloor().size).forEachCell([&](Cell at) {
                QCOMPARE(image.pixel(at.x * 10 + 5, at.y * 10 + 5),
                         palette.forCell(pairLibrary(), cells[at.y][at.x]));
            });
            QCOMPARE(image.pixel(70, 15), palette.door);
        }
    }

    void picturesShowCorridorsAndRolledRooms() {
        const auto library = std::make_shared<Library>(
            loadLibrary(PROJECT_SOURCE_DIR "/resources/samples/warren.dungeon.json"));
        for (Recipe& recipe : library->recipes) {
            recipe.course()->locks.reset(); // Their signs would hide cells.
        }
        const QVariantMap bare{{"cell_size", 10},
                               {"caption", false},
                               {"markers", false},
                               {"labels", false},
                               {"transparent", true}};
        for (const char* recipe : {"scatter", "drawn"}) {
            Solver solver(Plan(library, indexOf(library->recipes, recipe)));
            QVERIFY(solver.solve(1));
            const std::vector<std::string> cells = floorCells(*library, solver.floor());
            for (const char* format : {"png", "svg"}) {
                const QImage image = pictureOf(format, bare, *library, solver.floor());
                Box::of({}, solver.floor().size).forEachCell([&](Cell at) {
                    QCOMPARE(image.pixel(at.x * 10 + 5, at.y * 10 + 5),
                             FloorPalette::light().forCell(*library, cells[at.y][at.x]));
                });
            }
        }
    }

    void eachKindOfMarkerShowsInAColourOfItsOwn() {
        const FloorPalette& palette = FloorPalette::light();
        std::set<std::string> kinds;
        std::set<FloorPalette::Colour> colours;
        for (int kind = 0; kind < 20; ++kind) {
            kinds.insert("kind " + std::to_string(kind));
        }
        colours.insert_range(palette.forNames(kinds) | std::views::values);
        QCOMPARE(colours.size(), kinds.size());

        // Two names that the palette gives one colour, and both on the start's cell.
        const std::string twin =
            *std::ranges::find(kinds, palette.forName("chest"),
                               [&](const std::string& kind) { return palette.forName(kind); });
        Library library = pairLibrary();
        Floor floor = pairFloor();
        library.rooms[0].markers.push_back({.kind = twin});
        floor.markers = {{0, 0, floor.start}, {0, 1, floor.start}};
        const QImage image =
            pictureOf("png", {{"caption", false}, {"cell_size", 32}}, library, floor);
        colours.clear();
        Box::of({}, {96, 96}).forEachCell([&](Cell at) {
            colours.insert(image.pixel(at.x, at.y));
        });
        QVERIFY(colours.contains(palette.accent));
        for (const auto& [kind, colour] : palette.forNames({"chest", twin})) {
            QVERIFY2(colours.erase(colour) == 1, kind.c_str());
        }
    }

    void noLabelTouchesAMarker() {
        Library library = pairLibrary();
        Floor floor = pairFloor();
        floor.markers = {{0, 0, {4, 1}}, {0, 0, {4, 2}}};
        floor.start = {8, 1};
        const auto markersWith = [&](bool labels) {
            return pictureOf("png", {{"caption", false}, {"labels", labels}}, library, floor)
                .copy(64, 16, 16, 32);
        };
        for (library.rooms[0].id = "i"; library.rooms[0].id.size() < 24;
             library.rooms[0].id += 'i') {
            QCOMPARE(markersWith(true), markersWith(false));
        }
    }

    void eachPictureOptionChangesThePicture() {
        const QVariantMap changes{{"cell_size", 20},     {"theme", "dark"},  {"colour", "tag"},
                                  {"labels", false},     {"markers", false}, {"caption", false},
                                  {"transparent", true}, {"art", false}};
        QCOMPARE(changes.size(), std::ssize(Registry().named("png")->options));
        Library library = pairLibrary();
        library.tileset = "stone";
        const auto pictureWith = [&](const QVariantMap& options) {
            return QImage::fromData(exported("png", options, library, pairFloor()));
        };
        const QImage usual = pictureWith({});
        QCOMPARE(pictureWith({}), usual);
        for (const QString& key : changes.keys()) {
            const QImage changed = pictureWith({{key, changes[key]}});
            QVERIFY2(!changed.isNull() && changed != usual, qPrintable(key));
        }
    }

    void refusesWhatIsTooLargeToDraw() {
        Floor floor = pairFloor();
        floor.size = {40'000, 40'000};
        VERIFY_HAS(exported("png", {}, pairLibrary(), floor).toStdString(), "pixels, and the most");
        for (const char* format : {"json", "csv", "text"}) {
            VERIFY_HAS(exported(format, {}, pairLibrary(), floor).toStdString(), "can be drawn");
        }
        for (const char* format : {"tiled", "ldtk", "godot"}) {
            VERIFY_HAS(exported(format, {}, pairLibrary(), floor).toStdString(),
                       "Ask for fewer rooms");
        }
        Library stone = pairLibrary();
        stone.tileset = "stone";
        floor.size = {2000, 2000};
        for (const char* format : {"png", "svg"}) {
            VERIFY_HAS(exported(format, {{"cell_size", 16}}, stone, floor).toStdString(),
                       "Lower cell_size to 7");
        }
        floor.rooms.resize(150'000, floor.rooms[0]);
        VERIFY_HAS(exported("godot", {}, pairLibrary(), floor).toStdString(),
                   "and objects, and this format takes at most 400,000");
        floor.markers.clear();
        floor.rooms.assign(30, {.size = {1000, 1000}});
        VERIFY_HAS(exported("png", {}, stone, floor).toStdString(), "has 30,000,000 tiles");
        floor.rooms.resize(100'001);
        VERIFY_HAS(exported("svg", {}, pairLibrary(), floor).toStdString(), "at most 100000 rooms");
    }

    /// A PNG is painted in bands, and its art is cut to each.
    void aLargePictureHasNoSeams() {
        Library library = loadLibrary(PROJECT_SOURCE_DIR "/resources/samples/crypt.dungeon.json");
        library.tileset = "stone";
        Solver solver(Plan(std::make_shared<const Library>(library), 0));
        QVERIFY(solver.solve(1));
        const Floor& floor = solver.floor();
        const QImage art = artImage(composeArt(library, floor), floor.size);
        const QVariantMap bare{{"cell_size", 32},
                               {"caption", false},
                               {"markers", false},
                               {"labels", false},
                               {"transparent", true}};
        for (const char* format : {"png", "svg"}) {
            const QImage image = pictureOf(format, bare, library, floor);
            QVERIFY(image.width() * image.height() > 2 << 20);
            QCOMPARE(image.convertToFormat(art.format()), art.scaled(art.size() * 2));
        }
    }
};

TEST_SUITE(ExportersTest, QGuiApplication);
#include "exporters_test.moc"
