#include "preview/panels.h"
#include "preview/sweep/histogram.h"
#include "support/suite.h"

#include <QApplication>
#include <QLabel>
#include <QProgressBar>
#include <QTabBar>
#include <QTreeWidget>

using namespace dungeon;
using namespace dungeon::editor;
using namespace support;

namespace {

/// Sweeps from seed 1, and gives the summary.
QString sweepTo(Editor& editor, int last, const QString& conditions = {}) {
    editor.trigger("page.sweep");
    editor.type(editor.find("sweepLast"), QString::number(last));
    editor.type(editor.find("sweepConditions"), conditions);
    auto* summary = editor.find<QLabel>("sweepSummary");
    return QTest::qWaitFor([&] { return summary->isVisible(); }, 60'000) ? summary->text()
                                                                         : QString();
}

} // namespace

class SweepPageTest : public QObject {
    Q_OBJECT

private slots:
    void aBarOpensAFloorOfThatSize() {
        Editor editor(squareLibrary());
        editor.type(editor.find("roomCount"), "5-9");
        QVERIFY(sweepTo(editor, 200).startsWith("floor: 200 of 200 seeds gave a floor (100%)"));
        auto* chart = editor.find<Histogram>("histogram.rooms");
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->columnOf(3).center().toPoint());
        QCOMPARE(previewed(editor)->floor().rooms.size(), 8U);
        QTest::keyClick(chart, Qt::Key_Left);
        QCOMPARE(previewed(editor)->floor().rooms.size(), 7U);
        QCOMPARE(editor.find<QTreeWidget>("sweepUsage")->topLevelItemCount(), 2);
    }

    void aFailedSeedOpensItsPartialFloor() {
        Editor editor(triangleLibrary());
        QVERIFY(sweepTo(editor, 2).contains("0 of 2 seeds"));
        auto* tabs = editor.find("sweepResults")->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
        auto* failures = editor.find<QTreeWidget>("sweepFailures");
        const QModelIndex seed = failures->model()->index(1, 0, failures->model()->index(0, 0));
        clickRow(failures, seed);
        QCOMPARE(seed.data().toString(), QString("Seed %1").arg(previewed(editor)->seed()));
        QVERIFY(previewed(editor)->failure());
    }

    void conditionsListSeeds() {
        Editor editor(squareLibrary());
        editor.type(editor.find("roomCount"), "5-9");
        sweepTo(editor, 100, "rooms=6");
        auto* matches = editor.find<QTreeWidget>("sweepMatches");
        clickRow(matches, matches->model()->index(1, 0, matches->model()->index(0, 0)));
        QCOMPARE(previewed(editor)->floor().rooms.size(), 6U);
        editor.type(editor.find("sweepConditions"), "dragons>1");
        QVERIFY(editor.toast().contains("dragons"));
    }

    void cancelKeepsWhatWasDone() {
        Editor editor(sampleLibrary("crypt"));
        editor.trigger("page.sweep");
        editor.type(editor.find("sweepLast"), "20000000");
        clickOn(editor, "sweepButton");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QProgressBar>("sweepProgress")->value() > 0, 60'000);
        clickOn(editor, "sweepButton");
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.find<QLabel>("sweepSummary")->text().startsWith("crypt, cancelled"), 60'000);
        QVERIFY(editor.find("histogram.depth")->isVisible());
    }

    void anEditMarksTheReportOutOfDate() {
        Editor editor(squareLibrary());
        sweepTo(editor, 20);
        editor.press("Ctrl+B");
        QVERIFY(!editor.find("sweepOutdated")->isVisible());
        editor.type(editor.find("roomCount"), "6");
        QVERIFY(editor.find("sweepOutdated")->isVisible());
    }

    void aSeedOfARecipeThatIsGoneOpensNothing() {
        Editor editor(squareLibrary());
        QVERIFY(!sweepTo(editor, 5).isEmpty());
        editor.document().editRecipe(0, "Rename", [](Recipe& recipe) { recipe.id = "other"; });
        QTest::keyClick(editor.find<Histogram>("histogram.rooms"), Qt::Key_Right);
        QVERIFY(editor.toast().startsWith("There is no recipe"));
    }
};

TEST_SUITE(SweepPageTest, QApplication);
#include "sweep_page_test.moc"
