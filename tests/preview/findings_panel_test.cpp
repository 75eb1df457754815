#include "audit/findings_list.h"
#include "preview/panels.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QUndoStack>

using namespace dungeon;
using namespace dungeon::editor;
using namespace support;

namespace {

Library withTwoInwardDoors() {
    Library library = squareLibrary();
    library.rooms[0].doors[1].facing = Facing::West;
    library.rooms[1].doors[0].facing = Facing::South;
    return library;
}

int rowWith(Editor& editor, std::string_view code, int room) {
    editor.findings();
    QApplication::processEvents();
    const std::vector<Finding>& shown = editor.find<FindingsList>()->findings();
    const auto found = std::ranges::find_if(shown, [&](const Finding& finding) {
        return finding.code == code && finding.room == room;
    });
    return found == shown.end() ? noIndex : static_cast<int>(found - shown.begin());
}

} // namespace

class FindingsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aRowJumpsAndItsButtonFixes() {
        Editor editor(withTwoInwardDoors());
        auto* list = editor.find<FindingsList>();
        const int row = rowWith(editor, codes::doorFacesIn, 1);
        clickRow(list, list->model()->index(row, 0));
        QCOMPARE(editor.selection().room(), 1);
        QCOMPARE(editor.selection().doors(), std::vector{0});
        QVERIFY(editor.library() == withTwoInwardDoors());

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->fixButtonOf(row).center());
        QCOMPARE(editor.library().rooms[1].doors[0].facing, Facing::North);
        QCOMPARE(rowWith(editor, codes::doorFacesIn, 1), noIndex);
    }

    void keysVisitAndFix() {
        Editor editor(withTwoInwardDoors());
        editor.findings();
        editor.press("F8");
        QCOMPARE(editor.selection().doors(), std::vector{1});
        editor.press("F8");
        QCOMPARE(editor.selection().room(), 1);
        editor.press("Shift+F8");
        editor.press("Ctrl+.");
        QVERIFY(editor.library().rooms[0] == squareLibrary().rooms[0]);
    }

    void fixAllIsOneUndoStepAndTheTallyFollows() {
        Editor editor(withTwoInwardDoors());
        editor.findings();
        QVERIFY(editor.find<QAbstractButton>("tally")->text().startsWith("2 errors"));
        clickOn(editor, "audit.fixAll");
        QTRY_VERIFY(editor.library() == squareLibrary());
        QVERIFY(editor.findings().empty());
        QCOMPARE(editor.find<QAbstractButton>("tally")->text(), "No findings");
        editor.document().undoStack().undo();
        QVERIFY(editor.library() == withTwoInwardDoors());
    }

    void fixAllKeepsAnEditThatOvertakesIt() {
        Editor editor(withTwoInwardDoors());
        editor.findings();
        editor.trigger("audit.fixAll");
        editor.document().editRoom(0, "Weigh", [](Room& room) { room.weight = 2; });
        Library expected = squareLibrary();
        expected.rooms[0].weight = 2;
        QTRY_VERIFY(editor.library() == expected);
    }

    void aHintGoesWithItsFinding() {
        Editor editor(withTwoInwardDoors());
        editor.findings();
        editor.trigger("audit.next");
        const auto* hint = editor.find<QLabel>("hint");
        QVERIFY(hint->text().contains("ways to fix this"));
        editor.trigger("audit.fixAll");
        QTRY_VERIFY(!hint->text().contains("ways to fix this"));
    }

    void aStaleFixIsNotApplied() {
        Editor editor(withTwoInwardDoors());
        editor.findings();
        editor.press("F8");
        editor.document().edit(
            "remove", [](Library& library) { library.rooms.erase(library.rooms.begin()); });
        const Library edited = editor.library();
        editor.trigger("audit.fix");
        QVERIFY(editor.library() == edited);
    }

    void aWarningCanBeIntendedAndWarnedOfAgain() {
        Library library = squareLibrary();
        library.rooms.push_back(squareRoom("<b>vault</b>", {}));
        Editor editor(library);
        auto* list = editor.find<FindingsList>();
        clickRow(list, list->model()->index(rowWith(editor, codes::noDoors, 2), 0));
        onNextDialog([](QWidget* dialog) {
            QTest::keyClicks(dialog->focusWidget(), "reached by teleport");
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
        clickOn(editor, "audit.intend");
        QCOMPARE(editor.library().intended.at(0).reason, "reached by teleport");
        QCOMPARE(rowWith(editor, codes::noDoors, 2), noIndex);

        clickOn(editor, "showIntended");
        const QModelIndex row = list->model()->index(rowWith(editor, codes::noDoors, 2), 0);
        QVERIFY(row.data(Qt::ToolTipRole).toString().contains("&lt;b&gt;vault"));
        clickRow(list, row);
        clickOn(editor, "audit.intend");
        QVERIFY(editor.library().intended.empty());
    }

    void theFilterNarrowsTheList() {
        Editor editor(sampleLibrary("faults"));
        editor.findings();
        editor.type(editor.find("findingsFilter"), "Open-Edge");
        const std::vector<Finding>& shown = editor.find<FindingsList>()->findings();
        QVERIFY(!shown.empty() && shown.size() < editor.findings().size());
        QCOMPARE(shown.front().code, codes::openEdge);
    }
};

TEST_SUITE(FindingsPanelTest, QApplication);
#include "findings_panel_test.moc"
