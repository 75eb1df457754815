#include "audit/coverage_card.h"
#include "preview/panels.h"
#include "support/suite.h"

#include <QApplication>
#include <QListWidget>

using namespace dungeon;
using namespace dungeon::editor;
using namespace support;

namespace {

/// Nothing has an east door, so nothing answers the hall's west one.
Library withoutEastDoor() {
    return {.rooms = {squareRoom("shaft", {Facing::North, Facing::South}),
                      squareRoom("hall", {Facing::North, Facing::South, Facing::West})},
            .recipes = {{"floor", GrowMethod{}}}};
}

bool appears(Editor& editor, const QString& name) {
    return QTest::qWaitFor(
        [&] {
            const auto* widget = editor.window.findChild<QWidget*>(name);
            return widget != nullptr && widget->isVisible();
        },
        30'000);
}

bool openWestGap(Editor& editor) {
    editor.trigger("page.coverage");
    if (!appears(editor, "side.west")) {
        return false;
    }
    clickOn(editor, "side.west");
    return appears(editor, "askingRooms");
}

} // namespace

class CoveragePageTest : public QObject {
    Q_OBJECT

private slots:
    void aGapShowsWhoAsks() {
        Editor editor(withoutEastDoor());
        QVERIFY(openWestGap(editor));
        QVERIFY(editor.find("side.west")->accessibleName().startsWith("west: no answer"));
        QVERIFY(editor.find("side.north")->accessibleName().endsWith("Rooms answering: 2."));
        auto* asking = editor.find<QListWidget>("askingRooms");
        QCOMPARE(asking->count(), 1);
        clickRow(asking, asking->model()->index(0, 0));
        QCOMPARE(editor.selection().room(), 1);
        QCOMPARE(editor.selection().doors(), std::vector{2});
    }

    void theSuggestedRoomClosesTheGap() {
        Editor editor(withoutEastDoor());
        QCOMPARE(std::ranges::count(editor.findings(), codes::doorUnanswered, &Finding::code), 1);
        QVERIFY(openWestGap(editor));
        clickOn(editor, "applySuggestion");
        QCOMPARE(std::ranges::count(editor.selection().currentRoom()->doors, Facing::East,
                                    &Door::facing),
                 1);
        QCOMPARE(std::ranges::count(editor.findings(), codes::doorUnanswered, &Finding::code), 0);
    }

    void allowingTurnsMendsItInPlace() {
        Editor editor(withoutEastDoor());
        QVERIFY(openWestGap(editor));
        clickOn(editor, "allowTurning");
        QCOMPARE(editor.library().turns.size(), 4U);
        QTRY_VERIFY(editor.find("side.west")->accessibleName().endsWith("Rooms answering: 2."));
    }
};

TEST_SUITE(CoveragePageTest, QApplication);
#include "coverage_page_test.moc"
