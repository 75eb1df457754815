#include "art/art_painter.h"
#include "art/halls.h"
#include "support/suite.h"

#include <QPainter>

using namespace halls;

namespace {

/// Stacked, flipped, oversized, offset, fine-gridded and half-clear tiles, and tile objects.
SourceRoom busySource(const Room& room) {
    SourceRoom source = paintedSource(room, sourceOrigin);
    source.tilesets.push_back(noiseTileset("tall", {8, 20}, {2, -1}));
    source.tilesets.push_back(noiseTileset("fine", {4, 4}));
    for (std::uint8_t flips = 0; flips < 8; ++flips) {
        source.layers[1].tiles.push_back({sourceOrigin + Cell{flips, 5}, {0, 18, flips}});
    }
    source.layers.push_back(
        {.name = "Tall",
         .tint = "#c0ff8040",
         .tiles = {{sourceOrigin + Cell{1, 3}, {1, 0}},
                   {sourceOrigin + Cell{4, 3}, {1, 1, Tile::Diagonal | Tile::Vertical}}}});
    source.layers.push_back({.name = "Fine",
                             .grid = {4, 4},
                             .offset = {1, -2},
                             .tiles = {{sourceOrigin * 2 + Cell{0, 1}, {2, 3}, 0.5},
                                       {sourceOrigin * 2 + Cell{16, 11}, {2, 4}},
                                       {sourceOrigin * 2 + Cell{16, 11}, {2, 5}, 0.5}}});
    addObjects(source, {{.id = "1",
                         .shape = Shape::Tile,
                         .position = inHall(40, 5),
                         .size = {16, 8},
                         .tile = {0, 19, Tile::Vertical}},
                        {.id = "2",
                         .shape = Shape::Tile,
                         .position = inHall(66, 9),
                         .size = {8, 8},
                         .rotation = 90,
                         .tile = {0, 20}}});
    return source;
}

} // namespace

/// Tiles, objects and directions turn and mirror with their room.
class TurnedArtTest : public QObject {
    Q_OBJECT

private slots:
    void directionsTurnUnderEachNameThatTheImportTakes() {
        SourceRoom source = hallSource();
        addObjects(source, {{.id = "1",
                             .properties = {{"exit_direction", "north"},
                                            {"doorSide", "L"},
                                            {"heading", QPointF(0, -1)},
                                            {"inside", "north"},
                                            {"door_size", QPointF(2, 1)}}}});
        const FloorArt art =
            composeFloor(libraryOf({linked(hall(), source)}), floorOfOne(hall(), {90}));
        QVariantList values;
        for (const ArtProperty& property : layerNamed(art.layers, "Things").objects[0].properties) {
            values << property.value;
        }
        QCOMPARE(values, (QVariantList{"east", "U", QPointF(1, 0), "north", QPointF(2, 1)}));
    }

    void aPlacedRoomIsItsSourceMirroredAndTurned() {
        Room room = hall();
        room.doors.clear();
        const SourceRoom source = busySource(room);
        QImage drawn(72, 48, QImage::Format_ARGB32_Premultiplied);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        painter.translate(-inHall(0, 0));
        ArtPainter(source).paint(painter, QRect(-9999, -9999, 19999, 19999));
        painter.end();

        const Library library = libraryOf({linked(room, source)});
        for (const bool mirror : {false, true}) {
            for (const int turn : {0, 90, 180, 270}) {
                const Floor floor = floorOfOne(room, {turn, mirror});
                const FloorArt art = composeFloor(library, floor);
                QCOMPARE(artImage(art, floor.size),
                         drawn.transformed(QTransform::fromScale(mirror ? -1 : 1, 1))
                             .transformed(QTransform().rotate(turn)));
                for (const Layer& layer : art.layers) {
                    int last = -1;
                    for (const auto& [cell, tile, opacity] : layer.tiles) {
                        QVERIFY(Box::of({}, floor.size).contains(cell) && opacity == 1);
                        const int place = cell.y * floor.size.width + cell.x;
                        QVERIFY(std::exchange(last, place) < place);
                    }
                }
            }
        }
    }

    void aRoomByItselfTurnsWithItsDoorsOpen() {
        const Library library = libraryOf({linked(hall(), busySource(hall()))});
        const QImage upright = artImage(composeRoom(library, library.rooms[0]), {9, 6});
        QCOMPARE(upright.copy(68, 17, 4, 7), upright.copy(36, 1, 4, 7));
        QCOMPARE(
            artImage(composeRoom(library, library.rooms[0], Orientation{90, true}), {6, 9}),
            upright.transformed(QTransform::fromScale(-1, 1)).transformed(QTransform().rotate(90)));
    }

    void paintingAPartGivesThePixelsOfTheWhole() {
        const Library library = libraryOf({linked(hall(), busySource(hall()))});
        const FloorArt art = composeFloor(library, floorOfOne(hall(), {90, true}));
        const QImage whole = artImage(art, art.size);
        ArtPainter parts(art);
        Box::of({}, {8, 12}).forEachCell([&](Cell at) {
            const QRect exposed(at.x * 6, at.y * 6, 6, 6);
            QImage part(exposed.size(), whole.format());
            part.fill(Qt::transparent);
            QPainter painter(&part);
            painter.translate(-exposed.topLeft());
            parts.paint(painter, exposed);
            QCOMPARE(part, whole.copy(exposed));
        });
    }

    void directionsTurnInTheProjectsOwnWords() {
        const auto turned = [](const QVariantList& directions) {
            std::vector<ArtObject> objects;
            for (const QVariant& direction : directions) {
                objects.push_back({.properties = {{"direction", direction}}});
            }
            SourceRoom source = hallSource();
            addObjects(source, objects);
            const FloorArt art =
                composeFloor(libraryOf({linked(hall(), source)}), floorOfOne(hall(), {90}));
            QVariantList values;
            for (const ArtObject& object : art.layers.back().objects) {
                values << propertyOf(object.properties, "direction");
            }
            return values;
        };
        QCOMPARE(turned({"Top", "Right", "left"}), (QVariantList{"Right", "Bottom", "top"}));
        QCOMPARE(turned({"up", "right", QPointF(2, 0)}),
                 (QVariantList{"right", "down", QPointF(0, 2)}));
    }

    void shapesKeepTheirOutlines() {
        SourceRoom source = hallSource();
        std::vector<ArtObject> shapes;
        for (const double rotation : {0.0, 30.0}) {
            shapes.push_back({.shape = Shape::Rectangle,
                              .position = inHall(10, 12),
                              .size = {20, 6},
                              .rotation = rotation});
            shapes.push_back({.shape = Shape::Polygon,
                              .position = inHall(30, 9),
                              .rotation = rotation,
                              .points = {{0, 0}, {9, 1}, {4, 13}}});
        }
        addObjects(source, shapes);
        const Library library = libraryOf({linked(hall(), source)});
        for (const bool mirror : {false, true}) {
            for (const int turn : {0, 90, 180, 270}) {
                const QTransform expected =
                    QTransform::fromTranslate(-inHall(0, 0).x(), -inHall(0, 0).y()) *
                    QImage::trueMatrix(QTransform().rotate(turn).scale(mirror ? -1 : 1, 1), 72, 48);
                const FloorArt art = composeFloor(library, floorOfOne(hall(), {turn, mirror}));
                const std::vector<ArtObject>& placed = layerNamed(art.layers, "Things").objects;
                for (std::size_t index = 0; index < shapes.size(); ++index) {
                    QVERIFY(shapes[index].rotation != 0 || placed[index].rotation == 0);
                    for (const QPointF corner : shapes[index].outline()) {
                        QVERIFY(std::ranges::any_of(placed[index].outline(), [&](QPointF found) {
                            return (found - expected.map(corner)).manhattanLength() < 1e-6;
                        }));
                    }
                }
            }
        }
    }
};

TEST_SUITE(TurnedArtTest, QCoreApplication);
#include "turned_art_test.moc"
