#include "edits/library_edits.h"
#include "preview/floor_view.h"
#include "preview/gallery.h"
#include "preview/panels.h"
#include "preview/preview_model.h"
#include "preview/replay.h"
#include "support/suite.h"
#include "widgets/room_painter.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QSignalSpy>
#include <QSlider>

using namespace dungeon;
using namespace dungeon::editor;
using namespace support;

class PreviewPanelTest : public QObject {
    Q_OBJECT

private slots:
    void followsSeedCountAndRecipe() {
        Editor editor(sampleLibrary("crypt"));
        QVERIFY(previewed(editor)->floor() == solvedFloor(editor.library(), 0, 1));
        clickOn(editor, "floor.nextSeed");
        editor.find<FloorView>()->setFocus();
        editor.press("]");
        editor.press("]");
        editor.press("[");
        QVERIFY(previewed(editor)->floor() == solvedFloor(editor.library(), 0, 3));

        editor.type(editor.find("roomCount"), "40");
        QCOMPARE(previewed(editor)->floor().rooms.size(), 40U);
        QVERIFY(editor.find<QLabel>("floorFigures")->text().startsWith("40 rooms"));

        chooseRow(editor.find("previewRecipe"), 1);
        QVERIFY(previewed(editor)->floor() == solvedFloor(editor.library(), 1, 3));
    }

    void aLibraryOpensAtItsLastRecipeAndSeed() {
        Editor editor;
        const QString file = editor.folder.filePath("crypt.dungeon.json");
        saveLibrary(sampleLibrary("crypt"), pathOf(file));
        editor.window.files().open(file);
        chooseRow(editor.find("previewRecipe"), 1);
        clickOn(editor, "floor.nextSeed");
        const Floor left = previewed(editor)->floor();
        QCOMPARE(left.seed, 2U);
        editor.window.files().create();
        QCOMPARE(editor.find<PreviewModel>()->seed(), 1U);
        editor.window.files().open(file);
        QVERIFY(previewed(editor)->floor() == left);
    }

    void seedsStopAtBothEnds() {
        Editor editor(squareLibrary());
        editor.type(editor.find("seedBox"), QString::number(maxima::seed));
        clickOn(editor, "floor.nextSeed");
        QCOMPARE(previewed(editor)->floor().seed, maxima::seed);
        editor.type(editor.find("seedBox"), "0");
        clickOn(editor, "floor.previousSeed");
        QCOMPARE(previewed(editor)->floor().seed, Seed{0});
    }

    void onlyTheLatestAnswerIsShown() {
        Editor editor(squareLibrary());
        previewed(editor);
        auto* model = editor.find<PreviewModel>();
        const QSignalSpy answers(model, &PreviewModel::solved);
        for (const int rooms : {maxima::roomsInFloor, 300, 7}) {
            editor.document().editRecipe(
                0, "rooms", [&](Recipe& recipe) { recipe.method = GrowMethod{{rooms, rooms}}; });
            QVERIFY(!model->isCurrent());
        }
        QCOMPARE(previewed(editor)->floor().rooms.size(), 7U);
        QCOMPARE(answers.size(), 1);
    }

    void paintsTheCellsOfTheFloor_data() {
        QTest::addColumn<int>("stride");
        QTest::newRow("a pixel a cell") << 1;
        QTest::newRow("a pixel for four by four") << 4;
    }

    void paintsTheCellsOfTheFloor() {
        QFETCH(const int, stride);
        Editor editor(sampleLibrary("crypt"));
        const auto scene = previewed(editor);
        const Theme& theme = Theme::dark();
        const Size size = scene->floor().size;
        QImage image(size.width / stride, size.height / stride, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(1.0 / stride, 1.0 / stride);
        FloorPainter(scene, {Colouring::Plain}, theme)
            .paintCells(painter, QRectF(0, 0, size.width, size.height));
        const std::vector<std::string> cells = floorCells(editor.library(), scene->floor());
        Box::of({}, {image.width(), image.height()}).forEachCell([&](Cell pixel) {
            const char cell = cells[pixel.y * stride][pixel.x * stride];
            const QRgb colour = image.pixel(pixel.x, pixel.y);
            QCOMPARE(colour == theme.wall.rgb(), cell == wallCell);
            QCOMPARE(colour == theme.floor.rgb(), cell == floorCell);
            QCOMPARE(colour == theme.canvas.rgb(), cell == outsideCell);
        });
    }

    void eachColouringAndOverlayShowsAndIsRemembered() {
        Editor editor(sampleLibrary("crypt"));
        editor.selection().setRecipe(indexOf(editor.library().recipes, "quest"));
        previewed(editor);
        auto* view = editor.find<FloorView>();
        view->zoomBy(1.5);
        for (const QString id :
             {"show.names", "colour.room", "colour.plain", "colour.depth", "show.mainPath",
              "show.locks", "show.walledDoors", "show.graph", "show.markers"}) {
            const QImage before = view->grab().toImage();
            editor.trigger("floor." + id);
            QVERIFY2(view->grab().toImage() != before, qPrintable(id));
        }
        QCOMPARE(editor.settings.value("preview/colouring").toString(), "depth");
        QVERIFY(editor.settings.value("floor.show.mainPath").toBool());
    }

    void hoverNamesARoomAndDoubleClickOpensIt() {
        Editor editor(sampleLibrary("crypt"));
        const auto scene = previewed(editor);
        auto* view = editor.find<FloorView>();
        const QSignalSpy pointed(view, &FloorView::pointedAt);
        hoverAt(view, view->placeOf(5));
        QVERIFY(pointed.last().first().toString().startsWith(qt(scene->templateOf(5).id) + " · "));
        QTest::mouseDClick(view, Qt::LeftButton, {}, view->placeOf(5));
        QCOMPARE(editor.selection().room(), scene->floor().rooms[5].room);

        view->setFocus();
        QTest::keyClick(view, Qt::Key_Escape);
        editor.press("Right");
        editor.press("Return");
        QCOMPARE(editor.selection().room(), scene->floor().rooms[0].room);
    }

    void pinnedRoomsKeepStillWhileTheRestRolls_data() {
        QTest::addColumn<QString>("recipe");
        QTest::newRow("grow") << "crypt";
        QTest::newRow("graph") << "lich";
    }

    void pinnedRoomsKeepStillWhileTheRestRolls() {
        QFETCH(const QString, recipe);
        Editor editor(sampleLibrary("crypt"));
        editor.selection().setRecipe(indexOf(editor.library().recipes, recipe.toStdString()));
        const auto first = previewed(editor);
        auto* view = editor.find<FloorView>();
        const auto& rooms = first->floor().rooms;
        const int picked = static_cast<int>(std::ranges::find_if(rooms,
                                                                 [](const PlacedRoom& room) {
                                                                     return room.depth >= 2 &&
                                                                            room.edge == noIndex;
                                                                 }) -
                                            rooms.begin());
        QPoint place = view->placeOf(picked);
        const QPointF spot = view->toScene(place);
        QTest::mouseClick(view, Qt::LeftButton, {}, place);
        editor.press("Ctrl+P");
        for (int roll = 0; roll < 3; ++roll) {
            editor.press("]");
            const auto scene = previewed(editor);
            QVERIFY2(!scene->failure(), scene->failure() ? scene->failure()->reason.c_str() : "");
            QVERIFY(scene->floor().rooms != rooms);
            QCOMPARE(scene->pinnedRooms().size(), scene->recipe().pins.size());
            for (int room = 0; room < std::ssize(scene->floor().rooms); ++room) {
                QVERIFY(view->rect().contains(view->placeOf(room)));
            }
            place = view->fromScene(spot).toPoint();
            QVERIFY(std::ranges::any_of(scene->pinnedRooms(), [&](int room) {
                return (view->placeOf(room) - place).manhattanLength() <= 2 &&
                       scene->floor().rooms[room].room == rooms[picked].room;
            }));
        }
        const std::size_t pins = editor.selection().currentRecipe()->pins.size();
        QTest::mouseClick(view, Qt::LeftButton, {}, place);
        editor.press("Ctrl+P");
        QCOMPARE(editor.selection().currentRecipe()->pins.size(), pins - 1);
        clickOn(editor, "floor.unpinAll");
        QVERIFY(editor.selection().currentRecipe()->pins.empty());
    }

    void galleryChoosesAndStarsSeeds() {
        Editor editor(squareLibrary());
        clickOn(editor, "floor.gallery");
        auto* gallery = editor.find<Gallery>();
        QTRY_VERIFY(gallery->thumbnail(4) != nullptr && gallery->isComplete());
        QVERIFY(gallery->thumbnail(900) == nullptr);
        clickRow(gallery, gallery->model()->index(3, 0));
        QCOMPARE(previewed(editor)->seed(), Seed{4});
        editor.press("Ctrl+B");
        QCOMPARE(editor.library().recipes[0].favourites, std::vector<Seed>{4});

        const Size size = solvedFloor(editor.library(), 0, 4).size;
        QTRY_VERIFY(gallery->thumbnail(4) != nullptr);
        QCOMPARE(gallery->thumbnail(4)->figures,
                 QString("%1 × %2").arg(size.width).arg(size.height));
        editor.type(editor.find("roomCount"), "1");
        QTRY_VERIFY(gallery->thumbnail(4) != nullptr);
        QCOMPARE(gallery->thumbnail(4)->figures, "5 × 5");

        clickOn(editor, "favouritesOnly");
        QCOMPARE(gallery->model()->rowCount(), 1);
        gallery->setFocus();
        editor.press("Return");
        QVERIFY(editor.find<FloorView>()->isVisible());
    }

    void aCarvedFloorIsPaintedAsItsCells() {
        const auto library = std::make_shared<Library>(sampleLibrary("warren"));
        const Theme& theme = Theme::dark();
        for (int recipe = 0; recipe < std::ssize(library->recipes); ++recipe) {
            const Plan plan(library, recipe);
            Solver solver(plan);
            const auto scene = std::make_shared<const FloorScene>(plan, solver, 1, false);
            const Size size = scene->floor().size;
            QImage image(size.width, size.height, QImage::Format_RGB32);
            QPainter painter(&image);
            FloorPainter(scene, {.colouring = Colouring::Plain}, theme)
                .paintCells(painter, image.rect());
            const std::map<char, QColor> colours{
                {'#', theme.wall}, {'.', theme.floor}, {'+', theme.door}, {' ', theme.canvas}};
            const std::vector<std::string> cells = floorCells(*library, scene->floor());
            scene->bounds().forEachCell([&](Cell at) {
                if (const char kind = cells[at.y][at.x]; colours.contains(kind)) {
                    QCOMPARE(image.pixel(at.x, at.y), colours.at(kind).rgb());
                }
            });
        }
    }

    void replayEndsInTheFloor_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("door to door") << "crypt";
        QTest::newRow("carved") << "warren";
    }

    void replayEndsInTheFloor() {
        QFETCH(const QString, sample);
        const auto library = std::make_shared<Library>(sampleLibrary(sample));
        for (int recipe = 0; recipe < std::ssize(library->recipes); ++recipe) {
            const Replay replay(Plan(library, recipe), 1, false);
            const Floor floor = solvedFloor(*library, recipe, 1);
            const std::vector<int> standing = replay.standing(replay.steps() - 1);
            QCOMPARE(standing.size(), floor.rooms.size());
            for (const int step : standing) {
                QCOMPARE(std::ranges::count(floor.rooms, replay.at(step).box, &PlacedRoom::box), 1);
            }
        }
    }

    void replayStepsPlaysAndFindsRejections() {
        Editor editor(sampleLibrary("crypt"));
        const Replay replay(previewed(editor)->plan(), 1, false);
        editor.press("F7");
        auto* slider = editor.find<QSlider>("replaySlider");
        QTRY_COMPARE(slider->value(), replay.steps() - 1);
        editor.press("Home");
        editor.press("Right");
        QCOMPARE(slider->value(), 1);
        editor.press("Shift+Right");
        const int step = slider->value();
        QVERIFY(replay.at(step).outcome != Try::Outcome::Kept);
        QCOMPARE(editor.find<QLabel>("replaySentence")->text(),
                 qt(describe(editor.library(), replay.trace(), step)));
        clickOn(editor, "replay.play");
        QTRY_VERIFY(slider->value() > step);
    }

    void aFailedSeedIsMarkedAndCannotBePinned() {
        Editor editor(triangleLibrary());
        const auto scene = previewed(editor);
        QCOMPARE(scene->failure()->kind, Failure::Kind::GaveUp);
        QVERIFY(editor.find("failureBanner")->isVisible());
        QCOMPARE(editor.find<QLabel>("failureReason")->text(),
                 "T" + qt(scene->failure()->reason).sliced(1));
        QVERIFY(editor.find<QLabel>("floorFigures")->text().startsWith("Partial floor"));
        auto* view = editor.find<FloorView>();
        QTest::mouseClick(view, Qt::LeftButton, {}, view->placeOf(0));
        editor.press("Ctrl+P");
        QVERIFY(editor.library().recipes[0].pins.empty());
        clickOn(editor, "failureRemedy");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QSlider>("replaySlider")->maximum() > 0, 60'000);
    }

    void aNewLibraryIsToldWhatToDo() {
        Editor editor(newLibrary());
        previewed(editor);
        QVERIFY(editor.find("previewBlank")->isVisible() &&
                !editor.find("failureBanner")->isVisible());
        editor.document().editRoom(0, "draw", [](Room& room) { room = squareLibrary().rooms[0]; });
        QTRY_VERIFY(editor.find<FloorView>()->isVisible());
        editor.press("Ctrl+T");
        previewed(editor);
        QVERIFY(editor.find("previewBlank")->isVisible());
        editor.press("Ctrl+Z");
        QTRY_VERIFY(editor.find<FloorView>()->isVisible());
    }

    void undoWorksStraightAfterTyping() {
        Editor editor(squareLibrary());
        editor.type(editor.find("roomCount"), "40");
        editor.press("Ctrl+Z");
        QVERIFY(editor.library() == squareLibrary());
    }

    void aFaultyRoomTakesTheFloorAway() {
        Editor editor(squareLibrary());
        previewed(editor);
        editor.document().editRoom(0, "break",
                                   [](Room& room) { room.doors[0].facing = Facing::South; });
        QVERIFY(previewed(editor)->floor().rooms.empty());
        clickOn(editor, "failureRemedy");
        QCOMPARE(QApplication::focusWidget()->objectName(), "findingsList");
        editor.document().edit("none", [](Library& library) { library.recipes.clear(); });
        QVERIFY(previewed(editor) == nullptr);
        QVERIFY(!editor.find<FloorView>()->isVisible());
    }

    void aCarvedReplayEndsWithItsCorridors() {
        Editor editor(sampleLibrary("warren"));
        const Floor floor = previewed(editor)->floor();
        editor.press("F7");
        auto* slider = editor.find<QSlider>("replaySlider");
        QTRY_VERIFY(slider->maximum() > 0);
        auto* view = editor.find<PanZoomView>("replayView");
        const auto corridorsShown = [&] {
            const QImage picture = view->grab().toImage();
            return std::ranges::count_if(floor.corridors, [&](const Box& box) {
                return picture.pixelColor(view->fromScene(centreOf(box.topLeft())).toPoint()) ==
                       Theme::of(view).door;
            });
        };
        QVERIFY(corridorsShown() > std::ssize(floor.corridors) / 2);
        slider->setValue(slider->maximum() - 1);
        QCOMPARE(corridorsShown(), 0);
    }

    void aRefusedCarvedRecipeHasAnEmptyReplay() {
        Editor editor(
            {.recipes = {{"small", CarvedMethod{.size = Size{8, 8}, .roomSize = Count{4, 9}}}}});
        QVERIFY(previewed(editor)->plan().obstacle());
        editor.press("F7");
        QTRY_VERIFY(editor.find<QLabel>("replaySentence")->text().startsWith("Nothing was tried"));
    }

    void whatNoFloorShowsIsNotSolvedAgain() {
        Library library = squareLibrary();
        library.recipes.push_back({"other", GrowMethod{}});
        Editor editor(library);
        const auto scene = previewed(editor);
        editor.trigger("floor.favourite");
        editor.document().editRecipe(1, "Gap", [](Recipe& recipe) { recipe.gap = 1; });
        QCOMPARE(previewed(editor), scene);
        editor.document().editRecipe(0, "Gap", [](Recipe& recipe) { recipe.gap = 1; });
        QCOMPARE(previewed(editor)->recipe().gap, 1);
    }

    void rollingRoomsNeedsNoneDrawn() {
        Editor editor(newLibrary());
        QCOMPARE(editor.findings().at(0).code, codes::roomEmpty);
        editor.trigger("recipe.delete");
        editor.trigger("recipe.addCarved");
        QVERIFY(editor.findings().empty());
        QVERIFY(!previewed(editor)->failure());
    }
};

TEST_SUITE(PreviewPanelTest, QApplication);
#include "preview_panel_test.moc"
