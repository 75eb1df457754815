#include "audit/findings_list.h"
#include "editor/drawing_editor.h"
#include "preview/preview_model.h"
#include "rooms/canvas/room_canvas.h"
#include "support/suite.h"

#include <dungeon/io.h>

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>

using namespace dungeon;
using namespace dungeon::editor;

/// The whole job, with only the mouse and keys.
class StoryTest : public QObject {
    Q_OBJECT

    static int rowOf(support::DrawingEditor& editor, std::string_view code) {
        editor.findings();
        const std::vector<Finding>& shown = editor.find<FindingsList>()->findings();
        const auto found = std::ranges::find(shown, code, &Finding::code);
        return found == shown.end() ? noIndex : static_cast<int>(found - shown.begin());
    }

private slots:
    void drawAuditMendPreviewAndExport() {
        support::DrawingEditor editor;
        editor.press("Ctrl+W");
        editor.click("start.new");
        editor.drawRoom("hall", {5, 3}, {{3, 0}, {3, 4}, {0, 2}});
        editor.press("Ctrl+T");
        editor.drawRoom("passage", {1, 3}, {{1, 0}, {1, 4}});
        editor.press("Y"); // The door just placed now points into the room.

        auto* list = editor.find<FindingsList>();
        const int inward = rowOf(editor, codes::doorFacesIn);
        const int unanswered = rowOf(editor, codes::doorUnanswered);
        QVERIFY(inward != noIndex && unanswered != noIndex);
        QCOMPARE(list->findings()[unanswered].needs->facing, Facing::East);
        const auto* preview = editor.find<PreviewModel>();
        QTRY_VERIFY(preview->isCurrent());
        QVERIFY(editor.find("failureBanner")->isVisible());

        editor.clickItem("findingsList", unanswered);
        QCOMPARE(editor.room().id, "hall");
        QCOMPARE(editor.room().doors[editor.selection().doors().at(0)].facing, Facing::West);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->fixButtonOf(inward).center());
        QCOMPARE(editor.library().rooms[1].doors[1].facing, Facing::South);
        editor.press("Ctrl+T");
        editor.drawRoom("cell", {3, 1}, {{4, 1}});
        QCOMPARE(rowOf(editor, codes::doorFacesIn), noIndex);
        QCOMPARE(rowOf(editor, codes::doorUnanswered), noIndex);
        QTRY_VERIFY(preview->isCurrent());
        QVERIFY(!editor.find("failureBanner")->isVisible());
        QVERIFY(editor.find("floorView")->isVisible());

        const QString libraryFile = editor.folder.filePath("keep.dungeon.json");
        const QString floorFile = editor.folder.filePath("floor.json");
        support::chooseFile(libraryFile);
        editor.press("Ctrl+S");
        editor.activate();
        support::onNextDialog([&](QWidget* dialog) {
            auto* name = dialog->findChild<QLineEdit*>("exportFile");
            name->selectAll();
            QTest::keyClicks(name, floorFile);
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.press("Ctrl+E");
        QTRY_VERIFY(QFile::exists(floorFile));

        const std::string text = readFile(pathOf(floorFile), 1'000'000);
        QVERIFY(verifyFloorText(loadLibrary(pathOf(libraryFile)), text, "floor").empty());
        const QJsonObject floor = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
        QCOMPARE(floor["rooms"].toArray().size(), 12);
        QCOMPARE(floor["seed"].toInteger(), static_cast<qint64>(preview->seed()));
    }
};

TEST_SUITE(StoryTest, QApplication);
#include "story_test.moc"
