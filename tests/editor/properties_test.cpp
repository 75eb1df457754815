#include "editor/drawing_editor.h"
#include "rooms/properties/property_table.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QColorDialog>
#include <QLineEdit>

using namespace dungeon;
using namespace dungeon::editor;
using support::DrawingEditor;

class PropertiesTest : public QObject {
    Q_OBJECT

    static void clickTurn(const DrawingEditor& editor, const QString& row, const QString& turn) {
        support::clickButton(editor.find(row), turn);
    }

    static void pressIn(DrawingEditor& editor, const QString& field, const QString& keys) {
        editor.find(field)->setFocus();
        editor.press(keys);
    }

private slots:
    void everyFieldOfARoom() {
        DrawingEditor editor;
        editor.type(editor.find("roomId"), "lair");
        editor.type(editor.find("roomTags"), " boss,, dark cave ,boss");
        editor.type(editor.find("roomWeight"), "2.5");
        editor.type(editor.find("roomMax"), "2");
        editor.type(editor.find("roomMin"), "3");
        clickTurn(editor, "roomTurns", "180°");
        editor.click("roomMirror");
        editor.click("roomProperties.add");
        editor.typeInCell("level");
        editor.typeInCell("roomProperties", 0, 1, "7");
        const Room wanted{.id = "lair",
                          .tags = {"boss", "dark cave"},
                          .cells = editor.room().cells,
                          .weight = 2.5,
                          .min = 3,
                          .max = 3,
                          .turns = {{0, 180}},
                          .mirror = true,
                          .properties = {{"level", std::int64_t{7}}}};
        QCOMPARE(libraryText({.rooms = {editor.room()}}), libraryText({.rooms = {wanted}}));

        editor.click("roomProperties.remove");
        editor.click("roomInherits");
        editor.click("roomDraft");
        QVERIFY(editor.room().properties.empty() && !editor.room().turns && !editor.room().mirror);
        QVERIFY(editor.room().isDraft());
    }

    void aDraftGetsItsMaximumBack() {
        DrawingEditor editor;
        editor.type(editor.find("roomMax"), "2");
        editor.click("roomDraft");
        QVERIFY(editor.room().isDraft());
        editor.document().open(parseLibrary(libraryText(editor.library()), "saved"));
        editor.click("roomDraft");
        QCOMPARE(editor.room().max, 2);
    }

    void enterAndEscapeGiveTheKeysBackToTheTools() {
        DrawingEditor editor;
        editor.type(editor.find("roomTags"), "boss");
        editor.press("D");
        QVERIFY(editor.find<QAction>("tool.door")->isChecked());
        for (const char* field : {"roomTags", "roomWeight"}) {
            editor.find(field)->setFocus();
            QTest::keyClicks(editor.find(field), "7");
            editor.press("Esc");
            QCOMPARE(QApplication::focusWidget(), editor.find("roomCanvas"));
        }
        QVERIFY(editor.room().tags == std::vector<std::string>{"boss"});
        QCOMPARE(editor.undoSteps(), 1);
    }

    void severalRoomsAtOnce() {
        Library library = support::hallLibrary();
        library.rooms[0].tags = {"old", "own"};
        library.rooms.push_back({.id = "lair", .tags = {"old"}, .weight = 3});
        DrawingEditor editor(library);
        editor.clickItem("roomList", 1, 0, Qt::ShiftModifier);
        QCOMPARE(editor.find<QAbstractSpinBox>("roomWeight")->text(), "mixed");
        QCOMPARE(editor.find<QLineEdit>("roomTags")->text(), "old");
        editor.type(editor.find("roomWeight"), "3");
        editor.type(editor.find("roomTags"), "new");
        QCOMPARE(editor.library().rooms[0].weight, 3);
        QVERIFY(editor.library().rooms[0].tags == (Selectors{"own", "new"}));
        QVERIFY(editor.library().rooms[1].tags == (Selectors{"new"}));
        QCOMPARE(editor.undoSteps(), 2);
    }

    void scrollingOverFieldsEditsNothing() {
        DrawingEditor editor;
        editor.press("D");
        editor.stroke({{2, 0}});
        const Snapshot before = editor.document().snapshot();
        for (const char* field : {"doorFacing", "doorFlow", "doorWidth"}) {
            QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(editor.find(field), &wheel);
        }
        QCOMPARE(editor.document().snapshot(), before);
    }

    void everyFieldOfADoor() {
        DrawingEditor editor;
        editor.press("D");
        editor.stroke({{2, 0}});
        editor.type(editor.find("doorType"), "iron");
        pressIn(editor, "doorFacing", "Down");
        pressIn(editor, "doorFlow", "End");
        editor.type(editor.find("doorWidth"), "2");
        editor.type(editor.find("doorSpan"), "3");
        editor.type(editor.find("doorDepth"), "2");
        editor.click("doorRequired");
        editor.type(editor.find("doorX"), "4");
        editor.type(editor.find("doorY"), "1");
        editor.type(editor.find("doorId"), "gate");
        QVERIFY(editor.room().doors[0] ==
                (Door{"gate", {4, 1}, Facing::East, 2, 2, 3, "iron", Flow::Out, true}));
        editor.type(editor.find("doorSpan"), "1");
        QCOMPARE(editor.room().doors[0].span, 2);
    }

    void severalDoorsAtOnceButNeverOneIdForTwo() {
        DrawingEditor editor;
        editor.press("D");
        editor.stroke({{2, 0}});
        editor.stroke({{0, 1}});
        editor.type(editor.find("doorId"), "0");
        QCOMPARE(editor.room().doors[1].id, "1");
        editor.stroke({{2, 0}}, Qt::LeftButton, Qt::ShiftModifier);
        editor.type(editor.find("doorType"), "iron");
        QCOMPARE(std::ranges::count(editor.room().doors, "iron", &Door::type), 2);
    }

    void everyFieldOfAMarker() {
        DrawingEditor editor;
        editor.press("M");
        editor.stroke({{1, 1}});
        editor.type(editor.find("markerKind"), "enemy");
        pressIn(editor, "markerFacing", "End");
        editor.type(editor.find("markerChance"), "35");
        editor.type(editor.find("markerX"), "3");
        editor.click("markerProperties.add");
        editor.typeInCell("elite");
        editor.typeInCell("markerProperties", 0, 1, "true");
        QVERIFY(editor.room().markers[0] ==
                (Marker{"enemy", {3, 1}, Facing::West, 0.35, {{"elite", true}}}));
    }

    void propertiesKeepTheirTypesThroughText() {
        for (const Property& value :
             {Property(true), Property(std::int64_t{-3}), Property(2.0), Property(0.1),
              Property(RawJson{"[1, 2]"}), Property(RawJson{"null"}), Property(std::string("007")),
              Property(std::string("3")), Property(std::string("true")), Property(std::string()),
              Property(std::string(" a\nb")), Property(std::string("1], [2"))}) {
            QVERIFY2(propertyFromText(propertyText(value).trimmed()) == value,
                     qPrintable(propertyText(value)));
        }
        QCOMPARE(propertyText(std::string("The pithead")), "The pithead");
    }

    void theLibrarysTurnsAndJoins() {
        DrawingEditor editor;
        editor.press("Ctrl+2");
        clickTurn(editor, "libraryTurns", "0°");
        QVERIFY(editor.library().turns == std::vector{0});
        clickTurn(editor, "libraryTurns", "90°");
        editor.click("libraryMirror");
        QVERIFY(editor.library().turns == (std::vector{0, 90}) && editor.library().mirror);
        editor.click("joins.add");
        editor.typeInCell("stair");
        editor.typeInCell("joins", 0, 1, "hatch");
        QVERIFY(editor.library().joins.at(0) == (std::array<std::string, 2>{"stair", "hatch"}));
        editor.press("Delete");
        QVERIFY(editor.library().joins.empty());
    }

    void aKindOfCellIsAddedPaintedChangedAndRemoved() {
        DrawingEditor editor;
        editor.trigger("library.newKind");
        editor.typeInCell("water");
        editor.press("Ctrl+1");
        editor.stroke({{1, 1}});
        editor.press("Ctrl+2");
        editor.typeInCell("legend", 0, 1, "#");
        QCOMPARE(editor.cells(), "#####/#~..#/#...#/#####");
        editor.typeInCell("legend", 0, 1, "w");
        QCOMPARE(editor.cells(), "#####/#w..#/#...#/#####");
        editor.clickItem("legend", 0, 2);
        editor.clickItem("legend", 0, 3);
        support::onNextDialog([](QWidget* dialog) {
            qobject_cast<QColorDialog*>(dialog)->setCurrentColor(QColor(0x3366ff));
            support::clickButton(dialog, "OK");
        });
        editor.press("Return");
        QVERIFY(editor.library().legend.at('w') == (CellKind{"water", false, "#3366ff"}));
        editor.click("legend.remove");
        QCOMPARE(editor.cells(), "#####/##..#/#...#/#####");
    }

    void sharedNamesAreRenamedEverywhere() {
        const auto naming = [](const std::string& name) {
            Library library = support::hallLibrary();
            library.rooms[0].tags = {name};
            library.rooms[0].doors = {{.id = "0", .type = name}};
            library.rooms[0].markers = {{name}};
            library.joins = {{name, "other"}};
            library.recipes = {{.id = "graph",
                                .method = GraphMethod{{{"a"}}, {{"a", "a", false, name}}},
                                .use = Selectors{"tag:" + name},
                                .markers = {{name, {1, 1}}}}};
            return library;
        };
        DrawingEditor editor(naming("old"));
        editor.press("Ctrl+2");
        for (int row = 0; row < 3; ++row) {
            editor.typeInCell("names", row, 0, "new");
        }
        QCOMPARE(libraryText(editor.library()), libraryText(naming("new")));
    }

    void intendedWarningsAreEditedAndRemoved() {
        Library library = support::hallLibrary();
        library.intended = {{"no-doors", "hall"}};
        DrawingEditor editor(library);
        editor.press("Ctrl+2");
        editor.typeInCell("intended", 0, 4, "sealed");
        QCOMPARE(editor.library().intended[0].reason, "sealed");
        editor.click("intended.remove");
        QVERIFY(editor.library().intended.empty());
    }

    void typingIsDroppedWhenItsSubjectGoes_data() {
        QTest::addColumn<QString>("field");
        for (const char* field : {"doorId", "doorType", "doorWidth", "markerProperties", "roomId",
                                  "roomTags", "roomProperties"}) {
            QTest::newRow(field) << field;
        }
    }

    void typingIsDroppedWhenItsSubjectGoes() {
        QFETCH(const QString, field);
        Library library = support::hallLibrary();
        Room& room = library.rooms[0];
        room.properties = {{"level", true}};
        room.doors = {{"0", {0, 1}, Facing::West}};
        room.markers = {{.kind = "chest", .at = {1, 1}, .properties = room.properties}};
        DrawingEditor editor(library);
        editor.selection().setItems({0}, {0});
        QApplication::processEvents();
        editor.find(field)->setFocus();
        if (field.endsWith("Properties")) {
            editor.clickItem(field, 0, 1);
            editor.press("2");
        }
        editor.press("Ctrl+A");
        editor.press("2");
        editor.document().edit("Reload", [](Library& next) { next.rooms.clear(); });
        QApplication::processEvents();
        QCOMPARE(editor.undoSteps(), 1);
    }
};

TEST_SUITE(PropertiesTest, QApplication);
#include "properties_test.moc"
