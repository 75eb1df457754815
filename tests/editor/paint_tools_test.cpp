#include "editor/drawing_editor.h"
#include "edits/library_edits.h"
#include "rooms/canvas/room_canvas.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QApplication>

using namespace dungeon;
using namespace dungeon::editor;
using support::DrawingEditor;

class PaintToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewLibraryIsReadyForARectangleAndWallsItIn() {
        DrawingEditor editor(newLibrary());
        editor.stroke({{-2, -1}, {3, 3}, {0, 0}});
        QCOMPARE(editor.cells(), "#####/#...#/#...#/#####");
        QCOMPARE(editor.undoSteps(), 1);
    }

    void shiftDrawsOnlyTheOutline() {
        DrawingEditor editor(newLibrary());
        editor.stroke({{0, 0}, {2, 2}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.cells(), "#####/#...#/#.#.#/#...#/#####");
    }

    void theBrushLeavesNoGapsAndTheRoomGrowsUnderIt() {
        Library library = support::hallLibrary();
        library.rooms[0].doors = {{.id = "0", .at = {4, 1}, .facing = Facing::East}};
        DrawingEditor editor(library);
        editor.press("B");
        editor.stroke({{1, 1}, {-2, 1}});
        QCOMPARE(editor.cells(), "########/#......#/####...#/   #####");
        QCOMPARE(editor.room().doors[0].at, (Cell{7, 1}));

        // The room has not moved on the canvas, and does not when that is undone.
        editor.press("K");
        editor.stroke({{2, 2}});
        QCOMPARE(editor.cells(), "########/#......#/####.#.#/   #####");
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        editor.stroke({{2, 2}});
        QCOMPARE(editor.cells(), "#####/#...#/#.#.#/#####");
    }

    void aCommentStaysOnItsRow() {
        DrawingEditor editor(parseLibrary("{\"format\": \"dungeon-library\", \"rooms\": [{\"id\": "
                                          "\"a\", \"cells\": [\"#####\", \"#.#.#\", // Here.\n"
                                          "\"#...#\", \"#...#\", \"#####\"]}]}",
                                          "typed"));
        const auto rowAfter = [&](const char* key) {
            editor.press(key);
            const std::string text = libraryText(editor.session.document.library());
            return text.substr(text.find("// Here.") - 9, 7);
        };
        editor.press("B");
        editor.stroke({{1, 0}, {1, -2}});
        for (const char* key : {"S", "Y", "Ctrl+A", "Down", "Y"}) {
            QCOMPARE(rowAfter(key), "\"#.#.#\"");
        }
    }

    void aWideBrushAndShiftClick() {
        DrawingEditor editor(newLibrary());
        editor.press("B");
        editor.type(editor.find("brushSize"), "2");
        editor.stroke({{0, 0}});
        editor.stroke({{3, 0}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.cells(), "#######/#.....#/#.....#/#######");
    }

    void wallsFollowErasedFloor() {
        DrawingEditor editor;
        editor.press("E");
        editor.stroke({{3, 1}, {3, 2}});
        QCOMPARE(editor.cells(), "####/#..#/#..#/####");
        editor.stroke({{0, 1}});
        QCOMPARE(editor.undoSteps(), 1);
        QVERIFY(editor.toast().contains("follows the floor"));
        editor.press("R");
        editor.stroke({{1, 1}, {2, 2}}, Qt::RightButton);
        QCOMPARE(editor.cells(), "");
    }

    void wallsByHand() {
        DrawingEditor editor;
        editor.press("W");
        editor.press("E");
        editor.stroke({{0, 1}});
        editor.press("B");
        editor.stroke({{5, 1}});
        QCOMPARE(editor.cells(), "#####/ ...#./#...#/#####");
    }

    void aLineCanBeWalkedAndShiftLevelsIt() {
        DrawingEditor editor(newLibrary());
        editor.press("W");
        editor.press("L");
        editor.stroke({{0, 0}, {3, 1}});
        editor.stroke({{0, 3}, {3, 4}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.cells(), "../ ...//....");
    }

    void fillStaysInsideAndPickingTakesAKind() {
        Library library = support::hallLibrary();
        library.legend['~'] = {"water"};
        library.rooms[0].cells = {"######", "#..#~#", "######"};
        DrawingEditor editor(library);
        editor.press("F");
        editor.stroke({{4, 1}}, Qt::LeftButton, Qt::ControlModifier);
        editor.stroke({{1, 1}});
        QCOMPARE(editor.cells(), "######/#~~#~#/######");
        editor.stroke({{-2, 1}});
        QVERIFY(editor.toast().contains("closed area"));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aPolygonIsFinishedByEnterAndCancelledByEscape() {
        DrawingEditor editor(newLibrary());
        editor.press("P");
        editor.stroke({{5, 5}});
        editor.press("Esc");
        for (const Cell corner : {Cell{0, 0}, {2, 0}, {2, 2}, {4, 2}, {4, 4}, {9, 5}}) {
            editor.stroke({corner});
        }
        editor.press("Backspace");
        editor.stroke({{0, 4}});
        editor.press("Return");
        QCOMPARE(editor.cells(), "#####/#...#/#...###/#.....#/#.....#/#.....#/#######");
        QCOMPARE(editor.undoSteps(), 1);
    }

    void escapeTakesBackADragAndKeepsAFilesPadding() {
        Library library = support::hallLibrary();
        library.rooms[0].cells = {"", " ###  ", " #.#", " ###"};
        DrawingEditor editor(library);
        editor.press("R");
        QTest::mousePress(editor.canvas(), Qt::LeftButton, {}, editor.pixelOf({-3, -1}));
        QVERIFY(editor.library() != library);
        editor.press("Esc");
        QTest::mouseRelease(editor.canvas(), Qt::LeftButton);
        QVERIFY(editor.library() == library);
        QVERIFY(!editor.document().isModified());
    }

    void theKeyboardAloneDraws() {
        DrawingEditor editor(newLibrary());
        editor.press("Right");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down}) {
            QKeyEvent arrow(QEvent::KeyPress, key, Qt::ShiftModifier);
            QApplication::sendEvent(editor.canvas(), &arrow);
        }
        QTest::keyRelease(editor.canvas(), Qt::Key_Shift);
        QCOMPARE(editor.cells(), "#####/#...#/#...#/#####");
        editor.press("D");
        editor.press("Right");
        editor.press("Return");
        QCOMPARE(editor.room().doors.size(), 1U);
        QCOMPARE(editor.room().doors[0].facing, Facing::East);
    }

    void aRoomCannotOutgrowTheFile() {
        DrawingEditor editor;
        editor.canvas()->zoomBy(0.001);
        editor.press("L");
        editor.stroke({{-600, 0}, {600, 0}});
        QVERIFY(editor.toast().contains("1024"));
        QVERIFY(footprintBox(editor.room()).size().width <= 1024);
    }

    void theWheelZoomsAtThePointerAndSpaceOrTheMiddleButtonPans() {
        DrawingEditor editor;
        const QPoint at = editor.pixelOf({1, 1});
        const double zoom = editor.canvas()->zoom();
        QWheelEvent wheel(at, at, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(editor.canvas(), &wheel);
        QVERIFY(editor.canvas()->zoom() > zoom);
        QCOMPARE(editor.pixelOf({1, 1}), at);

        support::drag(editor.canvas(), {{50, 50}, {80, 60}}, Qt::MiddleButton);
        QTest::keyPress(editor.canvas(), Qt::Key_Space);
        support::drag(editor.canvas(), {{50, 50}, {55, 55}});
        QTest::keyRelease(editor.canvas(), Qt::Key_Space);
        QCOMPARE(editor.pixelOf({1, 1}), at + QPoint(35, 15));
        QCOMPARE(editor.undoSteps(), 0);
        editor.press("Ctrl+/");
        QVERIFY(editor.canvas()->isFitted());
    }

    void aClickFarFromTheRoomCostsNothing() {
        for (const bool isEmpty : {false, true}) {
            DrawingEditor editor(isEmpty ? newLibrary() : support::hallLibrary());
            const QString before = editor.cells();
            editor.press("B");
            const Cell far{1'000'000, 1'000'000};
            editor.canvas()->panBy(editor.canvas()->rect().center() - editor.pixelOf(far));
            editor.stroke({far});
            QCOMPARE(editor.cells(), isEmpty ? "###/#.#/###" : before);
        }
    }
};

TEST_SUITE(PaintToolsTest, QApplication);
#include "paint_tools_test.moc"
