#include "editor/drawing_editor.h"
#include "rooms/canvas/room_canvas.h"
#include "support/suite.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>

using namespace dungeon;
using namespace dungeon::editor;
using support::DrawingEditor;

class ItemToolsTest : public QObject {
    Q_OBJECT

    static Library furnishedHall() {
        Library library = support::hallLibrary();
        library.rooms[0].doors = {{.id = "west", .at = {0, 1}, .facing = Facing::West}};
        library.rooms[0].markers = {{.kind = "chest", .at = {3, 2}, .facing = Facing::North}};
        return library;
    }

private slots:
    void doorsSnapToTheEdgeAndFaceOut() {
        DrawingEditor editor;
        editor.press("D");
        for (const Cell near : {Cell{2, -1}, {4, 1}, {2, 3}, {-2, 2}}) {
            editor.stroke({near});
        }
        const std::vector<Door> wanted{{"0", {2, 0}, Facing::North},
                                       {"1", {4, 1}, Facing::East},
                                       {"2", {2, 3}, Facing::South},
                                       {"3", {0, 2}, Facing::West}};
        QVERIFY(editor.room().doors == wanted);
    }

    void idsOutliveTheirNeighbours() {
        DrawingEditor editor;
        editor.press("D");
        editor.stroke({{2, 0}});
        editor.stroke({{4, 1}});
        editor.stroke({{2, 0}}, Qt::RightButton);
        editor.stroke({{0, 1}});
        QCOMPARE(editor.room().doors[0].id, "1");
        QCOMPARE(editor.room().doors[1].id, "2");
    }

    void aCornerIsRefusedWithItsReason() {
        DrawingEditor editor;
        editor.press("D");
        editor.stroke({{0, 0}});
        QVERIFY(editor.room().doors.empty());
        QVERIFY(editor.toast().startsWith("A door cannot go there: "));
    }

    void draggingGivesWidthOrAStripAndThickWallsGiveDepth() {
        Library library = support::hallLibrary();
        library.rooms[0].cells.emplace_back("#####");
        DrawingEditor editor(library);
        editor.press("D");
        editor.type(editor.find("newDoorType"), "iron");
        editor.stroke({{3, 0}, {2, 0}});
        editor.stroke({{1, 4}, {3, 4}}, Qt::LeftButton, Qt::ShiftModifier);
        const std::vector<Door> wanted{{"0", {2, 0}, Facing::North, 2, 1, 2, "iron"},
                                       {"1", {1, 4}, Facing::South, 1, 2, 3, "iron"}};
        QVERIFY(editor.room().doors == wanted);
    }

    void aDraggedDoorKeepsToTheEdgeAndWallsUpBehindIt() {
        Library library = furnishedHall();
        library.rooms[0].cells[1][0] = floorCell;
        DrawingEditor editor(library);
        editor.press("D");
        editor.stroke({{0, 1}, {0, 0}, {2, -1}});
        QVERIFY(editor.room().doors[0] == (Door{"west", {2, 0}, Facing::North}));
        QCOMPARE(editor.cells(), "#####/#...#/#...#/#####");
        QCOMPARE(editor.undoSteps(), 1);
    }

    void markersArePlacedAimedMovedAndRemoved() {
        DrawingEditor editor;
        editor.press("M");
        editor.type(editor.find("newMarkerKind"), "spawn");
        editor.stroke({{9, 0}});
        editor.stroke({{1, 1}, {3, 1}});
        editor.stroke({{1, 1}, {2, 2}});
        QVERIFY(editor.room().markers == (std::vector<Marker>{{"spawn", {2, 2}, Facing::East}}));
        editor.stroke({{2, 2}}, Qt::RightButton);
        QVERIFY(editor.room().markers.empty());
    }

    void doorsAndMarkersFollowTurnsAndMirrors() {
        DrawingEditor editor(furnishedHall());
        editor.press("Z");
        QCOMPARE(editor.cells(), "####/#..#/#..#/#..#/####");
        QVERIFY(editor.room().doors[0] == (Door{"west", {2, 0}, Facing::North}));
        QVERIFY(editor.room().markers[0] == (Marker{"chest", {1, 3}, Facing::East}));
        editor.press("Shift+Z");
        editor.press("X");
        QVERIFY(editor.room().doors[0] == (Door{"west", {4, 1}, Facing::East}));
        editor.press("Y");
        QVERIFY(editor.room().markers[0] == (Marker{"chest", {1, 1}, Facing::South}));
    }

    void aMovedSelectionHarmsNothingThatItPassesOver() {
        Library library = support::hallLibrary();
        library.legend['~'] = {"water"};
        library.rooms[0].cells = {"~~.#.", "~...."};
        library.rooms[0].markers = {{.kind = "chest", .at = {1, 0}}};
        DrawingEditor editor(library);
        editor.press("W");
        editor.press("S");
        editor.stroke({{0, 0}, {1, 1}});
        editor.stroke({{0, 0}, {2, 0}});
        editor.stroke({{2, 0}, {4, 0}});
        editor.press("Ctrl+Right");
        QCOMPARE(editor.cells(), ".#.~~/...~.");
        QCOMPARE(editor.room().markers[0].at, (Cell{4, 0}));
        editor.press("X");
        QCOMPARE(editor.cells(), ".#.~~/....~");
        editor.press("Delete");
        QCOMPARE(editor.cells(), ".#./...");
        QVERIFY(editor.room().markers.empty());
    }

    void aPropertySetBetweenTwoMovesIsKept() {
        DrawingEditor editor(furnishedHall());
        editor.press("Ctrl+A");
        editor.press("Ctrl+Right");
        editor.type(editor.find("doorType"), "iron");
        editor.press("Ctrl+1");
        editor.press("Ctrl+Right");
        QCOMPARE(editor.room().doors.at(0).type, "iron");
    }

    void theEditMenuLeavesAHiddenCanvasAlone() {
        DrawingEditor editor(furnishedHall());
        editor.press("Ctrl+A");
        editor.press("Ctrl+2");
        editor.trigger("edit.delete");
        QVERIFY(editor.library() == furnishedHall());
    }

    void pastedDoorsGetIdsOfTheirOwn() {
        DrawingEditor editor(furnishedHall());
        editor.press("Ctrl+A");
        editor.press("Ctrl+C");
        editor.hover({0, 4});
        editor.press("Ctrl+V");
        QCOMPARE(editor.cells(), "#####/#...#/#...#/#####/#####/#...#/#...#/#####");
        QVERIFY(editor.room().doors[1] == (Door{"0", {0, 5}, Facing::West}));
        QCOMPARE(editor.room().markers[1].at, (Cell{3, 6}));
        editor.press("Ctrl+X");
        QVERIFY(editor.library() == furnishedHall());
    }

    void aDeletedDoorTakesItsIntendedWarningWithIt() {
        Library library = furnishedHall();
        library.intended = {{"door-unanswered", "hall", "west"}};
        DrawingEditor editor(library);
        editor.press("S");
        editor.stroke({{-1, 1}}); // On its arrow.
        editor.stroke({{3, 2}}, Qt::LeftButton, Qt::ShiftModifier);
        editor.press("Delete");
        QVERIFY(editor.library() == support::hallLibrary());
    }

    void aSelectedDoorShowsWhatAttachesAndWhatWouldOverlap() {
        Library library = furnishedHall();
        library.rooms.push_back(
            {.id = "cell", .cells = {"###", "#.#", "###"}, .doors = {{"0", {2, 1}, Facing::East}}});
        library.rooms.push_back({.id = "hook",
                                 .cells = {"###", "#.#", "#.###", "#...#", "#####"},
                                 .doors = {{"0", {2, 1}, Facing::East}}});
        DrawingEditor editor(library);
        const auto* caption = editor.find<QLabel>("stripCaption");
        QCOMPARE(caption->text(), "Placed one way");
        editor.press("S");
        const QImage before = editor.canvas()->grab().toImage();
        editor.stroke({{0, 1}});
        QTRY_COMPARE(caption->text(), "1 can attach\n1 would overlap");
        const QPoint inGhost = editor.pixelOf({-3, 0});
        QVERIFY(editor.canvas()->grab().toImage().pixel(inGhost) != before.pixel(inGhost));
        editor.press("A");
        QCOMPARE(editor.canvas()->grab().toImage().pixel(inGhost), before.pixel(inGhost));

        editor.clickItem("roomStrip", 1);
        editor.press("Return");
        QCOMPARE(editor.room().id, "hook");
    }

    void aRoomThatSlidesAlongAStripIsListedOnce() {
        Library library = support::hallLibrary();
        library.rooms[0].doors = {{.id = "0", .at = {1, 0}, .facing = Facing::North, .span = 3}};
        library.rooms.push_back({.id = "cell",
                                 .cells = {"###", "#.#", "###"},
                                 .doors = {{"0", {1, 2}, Facing::South}}});
        DrawingEditor editor(library);
        editor.selection().setItems({0});
        QTRY_COMPARE(editor.find<QLabel>("stripCaption")->text(), "1 can attach");
    }

    void theStripShowsEachDistinctOrientation() {
        Library library = furnishedHall();
        library.turns = {0, 90, 180, 270};
        library.mirror = true;
        const DrawingEditor editor(library);
        QCOMPARE(editor.find<QListWidget>("roomStrip")->count(), 8);
    }

    void findingsAreMarkedWhereTheirCauseIs() {
        DrawingEditor editor(furnishedHall());
        editor.press("S");
        editor.stroke({{0, 1}});
        editor.press("X");
        const std::vector<Finding>& findings = editor.findings();
        QCOMPARE(findings.front().code, codes::doorFacesIn);
        const FindingMarks& marks = editor.canvas()->marks();
        QCOMPARE(marks.messagesAt(editor.pixelOf({0, 1})), qt(findings.front().message));
        QCOMPARE(marks.messagesAt(editor.pixelOf({2, 2})), "");
    }
};

TEST_SUITE(ItemToolsTest, QApplication);
#include "item_tools_test.moc"
